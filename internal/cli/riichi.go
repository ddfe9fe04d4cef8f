package cli

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/riichi/shanten"
)

// copiesPerRow keeps a row of tiles with their unseen copies within 80 columns.
const copiesPerRow = 11

func (c *console) riichiCommand() *cobra.Command {
	return c.group("riichi",
		c.analysisCommand(job(c, "riichi", "shanten", printShanten), "riichi.command.shanten", "parlor riichi shanten 123456m229p1789s3z"),
		c.analysisCommand(c.discardJob(), "riichi.command.discard",
			"parlor riichi discard 123456m229p1789s3z\nparlor riichi discard 3406m229p189s3z --melds pon:777z --dora 1p --seen 99p1z\n"+
				"parlor riichi discard 123456m229p1789s3z --draws 12"),
		c.scoreCommand(),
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
	s.line(s.mpsz(a.Hand), "", s.paint(bold, s.shanten(a.Shanten)))
	if a.SevenPairs == nil {
		return
	}
	row := func(form riichicoach.Form, n int) []string {
		name, distance := s.say("riichi.form."+string(form)), s.shanten(n)
		if n > a.Shanten {
			return []string{s.paint(faint, name), s.paint(faint, distance)}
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
	s.line(s.mpsz(a.Hand), "", s.paint(bold, s.shanten(a.Shanten)))
	s.table("ll", s.riichiPosition(a))
	s.line()
	s.line(s.render(a.Reason))
	s.line()
	if a.Drawn {
		rows := s.discardRows(a.Discards)
		s.table("ll"+strings.Repeat("r", len(rows[0])-3)+"l", rows)
		s.line()
	}
	s.unseenCopies(a.Discards[0])
	s.upgrades(a.Discards[0])
	if a.Search != nil {
		s.oddsByDraws(a.Discards[0])
		s.line()
		for _, note := range a.Search.Notes {
			s.line(s.paint(faint, s.render(note)))
		}
	}
}

// riichiPosition is a labelled row for each part of the position that has tiles.
func (s *screen) riichiPosition(a app.DiscardAnswer) (rows [][]string) {
	add := func(label string, groups ...string) {
		if text := strings.Join(groups, " "); text != "" {
			rows = append(rows, []string{s.paint(faint, label), text})
		}
	}
	var blocks, melds []string
	for _, block := range a.Blocks {
		blocks = append(blocks, s.mpsz(joinTiles(block.Tiles)))
	}
	for _, meld := range a.Melds {
		melds = append(melds, meld.Kind+":"+s.mpsz(joinTiles(meld.Tiles)))
	}
	label := s.say("riichi.label.blocks")
	if a.Form != riichicoach.Standard {
		label = s.say("riichi.form." + string(a.Form))
	}
	add(label, blocks...)
	add(s.say("riichi.label.loose"), s.mpsz(strings.Join(a.Loose, " ")))
	add(s.say("riichi.label.melds"), melds...)
	add(s.say("riichi.label.dora"), s.mpsz(strings.Join(a.Dora, " ")))
	add(s.say("riichi.label.seen"), s.mpsz(joinTiles(a.Seen)))
	return rows
}

func (s *screen) discardRows(discards []riichicoach.Discard) [][]string {
	heading := func(id string) string { return s.paint(faint, s.say(id)) }
	headings := []string{heading("riichi.label.discard"), "", heading("riichi.label.shanten"), heading("riichi.label.count")}
	goodWaits := slices.ContainsFunc(discards, func(d riichicoach.Discard) bool { return d.GoodWait != nil })
	if discards[0].ByDraws != nil {
		headings = append(headings, s.oddsHeadings()...)
	} else if goodWaits {
		headings = append(headings, heading("riichi.label.good_wait"))
	}
	rows := [][]string{append(headings, heading("riichi.label.useful"))}
	for _, d := range discards {
		mark, count := "", strconv.Itoa(d.Count)
		switch {
		case d.Best && d.Tied:
			mark, count = s.paint(green, s.say("riichi.mark.best_tied")), s.paint(bold, count)
		case d.Best:
			mark, count = s.paint(green, s.say("riichi.mark.best")), s.paint(bold, count)
		case d.Tied:
			mark = s.paint(faint, s.say("riichi.mark.tied"))
		}
		row := []string{s.namedTile(*d.Tile), mark, strconv.Itoa(d.Shanten), count}
		switch {
		case d.ByDraws != nil:
			row = append(row, s.oddsCells(d.ByDraws[len(d.ByDraws)-1])...)
		case d.GoodWait != nil:
			row = append(row, s.number(d.GoodWait.Share, "%0"))
		case goodWaits:
			row = append(row, "")
		}
		rows = append(rows, append(row, s.mpsz(d.Tiles)))
	}
	return rows
}

// unseenCopies prints a discard's effective tiles one by one.
func (s *screen) unseenCopies(d riichicoach.Discard) {
	if d.Tile == nil {
		s.line(s.say("riichi.label.unseen"))
	} else {
		s.line(s.say("riichi.label.unseen_after", "tile", s.namedTile(*d.Tile)))
	}
	var cells []string
	for _, effective := range d.Effective {
		cells = append(cells, s.mpsz(effective.Tile)+" ×"+strconv.Itoa(effective.Unseen))
	}
	s.table(strings.Repeat("l", copiesPerRow), slices.Collect(slices.Chunk(cells, copiesPerRow)))
}

func (s *screen) shanten(n int) string {
	switch n {
	case shanten.Complete:
		return s.say("riichi.state.complete")
	case shanten.Tenpai:
		return s.say("riichi.state.tenpai")
	}
	return s.say("riichi.state.shanten", "shanten", n)
}

// namedTile adds an honour's name to its mpsz, since sentences use the name.
func (s *screen) namedTile(name string) string {
	if !strings.HasSuffix(name, "z") {
		return s.mpsz(name)
	}
	return s.mpsz(name) + " " + s.say("riichi.tile."+name)
}

// joinTiles writes tiles in their order, with a suit's letter only where the suit ends.
func joinTiles(names []string) string {
	var text strings.Builder
	for i, name := range names {
		if i+1 < len(names) && names[i+1][1] == name[1] {
			name = name[:1]
		}
		text.WriteString(name)
	}
	return text.String()
}

// mpsz colours tiles in mpsz by their suit, and a red five red.
func (s *screen) mpsz(text string) string {
	styles := map[byte]lipgloss.Style{'m': yellow, 'p': lipgloss.NewStyle().Foreground(lipgloss.Cyan), 's': green, 'z': bold}
	var painted strings.Builder
	for text != "" {
		end := strings.IndexAny(text, "mpsz") + 1
		if end == 0 {
			return painted.String() + text
		}
		for i, plain := range strings.Split(text[:end], "0") {
			if i > 0 {
				painted.WriteString(s.paint(red, "0"))
			}
			painted.WriteString(s.paint(styles[text[end-1]], plain))
		}
		text = text[end:]
	}
	return painted.String()
}
