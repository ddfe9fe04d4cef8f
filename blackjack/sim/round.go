package sim

// round deals the round that begins at a place in the shoe. It returns what the
// player wins on a bet of one, and the place after the round's last card.
//
// Mispredicted branches are most of a round's cost, so the dealer's draws, a
// double and the showdown are all looked up, not decided.
func (t *table) round(start uint) (net int, end uint) {
	h, s, seats := t.house, &t.shoe, t.others+1
	up, hole := s.card(start+seats)%16, s.card(start+2*seats+1)
	dealer := h.dealer.twice[noCards][up<<4|hole]
	hand := h.player.twice[noCards][s.pair(start+seats-1, start+2*seats)]
	at := start + 2*seats + 2

	mine := t.mine
	if t.counter != nil {
		level := t.level(at, hole)
		if mine = t.counter.plays[level]; up == ace && t.counter.insures[level] {
			net = -unit / 2
			if h.dealer.ending[dealer] == natural {
				net = unit
			}
		}
	}
	if h.earlyOffer[up] && mine[earlyOffer][up][hand] == surrender {
		hand = givenUp
	}
	if h.dealer.ending[dealer] == natural && h.rules.Peek {
		return net + int(h.pays[h.player.ending[hand]%endings][natural]), at
	}

	var contested uint8
	if seats > 1 {
		at, contested = t.playOthers(start, at, up)
		mine = t.strategy(at, hole)
	}
	choice := mine[firstHand][up][hand]
	for choice == hit {
		hand = h.player.next[hand][s.card(at)%16]
		at++
		choice = t.strategy(at, hole)[firstHand][up][hand]
	}
	if choice == split {
		return t.splitRound(start, at, net, contested)
	}
	if choice == surrender {
		hand, choice = givenUp, stand
	}
	hand = h.player.next[hand][s.card(at)&-choice%16]
	shown, end := t.playDealer(dealer, at+uint(choice), contested|h.contested[hand])
	return net + int(h.pays[h.player.ending[hand]%endings][shown%endings])*int(1+choice), end
}

// playDealer finishes the dealer's hand, taking no cards if contested is 0.
func (t *table) playDealer(dealer state, at uint, contested uint8) (ending, uint) {
	d, s := &t.house.dealer, &t.shoe
	// An uncontested hand is paid the same whatever the dealer draws, so only the cards are given back.
	dealer = d.twice[d.twice[dealer][s.pair(at, at+1)]][s.pair(at+2, at+3)]
	for next := at + 4; !d.finished[dealer]; next++ {
		dealer = d.next[dealer][s.card(next)%16]
	}
	return d.ending[dealer], at + uint((d.cards[dealer]-2)&-contested)
}

// splitRound finishes a round in which the player splits.
func (t *table) splitRound(start, at uint, net int, contested uint8) (int, uint) {
	h, s, seats := t.house, &t.shoe, t.others+1
	up, hole := s.card(start+seats), s.card(start+2*seats+1)
	var held seat
	at = t.playSplit(&held, s.card(start+seats-1), up, at, func(at uint) *plays { return t.strategy(at, hole) })
	shown, end := t.playDealer(h.dealer.twice[noCards][up<<4|hole], at, contested|held.contested)
	for i := range held.hands {
		net += int(h.pays[held.endings[i]][shown]) * held.stakes[i]
	}
	return net, end
}

// playOthers plays the seats before the player's, by basic strategy.
func (t *table) playOthers(start, at uint, up uint8) (end uint, contested uint8) {
	h, s := t.house, &t.shoe
	column := &t.theirs[firstHand][up]
	for first := start; first < start+t.others; first++ {
		hand := h.player.twice[noCards][s.pair(first, first+t.others+2)]
		if t.theirs[earlyOffer][up][hand] == surrender {
			continue
		}
		for ; column[hand] == hit; at++ {
			hand = h.player.next[hand][s.card(at)%16]
		}
		switch choice := column[hand]; choice {
		case surrender:
		case split:
			var held seat
			at = t.playSplit(&held, s.card(first), up, at, func(uint) *plays { return t.theirs })
			contested |= held.contested
		default:
			contested |= h.contested[h.player.next[hand][s.card(at)&-choice%16]]
			at += uint(choice)
		}
	}
	return at, contested
}

// seat is the finished hands that a pair was split into.
type seat struct {
	hands     int
	endings   [4]ending
	stakes    [4]int
	contested uint8
}

// playSplit splits a pair of this rank and plays each hand in turn. It returns the place after the last card.
func (t *table) playSplit(held *seat, rank, up uint8, at uint, strategy func(at uint) *plays) uint {
	h, s := t.house, &t.shoe
	where := splitHand
	if rank == ace {
		where = splitAce
	}
	for hands := 2; held.hands < hands; {
		if hands == h.rules.MaxHands {
			where |= splitHandFull - splitHand
		}
		hand, choice := h.player.next[noCards][rank], hit
		for choice == hit {
			hand = h.player.next[hand][s.card(at)]
			at++
			choice = strategy(at)[where][up][hand]
		}
		if choice == split {
			// The card just drawn starts a later hand, and is worth the same as this one's first.
			hands++
			continue
		}
		hand = h.player.next[hand][s.card(at)&-choice]
		at += uint(choice)
		end, contested := h.player.ending[hand], h.contested[hand]
		if end == natural {
			end, contested = 21, 1
		}
		held.endings[held.hands], held.stakes[held.hands] = end, int(1+choice)
		held.hands++
		held.contested |= contested
	}
	return at
}
