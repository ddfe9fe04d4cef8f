package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAGuestIsHiddenFromTheOwner(t *testing.T) {
	s, owner := openProfile(t)
	ctx, secret := t.Context(), HashSecret("one")
	stranger := must(s.Guest(ctx, secret))
	if err := saveLargeGame(stranger, "lost"); refusalCode(err) != "hosting.stranger" || stranger.Key() != "" {
		t.Errorf("a stranger with the key %q saved: %v", stranger.Key(), err)
	}
	guest := must(s.AddGuest(secret))
	check(saveLargeGame(guest, "g"))
	if must(s.AddGuest(secret)) != guest || must(s.Guest(ctx, secret)) != guest || !must(s.Guest(ctx, HashSecret("two"))).IsStranger() {
		t.Error("a secret and its profile do not go together")
	}
	if _, err := owner.Game(ctx, "g"); err == nil || !slices.Equal(must(s.Profiles(ctx)), []ProfileSums{{}}) {
		t.Errorf("the owner has %v", must(s.Profiles(ctx)))
	}
	check(s.Snapshot(ctx, func(r Record) error {
		if r.Profile == nil || r.Profile.Name != "" {
			t.Errorf("a backup holds %+v", r)
		}
		return nil
	}))
	large := map[string]json.RawMessage{}
	for i := range 9 {
		large[fmt.Sprint(i)] = []byte(`"` + strings.Repeat("x", 8000) + `"`)
	}
	if check(owner.Choose(large)); refusalCode(guest.Choose(large)) != "hosting.large_settings" {
		t.Error("a guest's settings have no limit")
	}
}

func unseenFor(p Profile, time Time) {
	check(p.store.exec(`UPDATE guests SET seen = ? WHERE profile = ?`, Now()-time, p.id))
}

func TestGuestsGiveWayOnlyOnceUnseen(t *testing.T) {
	s := must(InMemory())
	defer func() { check(s.Close()) }()
	add := func(n int) (Profile, error) { return s.AddGuest(HashSecret(fmt.Sprint(n))) }
	var guests []Profile
	for n := range mostGuests {
		guests = append(guests, must(add(n)))
	}
	check(saveLargeGame(guests[0], "g"))
	check(saveLargeGame(guests[1], "g"))
	unseenFor(guests[0], 6*day)
	unseenFor(guests[1], 8*day)
	unseenFor(guests[2], 2*day)
	for n, gone := range []Profile{guests[2], guests[1]} {
		if must(add(-1 - n)); must(s.ProfileByKey(t.Context(), gone.Key())).Store() != nil {
			t.Errorf("guest %d did not give way", gone.id)
		}
	}
	if p, err := add(-3); refusalCode(err) != "hosting.many_guests" || !p.IsStranger() {
		t.Errorf("one too many: %v", err)
	}
}

func TestTidyingKeepsAGuestsLatest(t *testing.T) {
	s, owner := openProfile(t)
	ctx := t.Context()
	guest, gone, back := must(s.AddGuest(Secret{1})), must(s.AddGuest(Secret{2})), must(s.AddGuest(Secret{3}))
	for _, p := range []Profile{owner, guest} {
		for n := range Time(3) {
			check(p.Save(Game{ID: fmt.Sprint(n), Kind: "riichi", Began: n}, Round{Number: 1, Events: strings.Repeat("x", guestGameBytes*2/5)}))
		}
		check(s.exec(`WITH RECURSIVE n (at) AS (SELECT 1 UNION ALL SELECT at + 1 FROM n WHERE at < ?)
			INSERT INTO answers SELECT ?, 'riichi', at, '', '', '', '', 0, 0 FROM n`, guestAnswers+5, p.id))
	}
	unseenFor(gone, 91*day)
	unseenFor(back, 91*day)
	must(s.Guest(ctx, Secret{3}))
	check(s.TidyGuests(ctx))
	held := func(p Profile) string {
		games, answers := must(p.Games(ctx, "riichi", "", 9)), must(p.LatestAnswers(ctx, "riichi", 2*guestAnswers))
		return fmt.Sprintf("games from %s, answers from %d", games[len(games)-1].ID, answers[len(answers)-1].At)
	}
	if held(owner) != "games from 0, answers from 1" || held(guest) != "games from 1, answers from 6" {
		t.Errorf("the owner has %s, and the guest %s", held(owner), held(guest))
	}
	if !must(s.Guest(ctx, Secret{2})).IsStranger() || must(s.Guest(ctx, Secret{3})).IsStranger() {
		t.Error("the wrong guest went")
	}
}
