package app

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/table"
)

// coachedHand seats two people and two bots. The dealer declares riichi on the hand given, the key deals the
// bots theirs, and everybody discards each draw. It returns all that the coach told the second person.
func coachedHand(t *testing.T, dealer, dora string, key byte) (told []string) {
	position := sure(readSetUp(Query{"hand0": dealer, "hand1": "2468m13779p468s1z", "dora": dora, "draws": "7z 1s 9s 6z  9m 5p 2z 7p  4z 3m 3z 1z  5z 2s"}))
	tables := NewTables(nil, nil)
	defer tables.Close()
	tables.host.Make = func(_ map[string]string, link *table.Link) (table.Game, error) {
		return games.NewRiichi(tables.venue(link), games.RiichiSetup{People: 2, Levels: sure(readLevels("passive")), Key: [32]byte{key}, Position: position})
	}
	opened := sure(tables.Open(t.Context(), store.Profile{}, riichiQuery(nil)))
	join := func(name string) sitter {
		seat, _, err := Join(opened, store.Profile{}, name)
		return sitter{t, sure(seat, err)}
	}
	other, me := join("Ana"), join("Mei")
	sure(0, other.Start())
	other.play("riichi 7z")
	for me.view().Drawn != "2s" {
		if len(me.State().Actions) == 0 {
			other.idle()
			continue
		}
		told = append(told, jsonOf(sure(Coach(t.Context(), me.Seat, nil))))
		me.idle()
	}
	last := sure(Coach(t.Context(), me.Seat, nil)).(RiichiCoaching)
	if len(told) < 4 || last.Now == nil || last.Last == nil || last.Now.Options[len(last.Now.Options)-1].Parts.Risk == 0 {
		t.Fatalf("after %d answers the coach weighs no danger: %s", len(told), jsonOf(last))
	}
	return append(told, jsonOf(last))
}

func TestTheCoachAtASharedTableDoesNotKnowTheHiddenTiles(t *testing.T) {
	const waitsOn8m, waitsOn4s = "111m234p567s999p8m", "567m111p678p2235s"
	first := coachedHand(t, waitsOn8m, "4z", 0)
	// The last of these could have won on a discard, and passed.
	for key, dealer := range []string{waitsOn8m, waitsOn4s, "567m111p678p2278s"} {
		if told := coachedHand(t, dealer, "4z", byte(key+1)); !slices.Equal(told, first) {
			t.Errorf("the coach tells %s from %s:\n%s\n%s", dealer, waitsOn8m, told, first)
		}
	}
	if slices.Equal(coachedHand(t, waitsOn8m, "3m", 0), first) {
		t.Error("another dora changes no answer, so the answers show nothing")
	}
}
