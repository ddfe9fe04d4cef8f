package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/ink"
)

// copiesPerRow keeps a row of tiles with their unseen copies within 80 columns.
const copiesPerRow = 11

func (c *console) riichiCommand() *cobra.Command {
	return c.group("riichi",
		c.analysisCommand(job(c, "riichi", "shanten", printShanten), "riichi.command.shanten", "parlor riichi shanten 123456m229p1789s3z"),
		c.analysisCommand(c.discardJob(), "riichi.command.discard",
			"parlor riichi discard 123456m229p1789s3z\nparlor riichi discard 3406m229p189s3z --melds pon:777z --dora 1p --seen 99p1z\n"+
				"parlor riichi discard 123456m229p1789s3z --draws 12"),
		c.scoreCommand(), c.riichiPlayCommand(),
		c.replayCommand(), c.convertCommand(),
		c.reviewCommand(),
		c.matchCommand(), c.botCommand(),
	)
}

// discardJob shows people upgrades unasked. Programs ask, since they take several times as long as the rest.
func (c *console) discardJob() analysisJob {
	j := job(c, "riichi", "discard", printDiscard)
	j.prepare = func(query app.Query) error {
		if !c.json && query["upgrades"] == "" {
			query["upgrades"] = "true"
		}
		return nil
	}
	return j
}

func printShanten(s *screen, a app.ShantenAnswer) {
	s.line(s.Mpsz(a.Hand), "", s.Paint(ink.Bold, s.Shanten(a.Shanten)))
	if a.SevenPairs == nil {
		return
	}
	row := func(form riichicoach.Form, n int) []string {
		name, distance := s.Say("riichi.form."+string(form)), s.Shanten(n)
		if n > a.Shanten {
			return []string{s.Paint(ink.Faint, name), s.Paint(ink.Faint, distance)}
		}
		return []string{name, distance}
	}
	s.table("ll", [][]string{
		row(riichicoach.Standard, a.Standard),
		row(riichicoach.SevenPairs, *a.SevenPairs),
		row(riichicoach.ThirteenOrphans, *a.ThirteenOrphans),
	})
}

func printDiscard(s *screen, a app.DiscardAnswer) {
	s.line(s.Mpsz(a.Hand), "", s.Paint(ink.Bold, s.Shanten(a.Shanten)))
	s.table("ll", s.riichiPosition(a))
	s.line()
	s.line(s.Render(a.Reason))
	if a.Discards[0].Furiten {
		s.line(s.Labelled(s.furitenMark(), s.Say("board.furiten_help")))
	}
	s.line()
	if a.Drawn {
		s.discardTable(a.Discards)
		s.line()
	}
	s.unseenCopies(a.Discards[0])
	s.upgrades(a.Discards[0])
	if a.Search != nil {
		s.oddsByDraws(a.Discards[0])
		s.line()
		for _, note := range a.Search.Notes {
			s.line(s.Paint(ink.Faint, s.Render(note)))
		}
	}
}

// riichiPosition is a labelled row for each part of the position that has tiles.
func (s *screen) riichiPosition(a app.DiscardAnswer) (rows [][]string) {
	add := func(label string, groups ...string) {
		if text := strings.Join(groups, " "); text != "" {
			rows = append(rows, []string{s.Paint(ink.Faint, label), text})
		}
	}
	var blocks, melds []string
	for _, block := range a.Blocks {
		blocks = append(blocks, s.Joined(block.Tiles))
	}
	for _, meld := range a.Melds {
		melds = append(melds, meld.Kind+":"+s.Joined(meld.Tiles))
	}
	label := s.Say("riichi.label.blocks")
	if a.Form != riichicoach.Standard {
		label = s.Say("riichi.form." + string(a.Form))
	}
	add(label, blocks...)
	add(s.Say("riichi.label.loose"), s.Mpsz(strings.Join(a.Loose, " ")))
	add(s.Say("riichi.label.melds"), melds...)
	add(s.Say("riichi.label.dora"), s.Mpsz(strings.Join(a.Dora, " ")))
	add(s.Say("hand-study.field_river"), s.Joined(a.River))
	add(s.Say("riichi.label.seen"), s.Joined(a.Seen))
	return rows
}

// discardTable leaves out the names of honours where the terminal has no room for them.
func (s *screen) discardTable(discards []riichicoach.Discard) {
	rows := s.discardRows(discards)
	align := "ll" + strings.Repeat("r", len(rows[0])-3) + "l"
	if !s.fits(ink.TightColumns(align, rows)) {
		for i, d := range discards {
			rows[i+1][0] = s.Mpsz(*d.Tile)
		}
	}
	s.table(align, rows)
}

func (s *screen) discardRows(discards []riichicoach.Discard) [][]string {
	headings := slices.Insert(s.Headings("riichi.label.discard", "riichi.label.shanten", "riichi.label.count"), 1, "")
	goodWaits := slices.ContainsFunc(discards, func(d riichicoach.Discard) bool { return d.GoodWait != nil })
	if discards[0].ByDraws != nil {
		headings = append(headings, s.oddsHeadings()...)
	} else if goodWaits {
		headings = append(headings, s.Headings("riichi.label.good_wait")...)
	}
	rows := [][]string{append(headings, s.Headings("riichi.label.useful")...)}
	for _, d := range discards {
		mark, count := "", strconv.Itoa(d.Count)
		switch {
		case d.Best && d.Tied:
			mark, count = s.Paint(ink.Green, s.Say("riichi.mark.best_tied")), s.Paint(ink.Bold, count)
		case d.Best:
			mark, count = s.Paint(ink.Green, s.Say("riichi.mark.best")), s.Paint(ink.Bold, count)
		case d.Tied:
			mark = s.Paint(ink.Faint, s.Say("riichi.mark.tied"))
		}
		row := []string{s.NamedTiles(*d.Tile), mark, strconv.Itoa(d.Shanten), count}
		switch {
		case d.ByDraws != nil:
			row = append(row, s.oddsCells(d.ByDraws[len(d.ByDraws)-1])...)
		case d.GoodWait != nil:
			row = append(row, s.Number(d.GoodWait.Share, "%0"))
		case goodWaits:
			row = append(row, "")
		}
		useful := s.Mpsz(d.Tiles)
		if d.Furiten {
			useful += "  " + s.furitenMark()
		}
		rows = append(rows, append(row, useful))
	}
	return rows
}

func (s *screen) furitenMark() string { return s.Paint(ink.Red, s.Say("board.furiten")) }

// unseenCopies prints a discard's effective tiles one by one.
func (s *screen) unseenCopies(d riichicoach.Discard) {
	if d.Tile == nil {
		s.line(s.Say("riichi.label.unseen"))
	} else {
		s.line(s.Say("riichi.label.unseen_after", "tile", s.NamedTiles(*d.Tile)))
	}
	var cells []string
	for _, effective := range d.Effective {
		cells = append(cells, s.Mpsz(effective.Tile)+" ×"+strconv.Itoa(effective.Unseen))
	}
	s.table(strings.Repeat("l", copiesPerRow), slices.Collect(slices.Chunk(cells, copiesPerRow)))
}
