package app

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/message"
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
	Hand  string       `json:"hand"`  // the concealed tiles in mpsz
	Tiles []string     `json:"tiles"` // the same tiles one by one, sorted
	Melds []MeldAnswer `json:"melds"`
	Dora  []string     `json:"dora"` // the indicators
	Seen  []string     `json:"seen"`
	riichicoach.Advice
}

// MeldAnswer is a declared set.
type MeldAnswer struct {
	Kind  string   `json:"kind"` // chi, pon, kan or ankan
	Tiles []string `json:"tiles"`
}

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
		{Name: "melds", Help: message.New("riichi.field.melds")},
		{Name: "dora", Help: message.New("riichi.field.dora")},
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

func answerDiscard(_ context.Context, query Query) (any, error) {
	position, err := readRiichiPosition(query)
	if err != nil {
		return nil, err
	}
	advice, err := riichicoach.Advise(position)
	if err != nil {
		return nil, err
	}
	return DiscardAnswer{
		Hand:   tile.Format(position.Hand),
		Tiles:  riichicoach.Names(slices.SortedFunc(slices.Values(position.Hand), tile.Compare)),
		Melds:  meldAnswers(position.Melds),
		Dora:   riichicoach.Names(position.Indicators),
		Seen:   riichicoach.Names(position.Seen),
		Advice: advice,
	}, nil
}

func readRiichiPosition(query Query) (riichicoach.Position, error) {
	hand, handErr := tile.Parse(query["hand"])
	melds, meldsErr := readRiichiField(query, "melds", tile.ParseMelds)
	dora, doraErr := readRiichiField(query, "dora", tile.Parse)
	seen, seenErr := readRiichiField(query, "seen", tile.Parse)
	return riichicoach.Position{Hand: hand, Melds: melds, Indicators: dora, Seen: seen}, cmp.Or(handErr, meldsErr, doraErr, seenErr)
}

// readRiichiField names the field in a refusal, since several hold tiles.
func readRiichiField[T any](query Query, name string, parse func(string) (T, error)) (T, error) {
	value, err := parse(query[name])
	if refusal := message.AsRefusal(err); refusal != nil {
		err = message.Refuse("refusals/riichi.in_field", "name", name, "cause", refusal)
	}
	return value, err
}
