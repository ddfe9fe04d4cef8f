package app

import (
	"cmp"
	"maps"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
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

// withLesson returns the fields of the lesson that a query names, in place of its own, and the lesson's script.
func withLesson(query Query) (Query, []games.RiichiLessonStep, error) {
	if query["lesson"] == "" {
		return query, nil, nil
	}
	if _, err := typed.Choice("lesson", query["lesson"], "first-hand"); err != nil {
		return query, nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		// A front end sends the length that it would have played, which does no harm.
		if query[name] != "" && !slices.Contains(append(tableFields(), "lesson", "length", "bots"), name) {
			return query, nil, message.Refuse("refusals/mahjong.lesson_fixed", "name", name)
		}
	}
	step := func(id string, action tablecoach.Action) games.RiichiLessonStep {
		return games.RiichiLessonStep{ID: id, Action: action}
	}
	// The learner deals, and takes every fourth tile. The hand ends as riichi, pinfu, tanyao and one dora.
	fields := Query{
		"length": riichi.EastOnly.String(), "bots": "passive", "seed": "0", "dora": "2m", "ura": "9s",
		"hand0": "23467m22569p12s3z", "draws": "6s 4z 5z 6z  7s 7z 2p 4z  8m 9s 1m 5z  8s 6z 9m 2z  1z 7z 7p",
	}
	return fields, []games.RiichiLessonStep{
		step("honour", tablecoach.Action{Kind: "discard", Tile: "3z"}),
		step("terminal", tablecoach.Action{Kind: "discard", Tile: "9p"}),
		step("pass", tablecoach.Action{Kind: "pass"}),
		step("edge", tablecoach.Action{Kind: "discard", Tile: "1s"}),
		step("riichi", tablecoach.Action{Kind: "riichi", Tile: "2s"}),
		step("wait", tablecoach.Action{Kind: "discard", Tile: "1z", Drawn: true}),
		step("ron", tablecoach.Action{Kind: "ron", Tile: "7p"}),
	}, nil
}
