package evaluator

import (
	"github.com/parlor/parlor/internal/coach/riichicoach/threat"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// mostDraws is a seat's 18, and one for a kan.
const mostDraws = 19

// threatRisk is the chance that an unsafe tile deals in once a threat has really
// appeared. The forecast is a mean over turns with a threat and without, but a
// player sees which it is before choosing to fold.
const threatRisk = 0.15

// horizon is what the rest of the hand holds for any hand that the seat might keep.
type horizon struct {
	draws   int // left after a discard made now
	turns   [mostDraws + 1]turn
	tail    float32 // the share of a go-around that follows the seat's last discard
	tenpai  float32 // what being tenpai at the end gains
	deposit float32 // what a riichi stick is worth
	// offered is how many times as likely as drawing it the seat is to be offered a tile: while quiet, and in riichi.
	offered [tile.Kinds][2]float32
}

// turn is a go-around and then the seat's draw and discard. It is indexed by the draws left before it.
type turn struct {
	survive    float32 // the chance that nobody else wins first
	perCopy    float32 // the chance to draw one given unseen tile
	relief     float32 // what folding to the end would cost from here, which a win also saves
	unsafe     float32 // the chance that there is a threat, and the draw is not safe against it
	risk, loss float32 // of discarding such a draw
}

func (h *horizon) read(view *riichi.View, threats *threat.Table, s *stakes) {
	*h = horizon{draws: view.TilesLeft / riichi.Seats, tail: float32(view.TilesLeft%riichi.Seats) / 3}
	if view.Rules.Length == riichi.SoloAlone {
		h.draws, h.tail = view.TilesLeft, 0
	} else {
		for kind := range tile.Kind(tile.Kinds) {
			h.offered[kind] = [2]float32{float32(threats.Offered(kind, false)), float32(threats.Offered(kind, true))}
		}
	}
	var buffer [mostDraws]threat.Turn
	forecast := buffer[:max(h.draws, 1)]
	tenpai, noten := s.exhaustion(threats.Forecast(forecast))
	h.tenpai, h.deposit = float32(max(0, tenpai-noten)), float32(riichi.RiichiDeposit*s.paying)
	h.turns[0].relief = float32(max(0, -noten))
	unseen := view.Unseen().Len()
	for left := 1; left <= min(h.draws+1, mostDraws); left++ {
		ahead := max(0, h.draws-left)
		next := forecast[ahead]
		threatened := min(1, max(0.01, next.Risk/threatRisk))
		h.turns[left] = turn{
			survive: float32(1 - next.Ends), perCopy: 1 / float32(max(unseen-ahead, 14)),
			relief: float32(next.Ends*next.Pays*s.paying) + float32(1-next.Ends)*h.turns[left-1].relief,
			unsafe: float32(next.Unsafe * threatened), risk: float32(next.Risk / threatened), loss: float32(next.Loss / threatened * s.paying),
		}
	}
}
