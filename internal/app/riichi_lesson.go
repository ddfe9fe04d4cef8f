package app

import (
	"maps"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
)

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
