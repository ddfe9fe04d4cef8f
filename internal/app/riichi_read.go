package app

import (
	"cmp"
	"context"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

// ReadAnswer is typed tiles and melds as they were read, for a page to draw. They need not make a hand.
type ReadAnswer struct {
	Tiles []string     `json:"tiles"` // in the order typed
	Melds []MeldAnswer `json:"melds"`
}

func readAnalysis() Analysis {
	return Analysis{Game: "riichi", Name: "read", answer: answerRead, Fields: []Field{
		{Name: "tiles", Help: message.New("riichi.field.seen")},
		{Name: "melds", Help: message.New("riichi.field.melds")},
	}}
}

func answerRead(_ context.Context, query Query) (any, error) {
	tiles, tilesErr := tile.Parse(query["tiles"])
	melds, meldsErr := tile.ParseMelds(query["melds"])
	if err := cmp.Or(tilesErr, meldsErr); err != nil {
		return nil, err
	}
	return ReadAnswer{Tiles: riichicoach.Names(tiles), Melds: meldAnswers(melds)}, nil
}

func meldAnswers(melds []tile.Meld) []MeldAnswer {
	answers := make([]MeldAnswer, len(melds))
	for i, meld := range melds {
		answers[i] = MeldAnswer{Kind: meld.Call().String(), Tiles: riichicoach.Names(meld.Tiles())}
	}
	return answers
}
