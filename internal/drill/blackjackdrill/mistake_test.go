package blackjackdrill

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/history"
)

// eachDecision plays at random, at two seats and often short of chips, and splits whenever it can.
func eachDecision(t *testing.T, random *rand.Rand, rules blackjack.Rules, n int, visit func(blackjack.View)) {
	game := must(blackjack.NewGame(rules, 2, random))(t)
	for n > 0 {
		view := game.View()
		if view.Turn == nil {
			bet := blackjack.Bet{Stake: blackjack.Chip, Reserve: blackjack.Money(random.IntN(5)) * blackjack.Chip}
			must(game.Deal(bet, bet))(t)
			continue
		}
		actions := view.Actions(view.Turn.Seat)
		if len(actions) > 1 {
			visit(view)
			n--
		}
		if slices.Contains(actions, blackjack.Split) {
			actions = []blackjack.Action{blackjack.Split}
		}
		must(game.Act(view.Turn.Seat, actions[random.IntN(len(actions))]))(t)
	}
}

func mistakeAt(t *testing.T, view blackjack.View, basis blackjackcoach.Basis) drill.Mistake {
	return must(Mistake(history.BlackjackHeader{}, history.BlackjackRound{Basis: string(basis), Count: "zen"}, history.BlackjackDecision{View: view}))(t)
}

func TestAMistakeKeepsTheCoachsAnswersHoweverItIsVaried(t *testing.T) {
	random, zen, asked, recomposed := seeded(11), must(parseSystem("zen"))(t), 0, 0
	for _, game := range []string{
		"rules=single-deck resplit_aces=true penetration=0.9", "decks=1 surrender=early natural=ace-jack tens=2 max_hands=2", "rules=five-card", "rules=duel",
	} {
		rules := must(setUp(basicStrategy, optionsOf(game)))(t).rules
		for _, basis := range []blackjackcoach.Basis{blackjackcoach.FreshShoe, blackjackcoach.RealShoe, blackjackcoach.CountedShoe} {
			eachDecision(t, random, rules, 60, func(view blackjack.View) {
				var want []string
				for _, option := range must(blackjackcoach.Advise(&view, blackjackcoach.Dealer, basis, zen))(t).Options {
					if option.Grade == coach.Best || option.Grade == coach.Fine {
						want = append(want, string(option.Action))
					}
				}
				slices.Sort(want)
				text := mistakeAt(t, view, basis).Position
				varied := must(Drills{}.Vary(t.Context(), random, text))(t)
				topic, spot := Classify(&view)
				for _, text := range []drill.Position{text, varied} {
					right, question := mark(t, text, "").Right, must(Drills{}.Ask(t.Context(), text))(t)
					if slices.Sort(right); !slices.Equal(right, want) || question.Topic != topic || question.Spot != spot ||
						len(question.Choices) != len(view.Actions(view.Turn.Seat)) {
						t.Fatalf("%s asks %s and passes %v; the coach at %s passed %v", text, question.Spot, right, spot, want)
					}
				}
				if asked++; !slices.Equal(valuesIn(t, text), valuesIn(t, varied)) {
					recomposed++
				}
			})
		}
	}
	if recomposed < asked/3 {
		t.Errorf("only %d of %d hands came back with other cards", recomposed, asked)
	}
}

func valuesIn(t *testing.T, text drill.Position) (values []int) {
	for _, card := range must(read(text))(t).Hand.Cards {
		values = append(values, card.Value())
	}
	slices.Sort(values)
	return values
}

// dealt is the first decision of a round that begins with these cards: the player's, the up card, the player's, the hole card.
func dealt(t *testing.T, options, cards string) blackjack.View {
	game := must(blackjack.NewGame(must(setUp(basicStrategy, optionsOf(options)))(t).rules, 1, seeded(12)))(t)
	if err := game.Stack(must(blackjack.ParseCards(cards))(t)); err != nil {
		t.Fatal(err)
	}
	must(game.Deal(blackjack.Bet{Stake: blackjack.Chip, Reserve: blackjack.Chip}))(t)
	return game.View()
}

func TestTheSameMistakeHasOneKey(t *testing.T) {
	key := func(options, cards string, basis blackjackcoach.Basis) string {
		return mistakeAt(t, dealt(t, options, cards), basis).Key
	}
	first := key("", "Ks Td 6h 7c", "")
	if again := key("", "7d Qc 9d 2c", blackjackcoach.FreshShoe); again != first {
		t.Errorf("%q and %q", first, again)
	}
	for _, other := range []string{key("decks=8", "K T 6 7", ""), key("", "K 9 6 7", ""), key("", "K T 6 7", blackjackcoach.RealShoe)} {
		if other == first {
			t.Errorf("another mistake is also %q", first)
		}
	}
}

func TestClassify(t *testing.T) {
	for _, c := range []struct{ options, cards, topic, spot string }{
		{"", "K 4 2 9", stiffWeak, "hard/12/4"},
		{"", "K 7 6 9", stiffStrong, "hard/16/7"},
		{"", "K Q 6 9", surrender, "hard/16/T"},
		{"surrender=none", "K Q 6 9", stiffStrong, "hard/16/T"},
		{"surrender=early", "8 Q 8 9", surrender, "pair/8/T"},
		{"", "5 9 6 9", hardDoubles, "hard/11/9"},
		{"", "K 6 J 9", pairs, "pair/T/6"},
		{"rules=pocket", "K 6 J 9", madeHands, "hard/20/6"},
		{"rules=five-card", "4 J 4 9", lowTotals, "hard/8/J"},
		{"", "A 9 7 9", softHands, "soft/18/9"},
		{"", "9 A 7 9", insurance, insurance},
	} {
		if topic, spot := Classify(new(dealt(t, c.options, c.cards))); topic != c.topic || spot != c.spot {
			t.Errorf("%v: %s, %s", c, topic, spot)
		}
	}
}
