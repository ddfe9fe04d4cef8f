package tui

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/locale"
)

func atRiichi(t *testing.T, language locale.Language, query app.Query) (player, *riichiGame) {
	query["game"] = "riichi"
	pen := ink.Pen{Language: language, Colour: language != "ko"}
	r := newRiichi(pen, RiichiOptions{Coach: coach.After, Basis: "tiles", Speed: slices.Index(Speeds, "instant")})
	r.sit(open(t, query))
	p := player{t, &window{Pen: pen, game: r, width: leastWidth, height: leastHeight}}
	p.wait()
	return p, r
}

// play makes a move by the keys that a person would press.
func (p player) play(r *riichiGame, action tablecoach.Action) {
	p.Helper()
	decision := r.seat.State().Decision
	if i := slices.IndexFunc(calls, func(c call) bool { return slices.Contains(c.kinds, action.Kind) }); i >= 0 {
		p.keys(calls[i].key)
	}
	if r.choices != nil {
		p.keys(strconv.Itoa(1 + slices.Index(r.choices, action)))
	} else if action.Kind == "discard" || action.Kind == "riichi" {
		for r.cursor = 0; r.pointed() != action; {
			r.cursor++
		}
		p.keys("enter")
	}
	if r.doubt != nil {
		p.keys("y")
	}
	if r.seat.State().Decision == decision {
		p.Fatalf("%v was not played:\n%s", action, p.look())
	}
}

// Each game is played once, and looked at in every language wherever it waits for a key.
func TestWholeRiichiGamesFitInEveryLanguage(t *testing.T) {
	for length, mode := range map[string]coach.Mode{"east": coach.After, "solo": coach.After, "solo-silent": coach.Always} {
		t.Run(length, func(t *testing.T) {
			t.Parallel()
			p, r := atRiichi(t, "ko", app.Query{"length": length, "bots": "efficient", "seed": "4"})
			r.Coach, r.Speed = mode, 0
			lookInEach := func() {
				for _, language := range locale.Languages() {
					p.Language, r.Language = language, language
					if picture := p.look(); !r.ended() && strings.Contains(picture, "…") && !p.helping {
						t.Fatalf("something is cut:\n%s", picture)
					}
				}
			}
			p.keys("tab")
			lookInEach()
			p.keys("x")
			for lookInEach(); r.View.Phase != "over" && r.comparison == nil; lookInEach() {
				if r.ended() {
					p.keys("v", "v", "pgdown", "enter")
					r.Coach = map[coach.Mode]coach.Mode{coach.After: coach.Always, coach.Always: coach.After}[r.Coach]
					r.Speed = slices.Index(Speeds, "instant")
				} else {
					p.play(r, r.coaching.Now.Options[0].Action)
				}
			}
			for _, size := range [][2]int{{100, 30}, {118, 24}, {200, 60}} {
				p.width, p.height = size[0], size[1]
				p.keys("v", "v")
			}
		})
	}
}

func TestACrowdedTableKeepsEveryTile(t *testing.T) {
	for _, language := range locale.Languages() {
		p, r := atRiichi(t, language, app.Query{"seed": "1"})
		r.View.Hand, r.View.Drawn, r.cursor, r.View.Honba, r.View.Sticks = []string{"1m"}, "2m", 0, 12, 10
		r.View.Dora, r.View.Indicators = slices.Repeat([]string{"9p"}, 5), slices.Repeat([]string{"8p"}, 5)
		for seat := range r.View.Players {
			player := &r.View.Players[seat]
			player.Score, player.Riichi = -100_000, true
			player.River = slices.Repeat([]games.RiichiRiverTile{{Tile: "7s"}}, 26)
			player.Melds = slices.Repeat([]games.RiichiMeld{{From: (seat + 1) % 4, Tiles: []string{"6z", "6z", "6z", "6z"}}}, 4)
		}
		if picture := p.look(); strings.Count(picture, "7s") != 4*26 || strings.Count(picture, "發發發發>") != 16 || strings.Contains(picture, "…") {
			t.Errorf("tiles are missing:\n%s", picture)
		}
	}
}

func TestAHandWithoutAYakuIsToldWhyAndWinsWithRiichi(t *testing.T) {
	p, _ := atRiichi(t, "en", app.Query{"seed": "1", "bots": "passive", "hand0": "123m456p78913s99m", "dora": "1z", "draws": "7z2s6z5z4z3z2s"})
	p.sees("Without 中 → [No yaku] Waits: 2s×4", "[R] Riichi")
	p.keys("d")
	p.sees("Why you cannot", "yaku")
	p.keys("r", "enter")
	p.sees("[W] Ron!")
	p.keys("s")
	p.sees("You can win on this tile")
	p.keys("esc", "w")
	p.sees("Ron! You win", "Riichi", "Closed wait", "The discarder pays", "Dealt in: Across")
	p.keys("u", "u")
	p.sees("Move taken back", "[R] Riichi")
}

func TestSeveralChiAreAChoiceAndANoYakuCallIsQueried(t *testing.T) {
	p, r := atRiichi(t, "en", app.Query{"seed": "1", "bots": "passive", "hand0": "2356m99m123p789s4z", "dora": "1z", "draws": "7z6z6z4m"})
	p.keys("d")
	p.sees("Left: 4m", "[C] Chi 234m/345m/456m")
	p.keys("c")
	p.sees("[1] 234m", "[3] 456m")
	if p.keys("2"); len(r.View.Players[0].Melds) != 0 {
		t.Fatal("the call was made without a warning")
	}
	p.sees("Before you do", "[Y] Chi 345m anyway")
	p.keys("y")
	p.sees("345m<")
}

func TestAWrongKeyLeavesTheAdviceInView(t *testing.T) {
	p, _ := atRiichi(t, "en", app.Query{"seed": "1", "bots": "passive", "hand0": "2356m99m123p789s4z", "dora": "1z", "draws": "7z6z6z4m"})
	p.keys("d", "?", "enter")
	p.sees("It is not your turn to discard", "Best: Skip")
}

func TestAnHonourIsNamedUnlessItsFaceIsItsName(t *testing.T) {
	query := app.Query{"seed": "1", "bots": "passive", "hand0": "2356m99m123p789s4z", "dora": "1z", "draws": "7z"}
	p, _ := atRiichi(t, "en", query)
	p.sees("中 Red dragon")
	p, _ = atRiichi(t, "ja", query)
	table := p.look()
	if p.keys("tab"); strings.Contains(table+p.look(), "中 中") {
		t.Errorf("the red dragon is named by its own face:\n%s\n%s", table, p.look())
	}
}
