package riichidrill

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

type marking struct {
	answer  string
	outcome string // right, wrong, or a refusal's code
	says    string
}

func checkMarks(t *testing.T, p position, cases []marking) {
	t.Helper()
	for _, c := range cases {
		v, err := Drills{}.Mark(t.Context(), must(p.write()), c.answer)
		outcome := map[bool]string{true: "right", false: "wrong"}[v.Correct]
		if err != nil {
			outcome = code(err)
		}
		if said := english(v.Reasons...); !strings.Contains(outcome, c.outcome) || !strings.Contains(said, c.says) {
			t.Errorf("%q is %s: %s\nwant %s: %s", c.answer, outcome, said, c.outcome, c.says)
		}
	}
}

func tiles(text string) []tile.Tile { return must(tile.Parse(text)) }

func TestDiscards(t *testing.T) {
	checkMarks(t, position{Drill: discardDrill, Hand: tiles("123456m2278p45s37z")}, []marking{
		{"3z", "right", "tied"}, {"Red Dragon", "right", ""}, {"中", "right", ""}, {"w", "right", ""}, {"Запад", "right", ""},
		{"discard west", "right", ""}, {"７ｐ", "wrong", "from 1-shanten to 2-shanten"}, {"9s", "not_held", ""}, {"37z", "no_tile", ""},
		{strings.Repeat("1", 2000), "long_answer", ""},
	})
}

func TestWaits(t *testing.T) {
	checkMarks(t, position{Drill: waitsDrill, Hand: tiles("23456p111m789s11z")}, []marking{
		{"147p", "right", "Copies left: 11"}, {"7p, 4p and 1p", "right", ""}, {"1-4-7p", "right", ""}, {"1p/4p/7p", "right", ""},
		{"14p", "wrong", "You missed 7p, which makes 234p + 567p"}, {"147p east", "wrong", "East does not win"},
	})
	checkMarks(t, position{Drill: waitsDrill, Hand: tiles("1112345678999m")}, []marking{{"123456789m", "right", ""}, {"12345678m", "wrong", "9m"}})
	checkMarks(t, position{Drill: waitsDrill, Hand: tiles("111123m456p789s1z")}, []marking{{"1z", "right", ""}, {"1m", "wrong", "all four"}})
}

func TestShanten(t *testing.T) {
	checkMarks(t, position{Drill: shantenDrill, Hand: tiles("12345m2378p4589s")}, []marking{
		{"3", "right", "8 − 2×1 − 3 − 0 = 3"}, {"3-shanten", "right", ""}, {"三向聴", "right", ""}, {"1", "wrong", "pair"},
		{"Tenpai", "wrong", ""}, {"4", "wrong", "123m"}, {"soon", "no_shanten", ""}, {"-1", "no_shanten", ""},
	})
	checkMarks(t, position{Drill: shantenDrill, Hand: tiles("1199m2288p33s135z")}, []marking{{"1", "right", "6 − 5 = 1"}, {"3", "wrong", "four sets and a pair"}})
	checkMarks(t, position{Drill: shantenDrill, Hand: tiles("159m19p19s112345z")}, []marking{{"1", "right", "13 − 11 − 1 = 1"}})
}

// The sum that explains a shanten may fall short of it only where four copies are in play.
func TestTheShantenSumIsTheShanten(t *testing.T) {
	random := seeded(1)
	for i := range 800 {
		pool := slices.DeleteFunc(riichi.ShuffledWall(riichi.Rules{}, random)[:], func(t tile.Tile) bool { return int(t.Kind().Suit()) > i%4 })
		d := must(solveShanten(pool[:13]))
		counts := must(tile.Count(d.hand))
		if len(d.working()) > 1 && d.advice.Form == riichicoach.Standard && (d.byBlocks() > d.advice.Shanten || !slices.Contains(counts[:], 4)) {
			t.Fatalf("%v is %d-shanten, and its blocks count to %d", counts, d.advice.Shanten, d.byBlocks())
		}
	}
}

func TestScores(t *testing.T) {
	hand := func(winds, dora string, tsumo bool, honba int) position {
		return position{Drill: scoreDrill, Win: &win{
			Concealed: tiles("234m345678p22s56s7s"), Winds: tiles(winds), Dora: tiles(dora), Ura: tiles("1z"), Flags: "riichi", Tsumo: tsumo, Honba: honba,
		}}
	}
	checkMarks(t, hand("21z", "2z", false, 0), []marking{
		{"3 30 3900", "right", "30 × 32 = 960"}, {"3 han 30 fu 3,900", "right", ""}, {"３０符３翻　３９００点", "right", ""}, {"3 30 3 900", "right", ""},
		{"3,30,3900", "right", ""}, {"2 30 2000", "wrong", "Pinfu 1"}, {"2 30 2000", "wrong", "do follow"}, {"3 40 3900", "wrong", "30 fu, not 40"},
		{"3 30 4000", "wrong", "3900, not 4000"}, {"3 30 3900 all", "wrong", ""}, {"3 3900", "no_fu", ""}, {"3 0 3900", "no_fu", ""},
		{"5 8000", "wrong", ""}, {"3900", "no_score", ""}, {"3 30", "no_score", ""}, {"3 30 3.9k", "no_score", ""}, {"mangan", "no_score", ""},
	})
	checkMarks(t, hand("21z", "2z", true, 0), []marking{
		{"4 20 1300/2600", "right", "5,200 in all"}, {"4 20 2600-1300", "right", ""}, {"4 20 1,300 2,600", "right", ""}, {"4 20 5200", "right", ""},
		{"4 20 1300 1300 2600", "right", ""}, {"4 20 1300", "wrong", ""}, {"4 20 2600 all", "wrong", ""},
	})
	checkMarks(t, hand("11z", "2z", true, 1), []marking{
		{"4 20 2700 all", "right", "honba"}, {"4 20 2700オール", "right", ""}, {"4 20 2700x3", "right", ""}, {"4 20 2700", "right", ""},
		{"4 20 8100", "right", ""}, {"4 20 8100 all", "wrong", ""}, {"4 20 2600 all", "wrong", ""},
	})
	checkMarks(t, hand("21z", "1s", true, 0), []marking{
		{"6 12000", "right", "Haneman"}, {"6 12,000", "right", ""}, {"6 0 12 000", "right", ""}, {"6 30 3000/6000", "right", ""}, {"6 3000/6000", "right", ""},
		{"7 12000", "wrong", "6 han, not 7"},
	})
}

func FuzzReadScore(f *testing.F) {
	for _, text := range []string{"3 30 3900", "6 12,000", "30符3翻 1000/2000", "2 40 1300 all"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := readScore(text)
		if err == nil && (len(d.shares) == 0 || len(d.shares) > 2 || d.each && len(d.shares) != 1) || err != nil && code(err) != "no_score" {
			t.Fatalf("%q was read as %+v, %v", text, d, err)
		}
	})
}

func TestMovesAsPeopleTypeThem(t *testing.T) {
	one := func(name string) tile.Tile { return tiles(name)[0] }
	call := func(kind riichi.ActionKind, meld string) riichi.Action {
		return riichi.Action{Kind: kind, Tile: one("4m"), Meld: must(tile.ParseMelds(meld))[0]}
	}
	turn := []riichi.Action{
		{Kind: riichi.Discard, Tile: one("0p")}, {Kind: riichi.Discard, Tile: one("7z")}, {Kind: riichi.Riichi, Tile: one("0p")},
		{Kind: riichi.Riichi, Tile: one("7z")}, {Kind: riichi.Tsumo},
	}
	claim := []riichi.Action{call(riichi.Chi, "234m"), call(riichi.Chi, "345m"), call(riichi.Chi, "340m"), call(riichi.Pon, "444m"), {Kind: riichi.Pass}}
	check := func(actions []riichi.Action, cases map[string]string) {
		for text, want := range cases {
			action, err := readMove(text, actions, tiles("0p7z"))
			if got := spell(action); err == nil && got != want || err != nil && code(err) != want {
				t.Errorf("%q is %q, %v; want %s", text, got, err, want)
			}
		}
	}
	check(turn, map[string]string{
		"5p": "0p", "red 5p": "0p", "red dragon": "7z", "discard 7z": "7z", "riichi 5p": "riichi 0p", "r 7z": "riichi 7z", "中リーチ": "riichi 7z",
		"riichi on red dragon": "riichi 7z", "win": "tsumo", "цумо": "tsumo", "riichi": "no_move", "pon": "no_move", "1m": "not_held", "what": "no_move",
	})
	check(claim, map[string]string{
		"chi 23m": "chi 234m", "chi 345m": "chi 345m", "chi 30m": "chi 340m", "ポン": "pon 444m", "skip": "pass", "chi": "no_move", "4m": "no_move",
	})
}

func TestOnlyTilesThatCannotDealInTieWithGenbutsu(t *testing.T) {
	for seed := range uint64(20) {
		p := must(Drills{}.Draw(t.Context(), seeded(seed), drill.Request{Drill: safeDrill, Options: map[string]string{"level": easy}}))
		s := must(solveSafety(must(read(p)).Table))
		player := s.view.Known.Players[s.against]
		for _, r := range s.risks {
			if certain := (player.Discarded | player.Passed).Has(kindNamed(r.Tile)); certain && !r.Right || r.Right && r.Chance > 0 {
				t.Errorf("seed %d: %+v, genbutsu %v", seed, r, certain)
			}
		}
	}
}
