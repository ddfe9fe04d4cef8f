package riichidrill

import (
	"math"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// efficiency asks for the discard that leaves a hand closest to tenpai, and then widest.
type efficiency struct {
	hand   []tile.Tile
	advice riichicoach.Advice
}

func solveDiscard(hand []tile.Tile) (*efficiency, error) {
	advice, err := adviseHand(hand, 14)
	return &efficiency{hand, advice}, err
}

// rival is the best of the wrong discards, or nil.
func (e *efficiency) rival() *riichicoach.Discard {
	if i := slices.IndexFunc(e.advice.Discards, func(d riichicoach.Discard) bool { return !d.Best }); i >= 0 {
		return &e.advice.Discards[i]
	}
	return nil
}

func (e *efficiency) spot() string {
	if rival := e.rival(); rival != nil && rival.Shanten > e.advice.Discards[0].Shanten {
		return topicShape + "/" + string(tablecoach.Closer)
	}
	return topicShape + "/" + string(tablecoach.Wider)
}

func (e *efficiency) ask() drill.Question {
	return drill.Question{
		Topic: topicShape, Spot: e.spot(), Prompt: message.New("riichi-drill.ask.discard"), Input: drill.OneTile, Scene: handScene(e.hand),
	}
}

func (e *efficiency) mark(answer string) (drill.Verdict, error) {
	v := drill.Verdict{Reasons: []message.Message{e.advice.Reason}, Details: Details{Hand: &e.advice}}
	for _, d := range e.advice.Discards {
		if d.Best {
			v.Right = append(v.Right, *d.Tile)
		}
	}
	if answer == "" {
		return v, nil
	}
	t, err := readHeld(answer, e.hand)
	if err != nil {
		return drill.Verdict{}, err
	}
	given := &e.advice.Discards[slices.IndexFunc(e.advice.Discards, func(d riichicoach.Discard) bool { return kindNamed(*d.Tile) == t.Kind() })]
	v.Given, v.Correct = *given.Tile, given.Best
	// The coach's reason already sets a single best discard against its rival.
	if told := given == e.rival() && len(v.Right) == 1 && e.spot() == topicShape+"/"+string(tablecoach.Wider); !v.Correct && !told {
		v.Reasons = append(v.Reasons, shortfall(t, given, &e.advice.Discards[0]))
	}
	return v, nil
}

func shortfall(t tile.Tile, given, best *riichicoach.Discard) message.Message {
	name := riichicoach.TileName(t)
	if given.Shanten > best.Shanten {
		return message.New("riichi-drill.discard.back", "tile", name, "state", state(given.Shanten), "best", state(best.Shanten))
	}
	var lost tile.Set
	for _, useful := range best.Effective {
		if !slices.ContainsFunc(given.Effective, func(e riichicoach.Effective) bool { return e.Tile == useful.Tile }) {
			lost = lost.With(kindNamed(useful.Tile))
		}
	}
	if lost == 0 {
		return message.New("riichi-drill.discard.fewer", "tile", name, "count", given.Count, "best", best.Count)
	}
	return message.New("riichi-drill.discard.narrower", "tile", name, "count", given.Count, "best", best.Count, "lost", tileNames(lost))
}

func state(n int) message.Message {
	if n == shanten.Tenpai {
		return message.New("advice.state.tenpai")
	}
	return message.New("riichi.state.shanten", "shanten", n)
}

// discard takes a bot's hand that has no stray honour to throw, and weighs it by how near the rival comes.
func (d dealer) discard() candidate {
	_, view := d.moment(func(view *riichi.View) bool {
		counts := view.Counts()
		return view.Phase == riichi.Choosing && view.Shanten() <= 2 && !slices.Contains(counts[tile.East:], 1)
	})
	e, _ := solveDiscard(plainHand(view))
	best, rival := e.advice.Discards[0], e.rival()
	if rival == nil || best.Count == 0 {
		return candidate{}
	}
	weight := byLevel(d, 0.3, 0.03, 0)
	if gap := float64(best.Count - rival.Count); rival.Shanten == best.Shanten {
		weight = byLevel(d, min(gap, 8)/8, 1/math.Sqrt(gap), 1/gap)
	}
	if loose := slices.Contains(e.advice.Loose, *best.Tile); loose && isolated(kindNamed(*best.Tile), view.Counts()) {
		weight *= byLevel(d, 1, 0.1, 0)
	}
	if best.Shanten == shanten.Tenpai {
		weight /= 3
	}
	return candidate{position{Hand: e.hand}, e.spot(), weight}
}

// isolated reports whether no other tile of the hand is within two of a number.
func isolated(k tile.Kind, hand tile.Counts) bool {
	near := 0
	for number := max(1, k.Number()-2); number <= min(9, k.Number()+2) && k < tile.East; number++ {
		near += int(hand[tile.NewKind(k.Suit(), number)])
	}
	return near == 1
}
