package games

import (
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

var furitenNames = [...]string{riichi.DiscardFuriten: "discard", riichi.TemporaryFuriten: "temporary", riichi.RiichiFuriten: "riichi"}

// showHand fills in the seat's own tiles, how they stand, and what each action would do to them.
func (v *RiichiView) showHand(holdsDraw bool) {
	known := v.Known
	hand := known.Hand()
	if len(hand) > 0 {
		v.Shanten = known.Shanten()
	}
	if holdsDraw {
		v.Drawn, hand = known.Tile.String(), without(hand, known.Tile)
	}
	furiten, causes := known.Furiten()
	v.Hand, v.RiichiWaiting = riichicoach.Names(hand), waiting(known, hand, furiten, causes)
	v.Outlooks, v.Barred = map[string]RiichiWaiting{}, map[string]message.Message{}

	actions := known.Actions()
	if len(actions) == 0 || known.Me().Riichi == riichi.Declaring {
		return
	}
	v.Warnings = slices.DeleteFunc(tablecoach.Warnings(known, actions), func(w tablecoach.Warning) bool { return w.Code == "obstacle" })
	if known.Turn != known.Seat {
		return
	}
	for _, t := range slices.Compact(known.Hand()) {
		discard := riichi.Action{Kind: riichi.Discard, Tile: t}
		// In riichi a twin of the drawn tile is barred too, so the drawn one is judged apart.
		if !slices.Contains(actions, discard) && slices.Contains(hand, t) {
			v.Barred[t.String()] = message.AsRefusal(known.Check(discard)).Message
		}
		drawn := riichi.Action{Kind: riichi.Discard, Tile: t, Drawn: true}
		if v.Shanten > shanten.Tenpai || !slices.Contains(actions, discard) && !slices.Contains(actions, drawn) {
			continue
		}
		outlook := waiting(known, without(known.Hand(), t), riichi.DiscardFuriten, known.Me().Discarded.With(t.Kind()))
		if known.Me().Riichi == riichi.InRiichi && outlook.Furiten == "" {
			outlook = v.RiichiWaiting
		}
		if len(outlook.Waits) > 0 {
			v.Outlooks[t.String()] = outlook
		}
	}
}

// waiting describes concealed tiles that are furiten in that way if they wait on one of the causes.
func waiting(known *riichi.View, concealed []tile.Tile, furiten riichi.Furiten, causes tile.Set) RiichiWaiting {
	w := RiichiWaiting{Waits: []RiichiWait{}}
	unseen := known.Unseen()
	for kind := range waitsOf(concealed).All() {
		wait := RiichiWait{Tile: kind.String(), Live: int(unseen[kind]), NoYaku: !hasYaku(known, concealed, kind), Furiten: causes.Has(kind)}
		if w.Waits = append(w.Waits, wait); wait.Furiten {
			w.Furiten = furitenNames[furiten]
		}
	}
	w.NoYaku = len(w.Waits) > 0 && !slices.ContainsFunc(w.Waits, func(wait RiichiWait) bool { return !wait.NoYaku })
	return w
}

// hasYaku reports whether an ordinary win on the kind would have one: by ron, unless nobody else discards.
func hasYaku(known *riichi.View, concealed []tile.Tile, win tile.Kind) bool {
	hand := score.Hand{
		Win: win.Tile(), Tsumo: known.Rules.Length == riichi.SoloAlone,
		Seat: known.Round.SeatWind(known.Seat), Round: known.Round.Wind(),
	}
	hand.Add(win.Tile())
	for _, t := range concealed {
		hand.Add(t)
	}
	for _, meld := range known.Me().Melds {
		hand.Melds = append(hand.Melds, meld.Meld)
	}
	return known.Me().Riichi != riichi.NoRiichi || score.HasYaku(&hand, known.Rules.Scoring)
}

// waitsOf is empty unless the tiles are tenpai, with none to discard.
func waitsOf(concealed []tile.Tile) tile.Set {
	counts, _ := tile.Count(concealed) // They come from one set of tiles.
	if outlook, err := shanten.Effective(&counts, nil); err == nil && outlook.Shanten == shanten.Tenpai {
		return outlook.Effective
	}
	return 0
}
