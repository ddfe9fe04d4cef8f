package mjai

import (
	"slices"

	"github.com/parlor/parlor/internal/riichi/mjainames"
	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
)

// FromAction returns what a seat says to take an action: one message, or for
// riichi two, reach and then dahai.
func FromAction(v *riichi.View, action riichi.Action) []Message {
	if action.Kind == riichi.Riichi {
		return []Message{{Type: "reach", Actor: new(v.Seat)}, fromMove(v.Seat, v.Turn, action)}
	}
	return []Message{fromMove(v.Seat, v.Turn, action)}
}

// moveTypes are the types of message, by riichi.ActionKind.
var moveTypes = [...]string{"none", "dahai", "dahai", "chi", "pon", "daiminkan", "kakan", "ankan", "hora", "hora", "ryukyoku"}

func fromMove(seat, from int, action riichi.Action) Message {
	m := Message{Type: moveTypes[action.Kind], Actor: &seat, Pai: tileNames[action.Tile]}
	switch action.Kind {
	case riichi.Pass:
		m.Actor, m.Pai = nil, ""
	case riichi.Discard, riichi.Riichi:
		m.Tsumogiri = new(action.Drawn)
	case riichi.Chi, riichi.Pon, riichi.OpenKan:
		m.Target, m.Consumed = &from, namesOf(action.FromHand())
	case riichi.AddedKan:
		m.Consumed = namesOf(without(action.Meld.Tiles(), action.Tile))
	case riichi.ConcealedKan:
		m.Pai, m.Consumed = "", namesOf(action.FromHand())
	case riichi.Ron, riichi.Tsumo:
		m.Target = &from
	case riichi.NineTerminals:
		m.Pai, m.Reason = "", mjainames.Reasons[riichi.AbortNineTerminals]
	}
	return m
}

// ToAction reads what a seat said: one message, or reach and then dahai. It
// refuses an action that the view does not allow. No message at all is a pass,
// and a wrong tsumogiri is put right.
func ToAction(v *riichi.View, said ...Message) (riichi.Action, error) {
	var action riichi.Action
	if len(said) == 0 {
		return action, v.Check(action)
	}
	declares := len(said) > 1 && said[0].Type == "reach"
	if declares {
		said = said[1:]
	}
	f := fields{Message: &said[0]}
	kind := slices.Index(moveTypes[:], f.Type)
	if action.Kind = riichi.ActionKind(kind); kind < 0 || declares && action.Kind != riichi.Discard {
		f.refuse("type")
	}
	if f.Actor != nil && *f.Actor != v.Seat && action.Kind != riichi.Pass {
		f.refuse("actor")
	}
	switch action.Kind {
	case riichi.Discard:
		if action.Tile, action.Drawn = f.pai(), f.isDrawn(); declares {
			action.Kind = riichi.Riichi
		}
		action = transcript.Likely(v, action)
	case riichi.Chi, riichi.Pon, riichi.OpenKan, riichi.AddedKan:
		action.Tile, action.Meld = f.pai(), f.meld()
	case riichi.ConcealedKan:
		action.Meld = f.meld()
	case riichi.Ron:
		if action.Tile = v.Tile; v.Turn == v.Seat {
			action.Kind = riichi.Tsumo
		}
	}
	if f.err != nil {
		return riichi.Action{}, f.err
	}
	return action, v.Check(action)
}
