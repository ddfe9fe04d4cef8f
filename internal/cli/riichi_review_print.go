package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

func (s *screen) printReview(label string, r reviewReport, shown int) {
	s.printReplay(label, r.ReplayAnswer)
	s.line()
	if len(r.Decisions) == 0 {
		s.line(s.Say("review.no_decisions"))
		s.line()
		return
	}
	s.printSeats(r)
	s.line(s.Paint(ink.Faint, s.Say("review.note")))
	s.line()
	costly := r.Costliest(shown)
	if len(costly) == 0 && shown > 0 {
		s.line(s.Say("review.flawless"))
		s.line()
	}
	for i, d := range costly {
		s.printDecision(i+1, seatName(r.Names, d.Seat), d)
	}
}

// printSeats gives each seat a column, which fits a terminal in every language.
func (s *screen) printSeats(r reviewReport) {
	var rows [][]string
	add := func(label string, cell func(app.SeatReview) string) {
		row := []string{label}
		for _, seat := range r.Seats {
			row = append(row, cell(seat))
		}
		rows = append(rows, row)
	}
	add(s.Say("review.row.seat"), func(seat app.SeatReview) string { return s.Paint(ink.Bold, seatName(r.Names, seat.Seat)) })
	add(s.Say("review.row.decisions"), func(seat app.SeatReview) string { return strconv.Itoa(seat.Decisions) })
	for _, grade := range []coach.Grade{coach.Best, coach.Fine, coach.Inaccuracy, coach.Mistake, coach.Blunder} {
		add(s.Grade(grade), func(seat app.SeatReview) string { return strconv.Itoa(seat.Grades[grade]) })
	}
	add(s.Say("review.row.cost"), func(seat app.SeatReview) string { return s.Number(float64(seat.Cost), ".0") })
	add(s.Say("review.row.expected_deal_ins"), func(seat app.SeatReview) string { return s.Number(seat.ExpectedDealIns, ".1") })
	add(s.Say("review.row.deal_ins"), func(seat app.SeatReview) string { return strconv.Itoa(seat.DealIns) })
	s.table("l"+strings.Repeat("r", len(r.Seats)), rows)
}

func seatName(names [riichi.Seats]string, seat int) string {
	return strings.TrimSpace(strconv.Itoa(seat) + " " + message.Excerpt(names[seat]))
}

func (s *screen) printDecision(rank int, player string, d app.ReviewedDecision) {
	view := d.View
	wind := message.New("riichi.tile." + view.Round.Wind().String())
	s.line(s.Paint(ink.Bold, strconv.Itoa(rank)+"."), s.Grade(d.Grade), "", s.Say("review.where",
		"wind", wind, "deal", view.Round.Dealer()+1, "honba", d.Honba, "turn", d.Turn, "player", player))

	var rows [][]string
	add := func(label string, parts ...string) {
		if len(parts) > 0 {
			rows = append(rows, []string{s.Paint(ink.Faint, s.Say(label)), strings.Join(parts, "  ")})
		}
	}
	add("review.label.hand", s.heldTiles(view)...)
	if view.Turn != view.Seat {
		add("review.label.offered", s.NamedTiles(view.Tile.String()))
	}
	add("riichi.label.dora", s.Mpsz(tile.Format(view.Indicators)))
	played := []string{s.Render(tablecoach.Describe(d.PlayedAction))}
	if d.DealtIn {
		played = append(played, s.Paint(ink.Red, s.Say("review.dealt_in")))
	}
	add("review.label.played", played...)
	add("review.label.best", s.Paint(ink.Green, s.Render(tablecoach.Describe(d.BestAction))))
	add("review.label.cost", s.Say("review.cost", "n", (d.Cost+5)/10*10))
	s.table("ll", rows)
	for line := range strings.Lines(wrap(d.Text, s.columns-2)) {
		s.line(" ", strings.TrimSuffix(line, "\n"))
	}
	s.line()
}

// heldTiles is the hand, then the tile just drawn, then each meld.
func (s *screen) heldTiles(view *riichi.View) []string {
	hand := view.Hand()
	groups := []string{s.Mpsz(tile.Format(hand))}
	if drawn := slices.Index(hand, view.Tile); view.Phase == riichi.Choosing && drawn >= 0 {
		groups = []string{s.Mpsz(tile.Format(slices.Concat(hand[:drawn], hand[drawn+1:]))), "+" + s.Mpsz(view.Tile.String())}
	}
	for _, meld := range view.Me().Melds {
		groups = append(groups, meld.Call().String()+":"+s.Mpsz(tile.Format(meld.Tiles())))
	}
	return groups
}
