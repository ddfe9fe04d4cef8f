package sim

import (
	"cmp"
	"context"
	"runtime"
	"strconv"
	"sync"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/message"
)

// MaxRounds is the most rounds in one run, which keeps every sum exact.
const MaxRounds int64 = 100_000_000_000

// Config describes a player at a table.
type Config struct {
	Rules  blackjack.Rules
	Chart  *solve.Chart // how the player plays; nil for basic strategy
	Others int          // players seated before this one, who play basic strategy
	Seed   uint64

	System  *count.System  // what the player counts; nil to bet one unit every round
	Indices *count.Indices // for these Rules and System; they take the Chart's place, and decide insurance
	// Ramp is the bet at each count. While the player sits out, a stand-in who
	// plays the same way takes the seat, so that the shoe moves on.
	Ramp count.Ramp
}

// Simulator deals the rounds of one Config. It is safe for concurrent use.
type Simulator struct {
	game game
	seed uint64
}

// New prepares a simulation. It refuses bad rules, more players than there are
// seats, and Indices or a Ramp without a System.
func New(config Config) (*Simulator, error) {
	if config.Others < 0 || config.Others >= blackjack.MaxSeats {
		return nil, message.Refuse("refusals/blackjack.seats", "seats", config.Others+1, "most", blackjack.MaxSeats)
	}
	basic, err := solve.BasicStrategy(config.Rules)
	if err != nil {
		return nil, err
	}
	h := newHouse(config.Rules)
	g := newGame(h, cmp.Or(config.Chart, basic).Play, basic.Play, config.Others)
	if config.System != nil {
		g.shortcut = nil
		g.counter, err = newCounter(h, config, g.mine)
	} else if config.Indices != nil || len(config.Ramp) > 0 {
		err = message.Refuse("refusals/sim.needs_count")
	}
	if err != nil {
		return nil, err
	}
	return &Simulator{game: g, seed: config.Seed}, nil
}

// batchRounds is how many rounds are dealt from the same streams of shoes. Batches
// are added up in order, so the result does not depend on who dealt which.
const batchRounds = 1 << 18

// Run deals 1 to MaxRounds rounds on so many goroutines, or one for each core
// if workers is 0; the result is the same however many. Unless progress is nil,
// Run calls it with the result so far every few milliseconds. If ctx ends first,
// Run returns its error along with the result of the rounds that were finished.
func (s *Simulator) Run(ctx context.Context, rounds int64, workers int, progress func(Result)) (Result, error) {
	if rounds < 1 || rounds > MaxRounds {
		return Result{}, message.Refuse("refusals/sim.rounds", "name", "rounds", "value", strconv.FormatInt(rounds, 10), "most", float64(MaxRounds))
	}
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	batches := (rounds + batchRounds - 1) / batchRounds
	workers = int(min(int64(workers), batches))

	// Each batch in flight has a slot, which the batch that many later reuses.
	slots := make([]batch, 4*workers)
	waiting := make(chan *batch, len(slots))
	order := func(number int64) {
		if number < batches {
			b := &slots[number%int64(len(slots))]
			*b = batch{number: uint64(number), rounds: min(batchRounds, rounds-number*batchRounds), dealt: make(chan struct{})}
			waiting <- b
		}
	}
	var dealers sync.WaitGroup
	ctx, stop := context.WithCancel(ctx)
	defer dealers.Wait()
	defer stop()
	for range workers {
		dealers.Go(func() { s.work(ctx, waiting) })
	}
	for number := range int64(len(slots)) {
		order(number)
	}
	var total tally
	for number := range batches {
		b := &slots[number%int64(len(slots))]
		select {
		case <-b.dealt:
		case <-ctx.Done():
			return total.result(s.game.counter), ctx.Err()
		}
		total.add(&b.tally)
		order(number + int64(len(slots)))
		if progress != nil && number+1 < batches {
			progress(total.result(s.game.counter))
		}
	}
	return total.result(s.game.counter), nil
}

type batch struct {
	number uint64
	rounds int64
	tally  tally
	dealt  chan struct{}
}

func (s *Simulator) work(ctx context.Context, waiting <-chan *batch) {
	tables := newPit(s.game)
	for ctx.Err() == nil {
		select {
		case b := <-waiting:
			tables.deal(s.seed, b.number, b.rounds, &b.tally)
			close(b.dealt)
		case <-ctx.Done():
		}
	}
}

// Path deals one trip, apart from the rounds of Run and from the trips with
// other numbers. Marks are numbers of rounds, in rising order. For each it gives
// the units left of the bankroll, which are 0 from the round that used it up.
func (s *Simulator) Path(trip uint32, bankroll float64, marks []int64) []float64 {
	t := newTable(s.game)
	t.open(s.seed, ^uint64(trip))
	path, dealt := make([]float64, len(marks)), int64(0)
	for i, mark := range marks {
		for ; dealt < mark && bankroll > 0; dealt++ {
			_, bet := t.bet()
			bankroll += bet * float64(t.next()) / float64(unit)
			if t.spent() {
				t.shuffle()
			}
		}
		path[i] = max(bankroll, 0)
	}
	return path
}
