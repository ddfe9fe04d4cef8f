package app

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// mostSetUpScore is the largest score that a set-up may give a seat.
const mostSetUpScore = 200_000

// setUpFields lists the fields that fix the first hand of a riichi table.
func setUpFields() []string {
	return []string{"hand0", "hand1", "hand2", "hand3", "draws", "replacements", "dora", "ura", "round", "honba", "sticks", "scores"}
}

// readSetUp returns nil if none of its fields is given.
func readSetUp(query Query) (*games.RiichiPosition, error) {
	if !slices.ContainsFunc(setUpFields(), func(name string) bool { return query[name] != "" }) {
		return nil, nil
	}
	p := &games.RiichiPosition{Standing: riichi.Opening()}
	for i, part := range []*[]tile.Tile{&p.Hands[0], &p.Hands[1], &p.Hands[2], &p.Hands[3], &p.Draws, &p.Replacements, &p.Dora, &p.Ura} {
		var err error
		if *part, err = readRiichiField(query, setUpFields()[i], tile.Parse); err != nil {
			return nil, err
		}
	}
	var rounds []string
	for round := range riichi.EastSouth.LastRound() + 1 {
		rounds = append(rounds, round.String())
	}
	round, roundErr := typed.Choice("round", cmp.Or(query["round"], rounds[0]), rounds...)
	honba, honbaErr := typed.Int("honba", cmp.Or(query["honba"], "0"), 0, maxCounters)
	sticks, sticksErr := typed.Int("sticks", cmp.Or(query["sticks"], "0"), 0, maxCounters)
	p.Round, p.Honba, p.Sticks = riichi.Round(round), honba, sticks
	return p, cmp.Or(roundErr, honbaErr, sticksErr, readScores(query["scores"], &p.Scores))
}

func readScores(text string, scores *[riichi.Seats]int) (err error) {
	items := listItems(text)
	if len(items) != 0 && len(items) != len(scores) {
		return message.Refuse("refusals/mahjong.score_count", "count", len(items))
	}
	for seat := 0; seat < len(items) && err == nil; seat++ {
		scores[seat], err = typed.Int("scores", items[seat], 0, mostSetUpScore)
	}
	return err
}
