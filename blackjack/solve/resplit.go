package solve

// maxResplitCards is the most second cards that are dealt before a split
// reaches four hands or is over.
const maxResplitCards = 4

// turns is how many times, on average, a split deals a hand its second card.
type turns struct {
	open   float64 // while a pair would be split again
	closed float64 // once it would be kept
}

// resplits counts turns, for each number of pair cards and of all cards that
// a hand and the dealer take out of the shoe.
type resplits struct {
	shoe  *shoe
	pair  kind
	spare int // how many more times the seat may split
	known [2 * 22][]turns
}

// after returns the turns once that many cards are out, by the pair cards among them.
func (r *resplits) after(cards int) []turns {
	if r.known[cards] == nil {
		r.known[cards] = make([]turns, cards+1)
		for pairs := range r.known[cards] {
			r.known[cards][pairs] = r.count(r.shoe.count[r.pair]-r.shoe.step*pairs, r.shoe.size-r.shoe.step*cards, 2, r.spare)
		}
	}
	return r.known[cards]
}

// count follows the second cards of the waiting hands, as pair cards or others.
func (r *resplits) count(pairs, cards, waiting, spare int) turns {
	if waiting == 0 || spare == 0 || cards <= 0 {
		return turns{closed: float64(waiting)}
	}
	chance, step := float64(pairs)/float64(cards), r.shoe.step
	again := r.count(pairs-step, cards-step, waiting+1, spare-1)
	played := r.count(pairs, cards-step, waiting-1, spare)
	return turns{
		open:   1 + chance*again.open + (1-chance)*played.open,
		closed: chance*again.closed + (1-chance)*played.closed,
	}
}
