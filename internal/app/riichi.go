package app

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi/odds"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// ShantenAnswer is how far a hand is from tenpai: 0 is tenpai and -1 complete.
type ShantenAnswer struct {
	Hand            string `json:"hand"` // in mpsz
	Shanten         int    `json:"shanten"`
	Standard        int    `json:"standard"`
	SevenPairs      *int   `json:"seven_pairs"`      // nil under 13 tiles
	ThirteenOrphans *int   `json:"thirteen_orphans"` // nil under 13 tiles
}

// DiscardAnswer is the position as it was read, and the coach's advice on it.
type DiscardAnswer struct {
	Hand      string       `json:"hand"`  // the concealed tiles in mpsz
	Tiles     []string     `json:"tiles"` // the same tiles one by one, sorted
	Melds     []MeldAnswer `json:"melds"`
	Dora      []string     `json:"dora"`       // the indicators
	DoraTiles []string     `json:"dora_tiles"` // the tile that each makes dora
	Seen      []string     `json:"seen"`
	River     []string     `json:"river,omitempty"`
	riichicoach.Advice
}

// MeldAnswer is a declared set.
type MeldAnswer struct {
	Kind  string   `json:"kind"` // chi, pon, kan or ankan
	Tiles []string `json:"tiles"`
}

var windLetters = []string{"E", "S", "W", "N"}

func riichiHandField() Field {
	return Field{Name: "hand", Help: message.New("riichi.field.hand"), Required: true, Argument: true}
}

func shantenAnalysis() Analysis {
	return Analysis{Game: "riichi", Name: "shanten", Fields: []Field{riichiHandField()}, answer: answerShanten}
}

func discardAnalysis() Analysis {
	return Analysis{Game: "riichi", Name: "discard", answer: answerDiscard, Fields: []Field{
		riichiHandField(),
		{Name: "seen", Help: message.New("riichi.field.seen")},
		{Name: "river", Help: message.New("hand-study.field_help_river")},
		{Name: "melds", Help: message.New("riichi.field.melds")},
		{Name: "dora", Help: message.New("riichi.field.dora")},
		{Name: "draws", Help: message.New("riichi.field.draws", "most", odds.MaxDraws)},
		{Name: "model", Help: message.New("riichi.field.model"), Values: []string{odds.Full.String(), odds.Strict.String()}},
		{Name: "seat", Help: message.New("riichi.field.seat"), Values: windLetters},
		{Name: "round", Help: message.New("riichi.field.round"), Values: windLetters},
		{Name: "upgrades", Help: message.New("riichi.field.upgrades"), Toggle: true},
	}}
}

func answerShanten(_ context.Context, query Query) (any, error) {
	hand, err := tile.Parse(query["hand"])
	if err != nil {
		return nil, err
	}
	counts, err := tile.Count(hand)
	if err != nil {
		return nil, err
	}
	forms, err := shanten.Of(&counts)
	if err != nil {
		return nil, err
	}
	answer := ShantenAnswer{Hand: tile.Format(hand), Shanten: forms.Least(), Standard: forms.Standard}
	if forms.SevenPairs != shanten.Never {
		answer.SevenPairs, answer.ThirteenOrphans = &forms.SevenPairs, &forms.ThirteenOrphans
	}
	return answer, nil
}

func answerDiscard(ctx context.Context, query Query) (any, error) {
	position, positionErr := readRiichiPosition(query)
	options, optionsErr := readOddsOptions(query)
	upgrades, upgradesErr := typed.Bool("upgrades", cmp.Or(query["upgrades"], strconv.FormatBool(options.Draws > 0)))
	if err := cmp.Or(positionErr, optionsErr, upgradesErr); err != nil {
		return nil, err
	}
	advice, err := riichicoach.Advise(position)
	if err == nil && upgrades && position.Whole() {
		err = advice.AddUpgrades(position)
	}
	if err == nil && options.Draws > 0 {
		err = advice.AddOdds(ctx, position, options)
	}
	if err != nil {
		return nil, err
	}
	doraTiles := make([]string, len(position.Indicators))
	for i, indicator := range position.Indicators {
		doraTiles[i] = indicator.Dora().String()
	}
	return DiscardAnswer{
		Hand:      tile.Format(position.Hand),
		Tiles:     riichicoach.Names(slices.SortedFunc(slices.Values(position.Hand), tile.Compare)),
		Melds:     meldAnswers(position.Melds),
		Dora:      riichicoach.Names(position.Indicators),
		DoraTiles: doraTiles,
		Seen:      riichicoach.Names(position.Seen),
		River:     riichicoach.Names(position.River),
		Advice:    advice,
	}, nil
}

// readOddsOptions leaves Draws at 0 when no odds are asked for.
func readOddsOptions(query Query) (options odds.Options, err error) {
	models := []odds.Model{odds.Full, odds.Strict}
	model, err := typed.Choice("model", cmp.Or(query["model"], odds.Full.String()), models[0].String(), models[1].String())
	if err == nil && query["draws"] != "" {
		options.Model = models[model]
		options.Draws, err = typed.Int("draws", query["draws"], 1, odds.MaxDraws)
	}
	return options, err
}
