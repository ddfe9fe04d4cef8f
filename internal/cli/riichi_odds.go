package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/riichi/odds"
)

// These keep rows within 80 columns.
const (
	upgradesPerRow = 5
	mostDrawsShown = 8
)

func (s *screen) oddsHeadings() []string {
	return s.Headings("riichi.state.tenpai", "riichi.label.win", "riichi.label.points")
}

func (s *screen) oddsCells(o riichicoach.Odds) []string {
	return []string{s.Number(o.Tenpai, "%1"), s.Number(o.Win, "%1"), s.Number(o.Points, ".0")}
}

// oddsByDraws prints a discard's odds for evenly spaced numbers of draws, ending with all of them.
func (s *screen) oddsByDraws(d riichicoach.Discard) {
	most := len(d.ByDraws) - 1
	step := (most + mostDrawsShown - 1) / mostDrawsShown
	rows := [][]string{{s.Paint(ink.Faint, s.Say("riichi.label.draws"))}}
	for _, heading := range s.oddsHeadings() {
		rows = append(rows, []string{heading})
	}
	for draws := (most-1)%step + 1; draws <= most; draws += step {
		for i, cell := range append([]string{s.Paint(ink.Faint, strconv.Itoa(draws))}, s.oddsCells(d.ByDraws[draws])...) {
			rows[i] = append(rows[i], cell)
		}
	}
	s.line()
	s.table("l"+strings.Repeat("r", mostDrawsShown), rows)
}

// upgrades prints how the hand that a discard leaves can get better.
func (s *screen) upgrades(d riichicoach.Discard) {
	if good := d.GoodWait; good != nil {
		text := s.Say("riichi.label.good_wait_share", "share", good.Share, "least", odds.GoodWait)
		s.line(strings.TrimSpace(text + " " + s.Mpsz(good.Tiles)))
	}
	if len(d.Upgrades) == 0 {
		return
	}
	s.line(s.Say("riichi.label.upgrades"))
	var cells []string
	for _, u := range d.Upgrades {
		cells = append(cells, s.Mpsz(u.Tile)+" ×"+strconv.Itoa(u.Unseen)+" → "+strconv.Itoa(u.Count))
	}
	s.table(strings.Repeat("l", upgradesPerRow), slices.Collect(slices.Chunk(cells, upgradesPerRow)))
}
