package evaluator

// prospect is what playing a hand on is expected to bring, over folding it at no cost.
type prospect struct {
	gain, loss  float32
	win, points float32 // the chance to win, and the expected plain points
}

func (p prospect) net() float32 { return p.gain - p.loss }

func (p prospect) times(x float32) prospect {
	return prospect{p.gain * x, p.loss * x, p.win * x, p.points * x}
}

func (p *prospect) add(q *prospect, x float32) {
	p.gain += q.gain * x
	p.loss += q.loss * x
	p.win += q.win * x
	p.points += q.points * x
}

// line is a hand's prospects, by the draws left, when the discard that leaves it has yet to be risked.
type line [mostDraws + 1]prospect

// sidestep is how much of its prospect a hand keeps when it holds back an unsafe draw and discards something safe.
const sidestep = 0.5

// push risks a discard, if the prospect is worth it or the hand is in riichi.
func (t *turn) push(p prospect, forced bool) prospect {
	if !forced && p.net() < t.loss {
		return p.times(1 - t.unsafe*(1-sidestep))
	}
	p = p.times(1 - t.unsafe*t.risk)
	p.loss += t.unsafe * t.loss
	return p
}

// step is one way forward for a hand: so many unseen tiles, each as likely as a draw, that lead to a better one.
type step struct {
	copies float32
	to     *line
}

// widening stands for the draws that widen a hand without bringing it closer,
// which no step covers. It is set so that chances to win match real games.
const widening = 1.35

// advance fills the line of a hand short of tenpai up to some draws left, and
// returns its prospect then, the discard being made. It takes a step only if that helps.
func (h *horizon) advance(out *line, draws int, steps []step) (now prospect) {
	out[0] = prospect{}
	for left := 1; left <= draws; left++ {
		t, stay := &h.turns[left], out[left-1]
		var moved prospect
		var chance float32
		for _, s := range steps {
			if next := &s.to[left-1]; next.net() > stay.net() {
				moved.add(next, s.copies)
				chance += s.copies
			}
		}
		// Of several steps in one go-around, only one can be taken.
		perCopy := widening * t.perCopy
		scale := perCopy / max(1, 0.85+chance*perCopy*0.45, chance*perCopy)
		now = stay.times((1 - chance*scale) * t.survive)
		now.add(&moved, scale*t.survive)
		out[left] = h.after(left).push(now, false)
	}
	return now
}

// after is the turn whose discard leaves so many draws.
func (h *horizon) after(left int) *turn { return &h.turns[min(left+1, h.draws+1, mostDraws)] }

// wait is a tenpai hand's winning tiles.
type wait struct {
	draws, offers float32 // copies that win by tsumo, and by ron as weighed by horizon.offered
	drawn, ronned prize   // summed over those
}

func (w *wait) add(copies, offered float32, tsumo, ron prize) {
	if tsumo.points > 0 {
		w.draws += copies
		w.drawn.add(tsumo, copies)
	}
	if ron.points > 0 {
		w.offers += copies * offered
		w.ronned.add(ron, copies*offered)
	}
}

// await is advance for a tenpai hand. With inRiichi it can never fold, and pays its deposit unless it wins.
func (h *horizon) await(out *line, draws int, w *wait, inRiichi bool) (now prospect) {
	next := prospect{gain: h.tenpai}
	for left := 0; left <= draws; left++ {
		t, round := &h.turns[max(left, 1)], float32(1)
		now = next
		if left == 0 {
			round = h.tail
		} else {
			now = now.times(max(0, 1-w.draws*t.perCopy))
			now.add(&prospect{gain: w.drawn.worth + w.draws*t.relief, win: w.draws, points: w.drawn.points}, t.perCopy)
		}
		perOffer := round * t.perCopy / (1 + round*w.offers*t.perCopy/2)
		// A ron comes, on average, halfway through the others' chance to win.
		survive := 1 - round*(1-t.survive)
		now = now.times(max(0, 1-w.offers*perOffer) * survive)
		now.add(&prospect{gain: w.ronned.worth + w.offers*t.relief, win: w.offers, points: w.ronned.points}, perOffer*(1+survive)/2)
		next = h.after(left).push(now, inRiichi)
		if out[left] = next; inRiichi {
			now.loss += h.deposit * (1 - now.win)
			out[left] = h.after(left).push(now, false)
		}
	}
	return now
}

// keepBetter makes l the better of itself and other, up to some draws left.
func (l *line) keepBetter(other *line, draws int) {
	for left := 0; left <= draws; left++ {
		if other[left].net() > l[left].net() {
			l[left] = other[left]
		}
	}
}
