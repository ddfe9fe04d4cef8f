package solve_test

import (
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

// record is a row of a table in testdata, by column name.
type record map[string]string

func records(t *testing.T, name string) (all []record) {
	t.Helper()
	file, err := os.Open(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	lines, err := reader.ReadAll()
	if err != nil || len(lines) < 2 {
		t.Fatalf("%s: %d lines, %v", name, len(lines), err)
	}
	for _, line := range lines[1:] {
		r := record{}
		for i, column := range lines[0] {
			r[column] = line[i]
		}
		all = append(all, r)
	}
	return all
}

func (r record) rules(t *testing.T) blackjack.Rules {
	t.Helper()
	settings := r["rules"]
	if settings == "" {
		settings = "vegas"
	}
	for _, s := range blackjack.Switches() {
		if value, ok := r[s.Key]; ok {
			settings += " " + s.Key + "=" + value
		}
	}
	return rulesOf(t, settings)
}

func (r record) expect(t *testing.T, column string, got float64) {
	t.Helper()
	if want, err := strconv.ParseFloat(r[column], 64); err != nil || !(math.Abs(got-want) < 1e-9) {
		t.Errorf("%v: %s is %.10f", r, column, got)
	}
}

func TestAdviseMatchesTheReference(t *testing.T) {
	for _, r := range records(t, "advise.tsv") {
		advice := advise(t, r.rules(t), position(t, r["cards"], r["up"], r["removed"]))
		for _, v := range advice.Values {
			if column := string(v.Action) + "_ev"; v.Action != blackjack.Surrender {
				r.expect(t, column, v.EV)
				r[column] = ""
			}
		}
		if r["stand_ev"]+r["hit_ev"]+r["double_ev"]+r["split_ev"] != "" {
			t.Errorf("%v: an action is missing from %v", r, advice.Values)
		}
	}
}

func TestEdgeMatchesTheReference(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"edge.tsv", "house-edge.tsv"} {
		for _, r := range records(t, name) {
			edge, err := solve.Edge(r.rules(t), cards(t, r["removed"]))
			if err != nil {
				t.Fatal(err)
			}
			r.expect(t, "ev", edge)
		}
	}
}

func TestDealerMatchesTheReference(t *testing.T) {
	for _, r := range records(t, "dealer.tsv") {
		// The table is for a shoe that lacks only the up card, which is the mean over the player's two cards.
		rules, up := r.rules(t), cards(t, r["up"])[0]
		rules.Peek = r["peeked"] == "true"
		copies := func(rank blackjack.Rank, out ...blackjack.Card) float64 {
			n := 4 * rules.Decks
			if rank == blackjack.Ten {
				n *= rules.Tens
			}
			for _, card := range out {
				if card.Rank() == rank {
					n--
				}
			}
			return float64(n)
		}
		sums, whole := map[string]float64{}, 0.0
		for first := blackjack.Ace; first <= blackjack.Ten; first++ {
			for second := blackjack.Ace; second <= blackjack.Ten; second++ {
				hand := blackjack.Hand{blackjack.NewCard(first, blackjack.NoSuit), blackjack.NewCard(second, blackjack.NoSuit)}
				advice := advise(t, rules, solve.Position{Cards: hand, Up: up})
				ways := copies(first, up) * copies(second, up, hand[0])
				if rules.Peek {
					ways *= 1 - advice.Natural
				}
				whole += ways
				sums["blackjack"] += ways * advice.Dealer.Natural
				sums["bust"] += ways * advice.Dealer.Bust
				for total := 17; total <= 21; total++ {
					sums["p"+strconv.Itoa(total)] += ways * advice.Dealer.Totals[total]
				}
			}
		}
		for column, sum := range sums {
			r.expect(t, column, sum/whole)
		}
	}
}
