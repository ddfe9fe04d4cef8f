package blackjack

import "github.com/parlor/parlor/internal/typed"

// Presets lists the names that Preset knows: five casino games, the default
// first, and then the four house games.
func Presets() []string {
	return []string{"vegas", "atlantic-city", "downtown", "single-deck", "european", "endless", "duel", "pocket", "five-card"}
}

// Preset returns the rules with that name.
func Preset(name string) (Rules, error) {
	index, err := typed.Choice("rules", name, Presets()...)
	if err != nil {
		return Rules{}, err
	}
	r := Rules{
		Decks: 6, Tens: 4, Penetration: 0.75, Double: DoubleAny, DAS: true, MaxHands: 4, Surrender: SurrenderLate,
		Insurance: true, Peek: true, BlackjackPays: 1.5, Natural: NaturalAceTen, NaturalTie: TiePush,
	}
	house := Rules{
		Decks: 1, Tens: 4, Double: DoubleNone, MaxHands: 1, Surrender: SurrenderNone,
		Peek: true, BlackjackPays: 1, Natural: NaturalNone, NaturalTie: TiePush,
	}
	switch Presets()[index] {
	case "atlantic-city":
		r.Decks = 8
	case "downtown":
		r.Decks, r.HitSoft17, r.Surrender, r.Penetration = 2, true, SurrenderNone, 0.65
	case "single-deck":
		r.Decks, r.HitSoft17, r.DAS, r.Surrender, r.Penetration = 1, true, false, SurrenderNone, 0.6
	case "european":
		r.Peek, r.Double, r.MaxHands, r.Surrender = false, Double9To11, 2, SurrenderNone
	case "endless":
		r = house
		r.Decks, r.Natural, r.NaturalTie = InfiniteDecks, NaturalAceTen, TieDealer
	case "duel":
		r = house
		r.BothBustPush = true
	case "pocket":
		r = house
	case "five-card":
		r = house
		r.Decks, r.Natural, r.NaturalTie, r.Peek, r.CardLimit = InfiniteDecks, NaturalAceJack, TiePlayer, false, 5
	}
	return r, nil
}
