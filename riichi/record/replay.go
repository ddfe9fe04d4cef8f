package record

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
)

// Replay is what the referee made of a record. No result in it is copied from the record.
type Replay struct {
	Rules riichi.Rules
	// Events are the referee's, as far as the record goes, or up to the hand that disagrees.
	Events []riichi.Event
	Hands  int // dealt in Events
	// Finished says that the game came to its end.
	Finished bool
	// Scores are the final ones, or else those after the last of Events.
	Scores [riichi.Seats]int
	// Guessed counts the wins whose record leaves out an indicator that the
	// referee needs. Events then name an unseen tile that fits the recorded result.
	Guessed      int
	Disagreement *Disagreement // nil if the referee agrees with the record

	hands []*handReplay
}

// Disagreement is the first place where the referee and a record part.
type Disagreement struct {
	Round riichi.Round
	Honba int
	// Event counts the hand's draws, discards, calls, kans and declarations of
	// riichi from 1. The deal is 0, and the result comes after the last.
	Event  int
	Reason error
}

// Error is the place and the reason, in English.
func (d *Disagreement) Error() string {
	return fmt.Sprintf("%v-%d, event %d: %v", d.Round, d.Honba, d.Event, d.Reason)
}

// Unwrap returns the reason.
func (d *Disagreement) Unwrap() error { return d.Reason }

// Decision is a choice that a seat had in a replay.
type Decision struct {
	Seat    int
	View    *riichi.View // changes once the next decision is asked for; Clone it to keep it
	Actions []riichi.Action
	Played  riichi.Action
	// Outranked says that another seat took the tile with a better claim than any
	// of these. Played is then Pass, but the record cannot tell what the seat chose.
	Outranked bool
	// Next is the index in Replay.Events of the first event that follows.
	Next int
}

// Replay plays the record through the referee. Where the header leaves a rule
// open, it takes the reading that fits best.
func (g *Game) Replay() *Replay {
	var best *Replay
	for _, rules := range g.told.Rules {
		if r := replayGame(g.told, rules); best == nil || r.fit() > best.fit() {
			best = r
		}
		if best.Finished {
			break
		}
	}
	return best
}

func (r *Replay) fit() int {
	switch {
	case r.Finished:
		return transcript.MostHands + 2
	case r.Disagreement == nil:
		return transcript.MostHands + 1
	}
	return r.Hands
}

// Decisions yields every decision behind Events in order, forced ones too.
func (r *Replay) Decisions() iter.Seq[Decision] {
	return func(yield func(Decision) bool) {
		before, wanted := 0, true
		for _, played := range r.hands {
			again := handReplay{setting: played.setting, watch: func(d Decision) {
				d.Next += before
				wanted = wanted && yield(d)
			}}
			if again.run(); !wanted {
				return
			}
			before += len(played.events)
		}
	}
}

func replayGame(told *transcript.Game, rules riichi.Rules) *Replay {
	r := &Replay{Rules: rules}
	standing := standingOf(told.Hands[0], riichi.Opening())
	r.Scores = standing.Scores
	for i := range told.Hands {
		hand := replayHand(setting{rules: rules, standing: standing, told: told, index: i})
		if r.Disagreement = hand.disagreement; r.Disagreement != nil {
			break
		}
		r.hands, r.Events, r.Hands = append(r.hands, hand), append(r.Events, hand.events...), r.Hands+1
		r.Scores, r.Finished, standing = hand.scores(), hand.final() != nil, hand.game.Standing()
		if hand.guessed() {
			r.Guessed++
		}
	}
	return r
}

// standingOf is the standing that a record gives a hand, with what it leaves out carried over.
func standingOf(hand *transcript.Hand, carried riichi.Standing) riichi.Standing {
	standing := hand.Standing
	if hand.NoScores {
		standing.Scores = carried.Scores
	}
	if hand.NoSticks {
		standing.Sticks = carried.Sticks
	}
	return standing
}

// How many walls are tried for indicators that a record leaves out: at most, and once one fits.
const (
	mostGuesses    = 2000
	furtherGuesses = 16
)

// replayHand returns the first reading of a hand that agrees, or else the one that got furthest.
func replayHand(s setting) (best *handReplay) {
	hand := s.told.Hands[s.index]
	for _, s.moves = range slices.Concat([][]riichi.Event{hand.Moves}, hand.OtherOrders) {
		attempt := s.attempt(nil)
		if attempt.guessed() {
			attempt = s.guess(attempt)
		}
		if attempt.disagreement == nil {
			return attempt
		}
		if best == nil || attempt.matched > best.matched {
			best = attempt
		}
	}
	return best
}

// guess looks for unseen indicators with which a win agrees, and of those prefers the fewest dora.
func (s setting) guess(best *handReplay) *handReplay {
	source := rand.NewPCG(0, 0)
	for left := mostGuesses; left > 0; left-- {
		if best.disagreement == nil {
			left = min(left, furtherGuesses)
		}
		if other := s.attempt(source); other.disagreement == nil && (best.disagreement != nil || other.han() < best.han()) {
			best = other
		}
	}
	return best
}
