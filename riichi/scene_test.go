package riichi

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

// setup is a hand written out in notation. What it leaves out is shuffled, but
// for the first indicator, which makes 2z dora.
type setup struct {
	rules                          Rules
	from                           *Standing
	hands                          [Seats]string
	draws, replacements, dora, ura string
	last                           string // the end of the live wall
}

// scene is a game in progress, driven by lines such as "1 pon" or "0 riichi 3z".
type scene struct {
	*testing.T
	*Game
	events []Event
}

func tiles(t testing.TB, text string) []tile.Tile {
	t.Helper()
	if text == "" {
		return nil
	}
	parsed, err := tile.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func (s setup) deal(t *testing.T) *scene {
	t.Helper()
	if s.dora == "" {
		s.dora = "1z"
	}
	if s.from == nil {
		s.from = new(Opening())
	}
	draws, last := tiles(t, s.draws), tiles(t, s.last)
	stack := Stack{Draws: slices.Concat(draws, last), Replacements: tiles(t, s.replacements), Dora: tiles(t, s.dora), Ura: tiles(t, s.ura)}
	for seat, hand := range s.hands {
		stack.Hands[seat] = tiles(t, hand)
	}
	wall, err := stack.Wall(s.rules, rand.NewPCG(1, 1))
	if err != nil {
		t.Fatal(err)
	}
	for i := range last {
		a, b := drawsAt+len(draws)+i, replacementsAt-len(last)+i
		wall[a], wall[b] = wall[b], wall[a]
	}
	game, err := NewGame(s.rules, *s.from)
	if err != nil {
		t.Fatal(err)
	}
	events, err := game.Deal(wall)
	if err != nil {
		t.Fatal(err)
	}
	return &scene{t, game, events}
}

func (s *scene) act(seat int, action Action) {
	s.Helper()
	events, err := s.Act(seat, action)
	if err != nil {
		s.Fatal(err)
	}
	s.events = append(s.events, events...)
}

func (s *scene) find(line string) (seat int, action Action, ok bool) {
	seat = int(line[0] - '0')
	at := slices.IndexFunc(s.Actions(seat), func(a Action) bool { return strings.HasPrefix(a.String(), line[2:]) })
	if at < 0 {
		return seat, action, false
	}
	return seat, s.Actions(seat)[at], true
}

// do makes each move. Claims that stand in its way are passed.
func (s *scene) do(lines ...string) *scene {
	s.Helper()
	for _, line := range lines {
		if _, _, ok := s.find(line); !ok {
			s.pass()
		}
		seat, action, ok := s.find(line)
		if !ok {
			s.Fatalf("%q is not among %v", line, s.Actions(seat))
		}
		s.act(seat, action)
	}
	return s
}

// pass lets the tile on offer go, for every seat that has yet to answer.
func (s *scene) pass() *scene {
	s.Helper()
	var waiting []int
	for seat := range Seats {
		if slices.Contains(s.Actions(seat), Action{Kind: Pass}) {
			waiting = append(waiting, seat)
		}
	}
	for _, seat := range waiting {
		s.act(seat, Action{Kind: Pass})
	}
	return s
}

// idle plays turns in which the drawn tile is discarded, stopping with the last one still on offer.
func (s *scene) idle(turns int) *scene {
	s.Helper()
	for range turns {
		for s.Phase() == Claiming || s.Phase() == Robbing {
			s.pass()
		}
		actions := s.Actions(s.table().Turn)
		s.act(s.table().Turn, actions[len(actions)-1])
	}
	return s
}

// idleUntil idles until a seat is Choosing with that many tiles left, or the hand is over.
func (s *scene) idleUntil(left int) *scene {
	s.Helper()
	for s.pass(); s.Phase() != BetweenHands && s.Phase() != Over && s.table().TilesLeft != left; s.pass() {
		if s.Phase() != Claiming {
			s.idle(1)
		}
	}
	return s
}

func (s *scene) runOut() *scene { return s.idleUntil(-1) }

// may checks moves against what is listed now. A line that starts with ! must not be.
func (s *scene) may(lines ...string) *scene {
	s.Helper()
	for _, line := range lines {
		line, barred := strings.CutPrefix(line, "!")
		if seat, _, ok := s.find(line); ok == barred {
			s.Errorf("%q: barred is %v, but the list is %v", line, barred, s.Actions(seat))
		}
	}
	return s
}

func (s *scene) refuses(seat int, action Action, code string) *scene {
	s.Helper()
	if refusal := message.AsRefusal(s.View(seat).Check(action)); refusal == nil || refusal.Code() != "referee."+code {
		s.Errorf("%v: got %v, want %s", action, refusal, code)
	}
	return s
}

// ends checks how the hand ended, written as each win or draw with its payments, then what comes next.
func (s *scene) ends(want string) {
	s.Helper()
	s.pass()
	var parts []string
	for _, e := range s.events {
		switch e.Kind {
		case Won:
			parts = append(parts, fmt.Sprintf("%d wins %v %v", e.Seat, e.Win.Result.Yaku, e.Win.Deltas))
		case HandDrawn:
			parts = append(parts, fmt.Sprintf("%v %v", e.Draw.Reason, e.Draw.Deltas))
		case GameEnded:
			parts = append(parts, fmt.Sprint("over ", e.Final.Scores))
		}
	}
	if next := s.Standing(); s.Phase() == BetweenHands {
		parts = append(parts, fmt.Sprintf("next %v honba %d sticks %d", next.Round, next.Honba, next.Sticks))
	}
	if got := strings.Join(parts, "; "); got != want {
		s.Errorf("got  %s\nwant %s", got, want)
	}
}

// told checks the kinds of the latest events.
func (s *scene) told(want string) *scene {
	s.Helper()
	var kinds []string
	for _, e := range s.events {
		kinds = append(kinds, e.Kind.String())
	}
	if got := strings.Join(kinds, " "); !strings.HasSuffix(got, want) {
		s.Errorf("the events are %q, want them to end %q", got, want)
	}
	return s
}

func standing(round Round, honba, sticks int, scores ...int) *Standing {
	s := Opening()
	s.Round, s.Honba, s.Sticks = round, honba, sticks
	copy(s.Scores[:], scores)
	return &s
}
