package sim

import "github.com/parlor/parlor/blackjack"

const ace = uint8(blackjack.Ace)

// game is everything that the rounds of a simulation have in common.
type game struct {
	house        *house
	mine, theirs *plays
	counter      *counter  // nil for a flat bettor, who plays mine
	shortcut     *shortcut // only for a flat bettor alone
	others       uint
}

func newGame(h *house, mine, theirs chooser, others int) game {
	g := game{house: h, mine: h.tabulate(mine), theirs: h.tabulate(theirs), others: uint(others)}
	if others == 0 {
		g.shortcut = newShortcut(h, g.mine)
	}
	return g
}

// table is a shoe, and how far it has been dealt.
type table struct {
	game
	shoe    shoe
	at      uint
	running [room]int64 // the count of the cards before each place, as counter.tags has it
	perDeck [room]int64 // what turns it into a true count, while one of those cards is hidden

	// The shoe in progress, which is not yet in the tally's sums over shoes.
	shoeNet    float64
	shoeRounds int64
}

func newTable(g game) *table {
	t := &table{game: g, shoe: newShoe(g.house.rules)}
	t.resetDecksLeft()
	return t
}

// open starts one of a seed's independent streams of shoes.
func (t *table) open(seed, stream uint64) {
	t.shoe.open(seed, stream)
	t.shuffle()
}

func (t *table) shuffle() {
	if t.shoe.size > 0 && t.shoe.ready > t.shoe.size {
		t.resetDecksLeft()
	}
	t.at, t.shoe.ready = 0, 0
	// Enough for most last rounds to finish.
	t.shoe.decide(t.shoe.cut + 4*int(t.others) + 7)
	t.count(0, t.running[0])
}

// spent reports whether the cut card has come out.
func (t *table) spent() bool { return t.at >= uint(t.shoe.cut) }

// next deals the next round, and returns what the player wins on a bet of one.
func (t *table) next() int {
	if t.shortcut != nil {
		if net, end := t.usualRound(t.at); end <= uint(t.shoe.ready) {
			t.at = end
			return net
		}
	}
	for {
		net, end := t.round(t.at)
		if end <= uint(t.shoe.ready) {
			t.at = end
			return net
		}
		from := t.shoe.ready
		if t.shoe.extend(int(t.at)) {
			t.recount(from)
		} else {
			t.count(from, t.running[from])
		}
	}
}

// pit is a worker's tables. A round is one long chain of look-ups, and by dealing at each in turn the processor follows several at once.
type pit [2]*table

func newPit(g game) (p pit) {
	for i := range p {
		p[i] = newTable(g)
	}
	return p
}

// deal adds the rounds of one numbered batch to a tally.
func (p *pit) deal(seed, batch uint64, rounds int64, into *tally) {
	for i, t := range p {
		t.open(seed, batch*uint64(len(p))+uint64(i))
	}
	for round := range uint64(rounds) {
		t := p[round%uint64(len(p))]
		level, bet := t.bet()
		net := int64(t.next())
		sums := &into.levels[level]
		sums.rounds++
		sums.net += net
		sums.squares += net * net
		t.shoeNet += bet * float64(net)
		t.shoeRounds++
		if t.spent() {
			t.closeShoe(into)
			t.shuffle()
		}
	}
	for _, t := range p {
		t.closeShoe(into)
	}
}

func (t *table) closeShoe(into *tally) {
	if t.shoeRounds > 0 {
		into.addShoe(t.shoeNet, float64(t.shoeRounds))
		t.shoeNet, t.shoeRounds = 0, 0
	}
}
