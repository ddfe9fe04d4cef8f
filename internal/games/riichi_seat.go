package games

import (
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// riichiSeat is what one person has been told. It holds no way to the referee, so its views cannot show a hidden tile.
type riichiSeat struct {
	seating seating
	known   *riichi.View
	history []RiichiScores   // before this hand
	missed  []RiichiObstacle // winning tiles that went by since the seat's last discard
	ending  []riichi.Event   // the hand's wins, or its draw
	before  riichi.Standing  // just before those
	final   *riichi.Final
}

func (r *Riichi) newSeat(seat int) *riichiSeat {
	return &riichiSeat{seating: r.seating, known: riichi.NewView(r.setup.Rules, r.seating.referee(seat))}
}

// hear takes the seat's next event, as it is told it.
func (s *riichiSeat) hear(e riichi.Event) {
	known := s.known
	if len(s.ending) == 0 {
		s.before = known.Standing
	}
	_ = known.Apply(e) // It refuses only what contradicts the referee's earlier events.
	switch {
	case e.Kind == riichi.Dealt:
		s.missed, s.ending = nil, nil
		if len(s.history) == 0 {
			s.history = []RiichiScores{{roundOf(known.Standing), bySeat(s.seating, known.Scores)}}
		}
	case e.Kind == riichi.Discarded && e.Seat == known.Seat:
		s.missed = nil
	case e.Kind == riichi.Discarded || e.Kind == riichi.KanAdded:
		s.missed = append(s.missed, s.obstacles()...)
	case e.Kind == riichi.Won || e.Kind == riichi.HandDrawn:
		s.ending = append(s.ending, e)
	case e.Kind == riichi.GameEnded:
		s.final = e.Final
	}
}

// obstacles are those of this moment alone.
func (s *riichiSeat) obstacles() (obstacles []RiichiObstacle) {
	for _, o := range s.known.Obstacles() {
		obstacle := RiichiObstacle{Kind: o.Kind.String(), From: s.seating.table(s.known.Turn), Text: message.AsRefusal(o.Reason).Message}
		if o.Kind != riichi.Riichi {
			obstacle.Tile = s.known.Tile.String()
		}
		obstacles = append(obstacles, obstacle)
	}
	return obstacles
}

// scores is the history, with this hand if it has ended.
func (s *riichiSeat) scores() []RiichiScores {
	history := append([]RiichiScores{}, s.history...)
	if len(s.ending) > 0 {
		history = append(history, RiichiScores{roundOf(s.before), bySeat(s.seating, s.known.Scores)})
	}
	return history
}

func roundOf(s riichi.Standing) RiichiRound {
	return RiichiRound{Round: s.Round.String(), Wind: s.Round.Wind().String(), Number: s.Round.Dealer() + 1, Honba: s.Honba}
}

func (s *riichiSeat) view() RiichiView {
	known, at := s.known.Clone(), s.seating.table
	view := RiichiView{
		Seat: at(known.Seat), Length: known.Rules.Length.String(), Rules: known.Rules.Settings(), Phase: s.phase(),
		RiichiRound: roundOf(known.Standing), Sticks: known.Sticks, Dealer: at(known.Round.Dealer()), Turn: at(known.Turn),
		TilesLeft: known.TilesLeft, Indicators: riichicoach.Names(known.Indicators), Dora: []string{},
		Obstacles: append([]RiichiObstacle{}, s.missed...), Warnings: []tablecoach.Warning{},
		Result: s.result(), History: s.scores(), Known: known,
	}
	for _, indicator := range known.Indicators {
		view.Dora = append(view.Dora, indicator.Dora().String())
	}
	if known.Phase == riichi.Claiming || known.Phase == riichi.Robbing {
		view.Offered = known.Tile.String()
	} else {
		view.Obstacles = append(view.Obstacles, s.obstacles()...)
	}
	for seat := range riichi.Seats {
		player := s.player(s.seating.referee(seat))
		if view.Result != nil {
			player.Shown = view.Result.Seats[seat].Shown
		}
		view.Players = append(view.Players, player)
	}
	if f := s.final; f != nil {
		view.Final = &RiichiFinal{bySeat(s.seating, f.Scores), bySeat(s.seating, f.Places), bySeat(s.seating, f.Results)}
	}
	view.showHand(s.holdsDraw(known.Seat))
	return view
}

func (s *riichiSeat) phase() string {
	switch {
	case s.final != nil:
		return "over"
	case len(s.ending) > 0:
		return "result"
	case len(s.history) == 0:
		return "waiting"
	}
	return "playing"
}

// holdsDraw reports whether a seat has a tile that it has just drawn, as it still does after a tsumo.
func (s *riichiSeat) holdsDraw(seat int) bool {
	if len(s.ending) == 0 {
		return s.known.Turn == seat && s.known.Phase == riichi.Choosing
	}
	if e := s.ending[0]; e.Kind == riichi.Won {
		return e.Seat == seat && e.From == seat
	}
	return s.known.Turn == seat && s.ending[0].Draw.Reason == riichi.AbortNineTerminals
}

func (s *riichiSeat) player(seat int) RiichiPlayer {
	const dealt, perMeld = 13, 3
	known, p := s.known, &s.known.Players[seat]
	player := RiichiPlayer{
		Absent: seat != 0 && known.Rules.Length == riichi.SoloAlone, Wind: known.Round.SeatWind(seat).String(),
		Score: known.Scores[seat], Place: known.Place(seat), Riichi: p.Riichi != riichi.NoRiichi, Drawn: s.holdsDraw(seat),
		Shown: []string{}, River: make([]RiichiRiverTile, len(p.River)), Melds: make([]RiichiMeld, len(p.Melds)),
	}
	if !player.Absent && len(s.history) > 0 {
		player.Concealed = dealt - perMeld*len(p.Melds)
	}
	if player.Drawn || known.Turn == seat && known.Phase == riichi.Discarding {
		player.Concealed++
	}
	for i, t := range p.River {
		player.River[i] = RiichiRiverTile{t.Tile.String(), t.Drawn, t.Riichi, t.Called}
	}
	for i, meld := range p.Melds {
		player.Melds[i] = s.seating.layOut(meld, seat)
	}
	return player
}

// without removes one copy of a tile, in place.
func without(tiles []tile.Tile, t tile.Tile) []tile.Tile {
	at := slices.Index(tiles, t)
	return slices.Delete(tiles, at, at+1)
}
