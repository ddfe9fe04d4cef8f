package riichi

import (
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// EventKind is a kind of thing that happens.
type EventKind uint8

// The kinds of event, each with the fields of Event that it sets.
const (
	Dealt          EventKind = iota // Deal
	Drew                            // Seat, Tile or Hidden
	Discarded                       // Seat, Tile, Drawn
	Called                          // Seat, From, Tile, Meld: a chi, a pon or an open kan
	KanAdded                        // Seat, Tile, Meld
	KanConcealed                    // Seat, Meld
	DoraShown                       // Tile: the indicator that a kan turns over
	RiichiDeclared                  // Seat; its discard follows
	RiichiAccepted                  // Seat: nobody won on the discard, and the deposit is paid
	Won                             // Seat, From, Tile, Win; twice for a double ron, the nearer seat first
	HandDrawn                       // Draw
	GameEnded                       // Final
)

// String is the kind's id, such as "riichi-accepted".
func (k EventKind) String() string {
	return nameOf(k,
		"deal", "draw", "discard", "call", "added-kan", "concealed-kan", "dora", "riichi", "riichi-accepted", "win", "drawn-hand", "end",
	)
}

// Event is something that happened. As a Game reports it, it may name hidden
// tiles; SeenBy gives what one seat is told. What it points to never changes.
type Event struct {
	Kind   EventKind
	Tile   tile.Tile
	Hidden bool // another seat's draw: Tile means nothing
	Drawn  bool // the discard was the tile just drawn
	Meld   tile.Meld
	Seat   int
	From   int // whose tile was claimed; Seat itself for a tsumo

	Deal  *Deal
	Win   *Win
	Draw  *Draw
	Final *Final
}

// SeenBy returns the event as a seat is told it. Any other number is a spectator, who sees no hand.
func (e Event) SeenBy(seat int) Event {
	switch {
	case e.Kind == Drew && e.Seat != seat:
		e.Tile, e.Hidden = 0, true
	case e.Kind == Dealt:
		told := Deal{Standing: e.Deal.Standing, Indicator: e.Deal.Indicator}
		if seat >= 0 && seat < Seats {
			told.Hands[seat] = e.Deal.Hands[seat]
		}
		e.Deal = &told
	}
	return e
}

// Deal is the start of a hand.
type Deal struct {
	Standing
	Hands     [Seats][]tile.Tile // 13 tiles each; nil where hidden, or where nobody sits
	Indicator tile.Tile
}

func (d *Deal) handOf(seat int) []tile.Tile {
	if seat == Nobody {
		return nil
	}
	return d.Hands[seat]
}

// Win is a winning hand and its payment.
type Win struct {
	Hand   score.Hand
	Result score.Result
	// Liable is the seat that fed the set which made sure of daisangen or daisuushii, or Nobody.
	Liable int
	Deltas [Seats]int // with honba and sticks
}

// Nobody stands for a seat where there is none.
const Nobody = -1

// Draw is a hand that nobody won.
type Draw struct {
	Reason DrawReason
	// Shown holds the concealed tiles that were turned up: the tenpai hands when
	// the wall ran out, or those of the seats that aborted the hand.
	Shown   [Seats][]tile.Tile
	Tenpai  [Seats]bool // when the wall ran out
	Nagashi [Seats]bool
	Deltas  [Seats]int
}

// DrawReason is why nobody won.
type DrawReason uint8

// The reasons: the wall ran out, with or without a nagashi mangan, or one of the five aborts.
const (
	Exhaustive DrawReason = iota
	NagashiMangan
	AbortNineTerminals
	AbortFourWinds
	AbortFourRiichi
	AbortFourKans
	AbortTripleRon
)

// String is the reason's id, such as "four-winds".
func (r DrawReason) String() string {
	return nameOf(r, "exhaustive", "nagashi-mangan", "nine-terminals", "four-winds", "four-riichi", "four-kans", "triple-ron")
}
