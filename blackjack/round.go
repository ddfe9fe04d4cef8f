package blackjack

import "math"

// The steps of a round, in order. Each either asks a seat and returns, to be
// entered again after the answer, or runs on into the next.

func (g *Game) offerInsurance(from int) {
	if g.view.Rules.OffersInsurance(g.view.Dealer[0]) {
		for seat := from; seat < len(g.view.Seats); seat++ {
			if s := g.view.Seats[seat]; len(s.Hands) > 0 && s.Reserve >= Insure.price(s.Hands[0].Stake) {
				g.ask(Insuring, seat, 0)
				return
			}
		}
	}
	g.offerSurrender(0)
}

func (g *Game) offerSurrender(from int) {
	rules := g.view.Rules
	if rules.offersEarlySurrender(g.view.Dealer[0]) {
		for seat := from; seat < len(g.view.Seats); seat++ {
			if hands := g.view.Seats[seat].Hands; len(hands) > 0 && rules.obstacle(Surrender, hands[0].Cards, 1) == "" {
				g.ask(Surrendering, seat, 0)
				return
			}
		}
	}
	g.peek()
}

func (g *Game) peek() {
	if rules, up := g.view.Rules, g.view.Dealer[0]; rules.Peek && rules.mayHideNatural(up) {
		if rules.IsNatural(Hand{up, g.hole}) {
			g.playDealer()
			return
		}
		g.emit(Event{Kind: Peeked, Seat: Dealer})
		g.settleInsurance(false)
	}
	g.playHands(0, 0)
}

// playHands finds the first hand, from this one on, that has a decision to make.
func (g *Game) playHands(seat, index int) {
	for ; seat < len(g.view.Seats); seat, index = seat+1, 0 {
		for hands := g.view.Seats[seat].Hands; index < len(hands); index++ {
			hand := &hands[index]
			if len(hand.Cards) == 1 {
				g.dealTo(seat, index)
			}
			if !hand.Stood && !hand.Doubled && !hand.Surrendered && g.view.Rules.obstacle(Stand, hand.Cards, len(hands)) == "" {
				g.ask(Playing, seat, index)
				return
			}
		}
	}
	g.playDealer()
}

func (g *Game) ask(phase Phase, seat, hand int) {
	g.begin(phase)
	g.emit(Event{Kind: TurnBegan, Seat: seat, Hand: hand})
}

func (g *Game) playDealer() {
	rules := g.view.Rules
	g.begin(DealerPlays)
	g.emit(Event{Kind: HoleRevealed, Seat: Dealer, Card: g.hole})
	if g.anyInContest() {
		for rules.dealerDraws(g.view.Dealer) {
			g.dealTo(Dealer, 0)
		}
	}
	g.settleInsurance(rules.IsNatural(g.view.Dealer))
	for seat, s := range g.view.Seats {
		for index, hand := range s.Hands {
			outcome := g.view.outcome(seat, hand)
			g.emit(Event{Kind: HandSettled, Seat: seat, Hand: index, Outcome: outcome, Amount: rules.payout(outcome, hand.Stake)})
		}
	}
	g.emit(Event{Kind: RoundSettled, Seat: Dealer})
}

// anyInContest reports whether the dealer's total can still decide some hand.
func (g *Game) anyInContest() bool {
	rules := g.view.Rules
	for seat, s := range g.view.Seats {
		for _, hand := range s.Hands {
			total, _ := hand.Cards.Total()
			decided := hand.Surrendered || g.view.HasNatural(seat) || rules.isCharlie(hand.Cards) || total > 21 && !rules.BothBustPush
			if !decided {
				return true
			}
		}
	}
	return false
}

func (g *Game) settleInsurance(won bool) {
	for seat, s := range g.view.Seats {
		if s.Insurance > 0 && s.InsuranceNet == 0 {
			net := -s.Insurance
			if won {
				net = 2 * s.Insurance
			}
			g.emit(Event{Kind: InsuranceSettled, Seat: seat, Amount: net})
		}
	}
}

// outcome judges a hand once the dealer has finished.
func (v *View) outcome(seat int, hand PlayerHand) Outcome {
	rules := v.Rules
	total, _ := hand.Cards.Total()
	dealerTotal, _ := v.Dealer.Total()
	natural, dealerNatural := v.HasNatural(seat), rules.IsNatural(v.Dealer)
	switch {
	case hand.Surrendered && (!dealerNatural || rules.Surrender == SurrenderEarly):
		return Surrendered
	case total > 21 && dealerTotal > 21 && rules.BothBustPush:
		return Push
	case total > 21:
		return Bust
	case natural && dealerNatural && rules.NaturalTie == TiePush:
		return Push
	case natural && (!dealerNatural || rules.NaturalTie == TiePlayer):
		return Blackjack
	case dealerNatural:
		return DealerBlackjack
	case rules.isCharlie(hand.Cards):
		return Win
	case dealerTotal > 21:
		return DealerBust
	case total > dealerTotal:
		return Win
	case total < dealerTotal:
		return Lose
	}
	return Push
}

func (r Rules) isCharlie(h Hand) bool {
	total, _ := h.Total()
	return len(h) == r.Charlie && total <= 21
}

func (r Rules) payout(outcome Outcome, stake Money) Money {
	switch outcome {
	case Blackjack:
		return stake / Chip * Money(math.Round(r.BlackjackPays*float64(Chip)))
	case Win, DealerBust:
		return stake
	case Push:
		return 0
	case Surrendered:
		return -stake / 2
	}
	return -stake
}
