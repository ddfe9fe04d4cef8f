package threat

import (
	"math"
	"testing"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

const riichiOnFourMan = "1 1z2z4z5z6z, 1 riichi 4m"

// busy has a riichi, a flush and a quiet hand.
var busy = scene{moves: "1 1z9p2s8m6z, 2 5m3s7m4s, 2 calls 234p, 2 6s, 3 2z9s1p8p3m, 1 riichi 4m, 2 2m, 3 7s"}

func TestGenbutsuAndPassedTilesNeverDealIn(t *testing.T) {
	table := scene{moves: riichiOnFourMan + ", 2 5p"}.read(t)
	for _, x := range []string{"4m", "1z", "5p", "0p"} {
		if chance, _ := risk(t, table, x); chance != 0 {
			t.Errorf("%s risks %v", x, chance)
		}
	}
	if o := table.Opponents[1]; o.Tenpai != 1 || o.Stance != Riichi {
		t.Errorf("riichi is read as %v, with tenpai %v", o.Stance, o.Tenpai)
	}
}

func TestSujiIsSafer(t *testing.T) {
	table := scene{moves: riichiOnFourMan + ", 2 2s8s2p"}.read(t)
	rising(t, table, "4m", "1m", "1p")
	rising(t, table, "7m", "7p")
	rising(t, table, "5s", "5p", "6p")
}

func TestWallsAreSafer(t *testing.T) {
	rising(t, scene{hand: "19m19s8888p19p123z", moves: riichiOnFourMan}.read(t), "9p", "9s")
	rising(t, scene{hand: "19m19s888p19p1234z", moves: riichiOnFourMan}.read(t), "9p", "9s")
}

func TestHonoursGetSaferAsTheyAreSeen(t *testing.T) {
	table := scene{moves: "2 5z5z5z6z6z, 1 1z2z4z9m, 1 riichi 4m"}.read(t)
	rising(t, table, "5z", "6z", "7z", "5s")
}

func TestWhatRaisesTheCost(t *testing.T) {
	later := riichiOnFourMan + ", 1 1z"
	south := riichi.Standing{Round: 2}
	_, plain := risk(t, scene{standing: south, moves: later}.read(t), "5p")
	for name, s := range map[string]scene{
		"dealer":  {standing: riichi.Standing{Round: 1}, moves: later},
		"ippatsu": {standing: south, moves: riichiOnFourMan},
		"dora":    {standing: south, moves: later, indicator: "4p"},
	} {
		if _, points := risk(t, s.read(t), "5p"); points < plain+1500 {
			t.Errorf("%s: %.0f, against %.0f", name, points, plain)
		}
	}
	if _, red := risk(t, scene{standing: south, moves: later}.read(t), "0p"); red < plain+1000 {
		t.Errorf("red five: %.0f, against %.0f", red, plain)
	}
	south.Honba = 2
	if _, points := risk(t, scene{standing: south, moves: later}.read(t), "5p"); math.Abs(points-plain-600) > 1e-6 {
		t.Errorf("two honba: %.0f, against %.0f", points, plain)
	}
}

func TestCallsAndTurnsSuggestTenpai(t *testing.T) {
	before := 0.0
	for _, moves := range []string{
		"1 1z2z",
		"1 1z2z9m1p8s2m3s",
		"1 1z2z9m1p8s2m, 1 calls 555z, 1 3s",
		"1 1z2z9m1p8s, 1 calls 345p, 1 2m, 1 calls 555z, 1 3s",
		"1 1z2z9m1p, 1 calls 678m, 1 8s, 1 calls 345p, 1 2m, 1 calls 555z, 1 3s",
	} {
		tenpai := scene{moves: moves}.read(t).Opponents[1].Tenpai
		if tenpai <= before {
			t.Errorf("%s: %.3f, after %.3f", moves, tenpai, before)
		}
		before = tenpai
	}
}

func TestAFlushIsRead(t *testing.T) {
	table := scene{moves: "1 5m3s7m4s6s, 1 calls 234p, 1 2m, 1 calls 789p, 1 1z"}.read(t)
	if o := table.Opponents[1]; o.Flush[tile.Pin] < 0.8 || o.Flush[tile.Man] != 0 || o.Points < 4000 {
		t.Errorf("flush %v, worth %.0f", o.Flush, o.Points)
	}
	rising(t, table, "6m", "6p")
}

func TestFourMeldsLeaveOnlyATanki(t *testing.T) {
	table := scene{hand: "19m6666p19s12467z", moves: "1 calls 123m, 1 1z, 1 calls 678m, 1 2z, 1 calls 345s, 1 4z, 1 calls 555z, 1 9p"}
	o := table.read(t).Opponents[1]
	if six := tile.NewKind(tile.Pin, 6); o.Tenpai != 1 || o.Waits[six] != 0 || o.Waits[six+1] == 0 {
		t.Errorf("tenpai %v, on 6p %v, on 7p %v", o.Tenpai, o.Waits[six], o.Waits[six+1])
	}
}

func TestHiddenTilesChangeNothing(t *testing.T) {
	a, b := busy, busy
	a.hidden, b.hidden = "234567m345p2277s", "667788p45678s33z"
	if *a.read(t) != *b.read(t) {
		t.Error("the reading depends on another seat's tiles")
	}
}

func TestRiskCombinesTheSeats(t *testing.T) {
	table, x := busy.read(t), tiles(t, "6p")[0]
	safe, wantLoss := 1.0, 0.0
	for seat := 1; seat < riichi.Seats; seat++ {
		chance, points := table.RiskTo(seat, x)
		safe, wantLoss = safe*(1-chance), wantLoss+chance*points
	}
	if chance, loss := table.Risk(x); chance < 0.05 || math.Abs(chance+safe-1) > 1e-9 || math.Abs(loss-wantLoss) > 1e-6 {
		t.Errorf("got %v and %v, want %v and %v", chance, loss, 1-safe, wantLoss)
	}
	if table.Opponents[0] != (Opponent{}) {
		t.Error("the seat is its own opponent")
	}
}

func TestSafety(t *testing.T) {
	table := scene{hand: "19m8888p222s9s123z", moves: "2 7z7z, " + riichiOnFourMan + ", 2 2p"}.read(t)
	for x, want := range map[string]string{
		"4m": "genbutsu", "2p": "genbutsu", "1m": "suji", "7m": "suji", "5p": "half_suji", "9p": "wall", "7p": "none",
		"1s": "one_chance", "3s": "none", "5m": "none", "7z": "honour",
	} {
		if got := table.Safety(1, tiles(t, x)[0].Kind()).Reason.String(); got != want {
			t.Errorf("%s is %s, want %s", x, got, want)
		}
	}
	if seen := table.Safety(1, tile.Red).Seen; seen != 2 {
		t.Errorf("%d red dragons seen, want 2", seen)
	}
}

func TestForecast(t *testing.T) {
	var calm, tense [12]Turn
	calmEnd := scene{moves: "1 1z2z, 2 9m1z, 3 4z9p"}.read(t).Forecast(calm[:])
	tenseEnd := scene{moves: riichiOnFourMan}.read(t).Forecast(tense[:])
	if calm[0].Ends > 0.02 || calm[11].Ends < 3*calm[0].Ends || calm[11].Risk < 3*calm[0].Risk {
		t.Errorf("a calm table goes from %+v to %+v", calm[0], calm[11])
	}
	if next := tense[0]; next.Ends < 0.05 || next.Risk < 0.05 || next.Pays < 1000 || next.Loss < 4000*next.Risk || next.Unsafe <= tense[11].Unsafe {
		t.Errorf("against riichi: %+v", next)
	}
	if tenseEnd[0] != 0 || tenseEnd[1] != 1 || calmEnd[1] < 0.2 || calmEnd[1] > 0.7 {
		t.Errorf("tenpai at the end: %v and %v", calmEnd, tenseEnd)
	}
}

func TestOffered(t *testing.T) {
	read := scene{moves: "0 4m, 1 1z", hidden: "4m"}.read(t)
	offered := func(x string, inRiichi bool) float64 { return read.Offered(tiles(t, x)[0].Kind(), inRiichi) }
	if offered("1p", false) <= offered("5p", false) || offered("5p", true) >= offered("5p", false) || offered("1m", true) <= offered("1p", true) {
		t.Errorf("1m, 1p and 5p in riichi: %v %v %v", offered("1m", true), offered("1p", true), offered("5p", true))
	}
}

func TestSoloGamesHaveNoThreat(t *testing.T) {
	for length, offered := range map[riichi.Length]float64{riichi.SoloAlone: 0, riichi.SoloSilent: 3} {
		table, turns := scene{rules: riichi.Rules{Length: length}, moves: "1 1z2z9m"}.read(t), []Turn{{Ends: 1}}
		atEnd := table.Forecast(turns)
		if chance, _ := table.Risk(tile.RedPin); chance != 0 || turns[0] != (Turn{}) || atEnd != [riichi.Seats]float64{} {
			t.Errorf("%v: risk %v, %+v, %v", length, chance, turns[0], atEnd)
		}
		if got := table.Offered(tile.East, false); got != offered {
			t.Errorf("%v: offered %v, want %v", length, got, offered)
		}
	}
}

func TestQuickExpIsCloseToExp(t *testing.T) {
	for x := -700.0; x <= 700; x += 0.0371 {
		if got, want := quickExp(x), math.Exp(x); math.Abs(got/want-1) > 1e-5 {
			t.Fatalf("at %v: got %v, want %v", x, got, want)
		}
	}
}

func TestNothingAllocates(t *testing.T) {
	view := busy.view(t)
	if n := testing.AllocsPerRun(5, func() {
		var turns [12]Turn
		table := Read(view)
		table.Forecast(turns[:])
		table.Risk(tile.RedPin)
		table.Offered(tile.East, true)
		table.Safety(1, tile.East)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkRead(b *testing.B) {
	view := busy.view(b)
	for b.Loop() {
		Read(view)
	}
}

func BenchmarkRisk(b *testing.B) {
	table := busy.read(b)
	for b.Loop() {
		table.Risk(tile.RedPin)
	}
}

func BenchmarkForecast(b *testing.B) {
	table, turns := busy.read(b), make([]Turn, 12)
	for b.Loop() {
		table.Forecast(turns)
	}
}
