package solve

// Most of a search would go on proving that a stiff hand should not be hit, one
// set of cards at a time. In a large shoe a bound proves it at once.
//
// Take a card out of a shuffled shoe, and a hand plays out just as it would have
// unless it, or the dealer's, would have reached that card. So one card fewer
// changes a value by at most 2 bets, times the cards used on average, over the
// cards left. The bounds only spare work: every value returned is exact.

const (
	// mostUsed is more cards than a hard 12 and the dealer can draw between them.
	mostUsed = 9 + maxDraws
	// stiff is the least total that can bust.
	stiff = 12
)

// drift is the most that one card fewer can change a value, for each point that
// the player and the dealer may yet draw. It is false where no bound holds.
func (s *search) drift(h hand) (perPoint float64, ok bool) {
	if s.rules.Charlie > 0 || s.rules.CardLimit > 0 || s.rules.BothBustPush {
		return 0, false
	}
	if s.shoe.step == 0 {
		return 0, true
	}
	// The cards used are at most the points drawn over the mean card, which is least
	// if only tens have gone. Dividing by the cards left then leaves their points.
	points := s.points - int(h.hard) - 10*(mostUsed+1)
	return 2 / float64(points), points > 0 && s.shoe.left(h) > 2*mostUsed
}

// dealerPoints is the most that the dealer draws, counting aces as one.
func (s *search) dealerPoints() int { return 26 - int(s.up.value()+1) }

// ceilings sets, for each next card, a value that the hand cannot then exceed.
// The node must have been stood.
func (s *search) ceilings(n *node, chances, ceilings *[kinds]float64) {
	for _, k := range s.dealt {
		switch next := n.with(k); {
		case chances[k] == 0:
		case next.bust():
			ceilings[k] = s.fixed(next, -1)
		default:
			ceilings[k] = s.fixed(next, 1)
		}
	}
	drift, ok := s.drift(n.hand)
	if !ok || n.hard < stiff {
		return
	}
	// most[t] bounds a hard total in a shoe one card short of this hand's.
	var most [22]float64
	natural, left := s.natural(&s.shoe, n.hand), float64(s.shoe.left(n.hand))
	bust := s.unlessNatural(-1, 1, natural) + natural*float64(s.shoe.step)/(left-1)
	above := 0.0 // the chance that the dealer ends on a higher total
	for total := 21; total > int(n.hard); total-- {
		tie := 0.0
		if total >= 17 {
			tie = n.ends[total-17]
		}
		if total == 21 {
			tie -= natural
		}
		hit := bust
		for k := 0; total+k < 21; k++ {
			hit += chances[k] * (most[total+k+1] - bust)
		}
		stand := s.unlessNatural(1, 1, natural) - tie - 2*above
		most[total] = max(stand, hit) + drift*float64(s.dealerPoints()+30-total)
		above += tie
	}
	for k := 0; int(n.hard)+k < 21; k++ {
		ceilings[k] = min(ceilings[k], most[int(n.hard)+k+1])
	}
}

// standCeiling bounds standing on 16 or less, which is worth the same whatever the total.
func (s *search) standCeiling(h hand) (ceiling float64, ok bool) {
	drift, ok := s.drift(h)
	if !ok || h.total() > 16 {
		return 0, false
	}
	return s.stood(hand{}).stand + drift*float64(s.dealerPoints()*int(h.size)), true
}
