package app

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// ScoreAnswer is a winning hand as it was read, and its value.
type ScoreAnswer struct {
	riichicoach.ScoreSheet
	Hand  string            `json:"hand"`  // the concealed tiles in mpsz, with the winning one
	Tiles []string          `json:"tiles"` // the same tiles one by one, sorted
	Melds []MeldAnswer      `json:"melds"`
	Flags []string          `json:"flags"`
	Rules map[string]string `json:"rules"` // every switch
}

// maxCounters bounds honba and sticks, far above any real game.
const maxCounters = 99

func scoreAnalysis() Analysis {
	fields := []Field{
		{Name: "hand", Help: message.New("score.field.hand"), Required: true, Argument: true},
		{Name: "win", Help: message.New("score.field.win"), Required: true},
		{Name: "by", Help: message.New("score.field.by"), Required: true, Values: []string{"ron", "tsumo"}},
		{Name: "melds", Help: message.New("riichi.field.melds")},
		{Name: "dora", Help: message.New("riichi.field.dora")},
	}
	values := map[string][]string{"seat": windLetters, "round": windLetters, "flags": strings.Fields((^score.Flags(0)).String())}
	for _, name := range []string{"ura", "seat", "round", "flags", "honba", "sticks"} {
		fields = append(fields, Field{Name: name, Help: message.New("score.field." + name), Values: values[name]})
	}
	return Analysis{Game: "riichi", Name: "score", Fields: append(fields, scoreRuleFields()...), answer: answerScore}
}

func scoreRuleFields() (fields []Field) {
	defaults := score.Rules{}.Settings()
	for _, key := range slices.Sorted(maps.Keys(defaults)) {
		toggle := defaults[key] == "true" || defaults[key] == "false"
		fields = append(fields, Field{Name: key, Help: message.New("score.rule." + key), Toggle: toggle})
	}
	return fields
}

func answerScore(_ context.Context, query Query) (any, error) {
	hand, tiles, handErr := readWinningHand(query)
	rules, rulesErr := readScoreRules(query)
	honba, honbaErr := typed.Int("honba", cmp.Or(query["honba"], "0"), 0, maxCounters)
	sticks, sticksErr := typed.Int("sticks", cmp.Or(query["sticks"], "0"), 0, maxCounters)
	if err := cmp.Or(handErr, rulesErr, honbaErr, sticksErr); err != nil {
		return nil, err
	}
	sheet, err := riichicoach.NewScoreSheet(&hand, rules, honba, sticks)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(tiles, tile.Compare)
	answer := ScoreAnswer{
		ScoreSheet: sheet, Hand: tile.Format(tiles), Tiles: riichicoach.Names(tiles),
		Melds: []MeldAnswer{}, Flags: strings.Fields(hand.Flags.String()), Rules: rules.Settings(),
	}
	for _, group := range sheet.Groups {
		if group.Call != "" {
			answer.Melds = append(answer.Melds, MeldAnswer{Kind: group.Call, Tiles: group.Tiles})
		}
	}
	return answer, nil
}

func readScoreRules(query Query) (rules score.Rules, err error) {
	for _, field := range scoreRuleFields() {
		if text, given := query[field.Name]; given {
			err = cmp.Or(err, rules.Set(field.Name, text))
		}
	}
	return rules, err
}

// readWinningHand also returns the concealed tiles, with the winning one.
func readWinningHand(query Query) (score.Hand, []tile.Tile, error) {
	tiles, handErr := tile.Parse(query["hand"])
	win, winErr := readRiichiField(query, "win", tile.ParseOne)
	tsumo, byErr := readWonBy(query["by"])
	melds, meldsErr := readRiichiField(query, "melds", tile.ParseMelds)
	dora, doraErr := readRiichiField(query, "dora", tile.Parse)
	ura, uraErr := readRiichiField(query, "ura", tile.Parse)
	seat, round, windsErr := readWinds(query)
	flags, flagsErr := score.ParseFlags(query["flags"])
	if err := cmp.Or(handErr, winErr, byErr, meldsErr, doraErr, uraErr, windsErr, flagsErr); err != nil {
		return score.Hand{}, nil, err
	}
	if len(tiles)+3*len(melds) == 13 {
		tiles = append(tiles, win)
	} else if !slices.Contains(tiles, win) {
		// A five named without its colour is the red one that is held. A red one that is not held is a slip.
		i := slices.IndexFunc(tiles, func(t tile.Tile) bool { return t.Kind() == win.Kind() })
		if i >= 0 && win.IsRed() {
			return score.Hand{}, nil, message.Refuse("refusals/score.win_not_held", "tile", win.String())
		} else if i >= 0 {
			win = tiles[i]
		}
	}
	hand := score.Hand{Melds: melds, Win: win, Tsumo: tsumo, Seat: seat, Round: round, Dora: dora, Ura: ura, Flags: flags}
	hand.Add(tiles...)
	return hand, tiles, nil
}

func readWonBy(text string) (tsumo bool, err error) {
	switch typed.Fold(typed.Narrow(text)) {
	case "ロン", "栄和", "荣和", "론", "рон":
		return false, nil
	case "self_draw", "ツモ", "自摸", "쯔모", "цумо":
		return true, nil
	}
	index, err := typed.Choice("by", text, "ron", "tsumo")
	return index == 1, err
}
