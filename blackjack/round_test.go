package blackjack

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// rulesOf reads a preset followed by key=value switches.
func rulesOf(t testing.TB, text string) Rules {
	t.Helper()
	words := strings.Fields(text)
	rules, err := Preset(words[0])
	for _, word := range words[1:] {
		if key, value, _ := strings.Cut(word, "="); err == nil {
			err = rules.Set(key, value)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func cardsOf(t testing.TB, text string) Hand {
	t.Helper()
	cards, err := ParseCards(text)
	if err != nil {
		t.Fatal(err)
	}
	return cards
}

// play deals a stacked round and makes the moves, each for the seat whose turn it is.
func play(t *testing.T, rules, stack, moves string, bets ...Bet) *Game {
	t.Helper()
	if bets == nil {
		bets = []Bet{{Stake: Chip, Reserve: 100 * Chip}}
	}
	game, err := NewGame(rulesOf(t, rules), len(bets), rand.NewPCG(1, 2))
	if err == nil {
		err = game.Stack(cardsOf(t, stack))
	}
	if err == nil {
		_, err = game.Deal(bets...)
	}
	for move := range strings.FieldsSeq(moves) {
		if err == nil && game.view.Turn == nil {
			t.Fatalf("the round ended before %q", move)
		}
		if err == nil {
			_, err = game.Act(game.view.Turn.Seat, Action(move))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func ending(view View) string {
	var parts []string
	for _, seat := range view.Seats {
		for _, hand := range seat.Hands {
			total, _ := hand.Cards.Total()
			parts = append(parts, fmt.Sprintf("%d %s", total, hand.Outcome))
		}
		parts = append(parts, "net "+seat.Net().String())
	}
	total, _ := view.Dealer.Total()
	return fmt.Sprintf("%s; dealer %d", strings.Join(parts, ", "), total)
}

func TestRounds(t *testing.T) {
	for _, c := range []struct{ name, rules, stack, moves, want string }{
		{"a natural pays 3:2 and the dealer draws nothing", "vegas", "A,5,K,9", "", "21 blackjack, net 1.5; dealer 14"},
		{"6:5 loses nothing to rounding", "vegas blackjack_pays=6:5", "A,9,K,9", "", "21 blackjack, net 1.2; dealer 18"},
		{"two naturals push", "vegas", "A,T,K,A", "", "21 push, net 0; dealer 21"},
		{"an insured natural is even money against a natural", "vegas", "A,A,K,K", "insure", "21 push, net 1; dealer 21"},
		{"and against none", "vegas", "A,A,K,9", "insure", "21 blackjack, net 1; dealer 20"},
		{"insurance pays 2:1", "vegas", "T,A,9,K", "insure", "19 dealer-blackjack, net 0; dealer 21"},
		{"lost insurance stays lost", "vegas", "T,A,K,8", "insure stand", "20 win, net 0.5; dealer 19"},
		{"the peek ends the round", "vegas", "5,T,6,A", "", "11 dealer-blackjack, net -1; dealer 21"},
		{"a hand stands by itself on 21", "vegas", "5,9,6,9,T", "hit", "21 win, net 1; dealer 18"},
		{"the dealer does not draw against a bust", "vegas", "T,6,6,6,K", "hit", "26 bust, net -1; dealer 12"},
		{"the dealer stands on soft 17", "vegas", "T,6,8,A", "stand", "18 win, net 1; dealer 17"},
		{"or hits it", "downtown", "T,6,8,A,4", "stand", "18 lose, net -1; dealer 21"},
		{"a double takes one card", "vegas", "5,6,4,T,2,K", "double", "11 dealer-bust, net 2; dealer 26"},
		{"the first split hand is played out first", "vegas", "8,7,8,T,3,T,9", "split hit stand", "21 win, 17 push, net 1; dealer 17"},
		{"split aces get one card, and 21 is no natural", "vegas", "A,6,A,T,K,A,5", "split", "21 push, 12 lose, net -1; dealer 21"},
		{"aces resplit", "vegas resplit_aces=yes", "A,7,A,T,A,9,8,7", "split split", "20 win, 19 win, 18 win, net 3; dealer 17"},
		{"or stay as they are", "vegas resplit_aces=yes", "A,7,A,T,A,9", "split stand", "12 lose, 20 win, net 0; dealer 17"},
		{"split aces play on", "vegas hit_split_aces=yes", "A,7,A,T,2,7,5,4", "split hit stand double", "20 win, 20 win, net 3; dealer 17"},
		{"any two tens are a pair", "vegas", "K,7,J,T,Q,9", "split stand stand", "20 win, 19 win, net 2; dealer 17"},
		{"late surrender", "vegas", "T,T,6,9", "surrender", "16 surrender, net -0.5; dealer 19"},
		{"saves nothing from a natural", "european surrender=late", "T,T,6,A", "surrender", "16 dealer-blackjack, net -1; dealer 21"},
		{"early surrender comes before the peek", "vegas surrender=early", "T,A,6,K", "decline surrender", "16 surrender, net -0.5; dealer 21"},
		{"and can be declined", "vegas surrender=early", "T,T,6,A", "decline", "16 dealer-blackjack, net -1; dealer 21"},
		{"and needs no peek", "european surrender=early", "T,T,6,A", "surrender", "16 surrender, net -0.5; dealer 21"},
		{"without a peek a natural takes the double", "european", "6,T,5,A,T", "double", "21 dealer-blackjack, net -2; dealer 21"},
		{"and the split", "european", "8,T,8,A,T,T", "split stand stand", "18 dealer-blackjack, 18 dealer-blackjack, net -2; dealer 21"},
		{"and insurance is settled last", "european", "T,A,6,K,T", "insure hit", "26 bust, net 0; dealer 21"},
		{"a charlie beats 21", "vegas charlie=5", "2,T,2,5,2,3,3,6", "hit hit hit", "12 win, net 1; dealer 15"},
		{"but not a natural", "european charlie=5", "2,T,2,A,2,3,3", "hit hit hit", "12 dealer-blackjack, net -1; dealer 21"},
		{"endless gives tied naturals to the dealer", "endless", "A,A,T,T", "", "21 dealer-blackjack, net -1; dealer 21"},
		{"pocket knows no natural", "pocket", "A,7,K,7,7", "", "21 push, net 0; dealer 21"},
		{"in a duel two busts draw", "duel", "T,K,6,6,7,6", "hit", "23 push, net 0; dealer 22"},
		{"and one loses", "duel", "T,K,6,7,7", "hit", "23 bust, net -1; dealer 17"},
		{"five-card needs the jack", "five-card", "A,A,K,J", "", "21 dealer-blackjack, net -1; dealer 21"},
		{"and gives ties to the player", "five-card", "A,A,J,J", "", "21 blackjack, net 1; dealer 21"},
		{"the card limit stops the dealer", "five-card", "T,2,5,2,3,3,4", "stand", "15 win, net 1; dealer 14"},
		{"and the player, who wins nothing by it", "five-card", "2,T,2,7,3,3,4", "hit hit hit", "14 lose, net -1; dealer 17"},
		{"a Spanish deck gives a court card for T", "vegas tens=3", "T,7,T,T", "stand", "20 win, net 1; dealer 17"},
	} {
		t.Run(c.name, func(t *testing.T) {
			view := play(t, c.rules, c.stack, c.moves).View()
			if got := ending(view); got != c.want || view.Phase != Settled {
				t.Errorf("got %q in phase %s, want %q", got, view.Phase, c.want)
			}
		})
	}
}

func TestWhatIsAllowed(t *testing.T) {
	for _, c := range []struct{ rules, stack, moves, want string }{
		{"vegas", "8,6,8,T", "", "hit stand double split surrender"},
		{"vegas", "2,6,3,T,4", "hit", "hit stand"},
		{"vegas", "8,6,8,T,8", "split", "hit stand double split"},
		{"vegas max_hands=2 das=no", "8,6,8,T,8", "split", "hit stand"},
		{"vegas", "8,A,8,5", "", "insure decline"},
		{"vegas natural=none", "8,A,7,5", "", "hit stand double surrender"},
		{"vegas surrender=early", "8,T,7,5", "", "surrender decline"},
		{"vegas surrender=early", "8,T,7,5", "decline", "hit stand double"},
		{"vegas surrender=early", "8,9,7,5", "", "hit stand double surrender"},
		{"vegas resplit_aces=yes", "A,6,A,T,A", "split", "stand split"},
		{"european", "5,6,4,T", "", "hit stand double"},
		{"european", "A,6,8,T", "", "hit stand"},
		{"european double=10-11", "5,6,4,T", "", "hit stand"},
		{"european", "4,6,4,T,4", "split", "hit stand"},
		{"pocket", "5,6,5,T", "", "hit stand"},
	} {
		view := play(t, c.rules, c.stack, c.moves).View()
		if got := strings.Trim(fmt.Sprint(view.Actions(0)), "[]"); got != c.want {
			t.Errorf("%s, %s after %q: may %s, want %s", c.rules, c.stack, c.moves, got, c.want)
		}
	}
}

func TestASeatWithoutChipsCannotAddToItsBet(t *testing.T) {
	view := play(t, "vegas", "8,A,8,5", "", Bet{Stake: 10 * Chip, Reserve: 4 * Chip}).View()
	if got := view.Actions(0); !slices.Equal(got, []Action{Hit, Stand, Surrender}) {
		t.Errorf("may %v", got)
	}
	if err := view.Check(0, Split); err == nil || !strings.Contains(err.Error(), "chips") {
		t.Errorf("the reason is %v", err)
	}
}

func TestSeatsAreDealtAndAskedInOrder(t *testing.T) {
	bets := []Bet{{Stake: Chip}, {}, {Stake: 2 * Chip}}
	game := play(t, "vegas", "T,9,7,K,5,T,4", "stand hit stand", bets...)
	if got, want := ending(game.View()), "20 win, net 1, net 0, 18 win, net 2; dealer 17"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := game.Act(2, Hit); err == nil {
		t.Error("an action was accepted after settlement")
	}
}

func TestBadBetsAreRefused(t *testing.T) {
	game, _ := NewGame(rulesOf(t, "vegas"), 1, nil)
	for _, bets := range [][]Bet{nil, {{}}, {{Stake: -Chip}}, {{Stake: Chip / 2}}, {{Stake: Chip}, {Stake: Chip}}} {
		if _, err := game.Deal(bets...); err == nil {
			t.Errorf("%v was dealt", bets)
		}
	}
	if _, err := play(t, "vegas", "T,6,6,T", "").Deal(Bet{Stake: Chip}); err == nil {
		t.Error("a round was dealt over another")
	}
}
