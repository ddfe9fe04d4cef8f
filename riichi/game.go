package riichi

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/internal/message"
)

// Game referees one game. It is not safe for concurrent use.
type Game struct {
	rules Rules
	views [Seats]View
	next  Standing // of the hand to be dealt
	wall  Wall

	drawn    int // live tiles taken
	owedDora int // indicators that open and added kans have yet to turn over

	asked  [Seats][]Action // what each seat may answer; empty once it has
	claims [Seats]Action   // answers to the tile on offer
	log    []Event         // of this hand
}

// NewGame sets up a game from a standing, which for a whole game is Opening.
func NewGame(rules Rules, from Standing) (*Game, error) {
	if err := cmp.Or(rules.check(), from.check()); err != nil {
		return nil, err
	}
	g := &Game{rules: rules, next: from}
	for seat := range g.views {
		g.views[seat] = View{Rules: rules, Seat: seat, Standing: from}
	}
	return g, nil
}

// View returns what a seat knows. It follows the game and must not be changed; Clone it to keep it.
func (g *Game) View(seat int) *View { return &g.views[seat] }

// table is the public state, which is the same in every view.
func (g *Game) table() *View { return &g.views[0] }

// Phase is what the game is waiting for: a Deal between hands, else the seats that have Actions.
func (g *Game) Phase() Phase { return g.table().Phase }

// Standing is that of the hand in play or, between hands, of the next one.
func (g *Game) Standing() Standing {
	if g.Phase() == BetweenHands {
		return g.next
	}
	return g.table().Standing
}

// Actions lists what a seat may do, as its View does, or nothing once it has
// answered. Several seats may be asked at once. The slice is good until the game next changes.
func (g *Game) Actions(seat int) []Action { return g.asked[seat] }

// Deal starts the next hand on a wall, and plays on until a seat has a decision.
func (g *Game) Deal(wall *Wall) ([]Event, error) {
	if g.Phase() != BetweenHands {
		return nil, message.Refuse("refusals/referee.no_deal")
	}
	copies := g.rules.supply()
	if err := take(&copies, wall[:]); err != nil {
		return nil, err
	}
	g.wall, g.drawn, g.owedDora = *wall, 0, 0
	g.log = make([]Event, 0, 160)
	deal := &Deal{Standing: g.next, Indicator: wall[doraAt]}
	for seat := range Seats {
		if seat == 0 || g.rules.Length != SoloAlone {
			deal.Hands[seat] = wall.hand(seat)
		}
	}
	g.emit(Event{Kind: Dealt, Deal: deal})
	g.draw(g.table().Turn)
	return slices.Clip(g.log), nil
}

// Act takes a seat's decision, and plays on until another is owed or the hand
// is over. Claims on a tile are held, with no event, until every seat that was
// asked has answered. An action that is not listed is refused and changes nothing.
func (g *Game) Act(seat int, action Action) ([]Event, error) {
	if !isSeat(seat) {
		return nil, message.Refuse("refusals/referee.no_such_seat", "seat", seat)
	}
	if !slices.Contains(g.asked[seat], action) {
		if err := g.views[seat].Check(action); err != nil {
			return nil, err
		}
		return nil, message.Refuse("refusals/referee.no_decision", "action", action.String())
	}
	before := len(g.log)
	g.asked[seat] = g.asked[seat][:0]
	if seat == g.table().Turn {
		g.takeTurn(seat, action)
	} else if g.claims[seat] = action; !g.isAsking() {
		g.resolveClaims()
	}
	return slices.Clip(g.log[before:]), nil
}

func (g *Game) isAsking() bool {
	return len(g.asked[0])+len(g.asked[1])+len(g.asked[2])+len(g.asked[3]) > 0
}

// isSilent reports whether a seat is one that a solo game plays by itself, or leaves empty.
func (g *Game) isSilent(seat int) bool { return seat != 0 && g.rules.Length.IsSolo() }

func (g *Game) ask(seat int) {
	if !g.isSilent(seat) {
		g.asked[seat] = g.views[seat].appendActions(g.asked[seat][:0])
	}
}

// emit records an event, and tells each seat its part of it.
func (g *Game) emit(e Event) {
	g.log = append(g.log, e)
	for seat := range g.views {
		if e.Kind > Drew {
			g.views[seat].apply(&e)
		} else {
			told := e.SeenBy(seat)
			g.views[seat].apply(&told)
		}
	}
}
