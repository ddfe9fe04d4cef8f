package sim

import (
	"math"

	"github.com/parlor/parlor/blackjack"
)

// unit is a bet of one. Nets are whole thousandths of it, so that their sums are exact.
const unit = int(blackjack.Chip)

// house is the rules as tables. It never changes, so workers share it.
type house struct {
	rules          blackjack.Rules
	player, dealer handStates
	pays           [endings][endings]int16 // by the player's ending and the dealer's
	contested      [256]uint8              // 1 for a player's hand that the dealer must draw against
	earlyOffer     [16]bool                // by up card: surrender is offered before the peek
}

func newHouse(rules blackjack.Rules) *house {
	h := &house{rules: rules}
	h.player.forPlayer(rules)
	h.dealer.forDealer(rules)
	for mine := range ending(endings) {
		for dealer := range ending(endings) {
			h.pays[mine][dealer] = int16(payout(rules, mine, dealer))
		}
	}
	for s, end := range h.player.ending {
		if end < bust || end == bust && rules.BothBustPush {
			h.contested[s] = 1
		}
	}
	if rules.Surrender == blackjack.SurrenderEarly && rules.Peek {
		for pair, s := range h.dealer.twice[noCards] {
			h.earlyOffer[pair>>4] = h.earlyOffer[pair>>4] || h.dealer.ending[s] == natural
		}
	}
	return h
}

func payout(rules blackjack.Rules, mine, dealer ending) int {
	tie := mine == natural && dealer == natural
	switch {
	case mine == surrendered && (dealer != natural || rules.Surrender == blackjack.SurrenderEarly):
		return -unit / 2
	case tie && rules.NaturalTie == blackjack.TiePush, mine == bust && dealer == bust && rules.BothBustPush:
		return 0
	case mine == natural && (!tie || rules.NaturalTie == blackjack.TiePlayer):
		return int(math.Round(rules.BlackjackPays * float64(unit)))
	case mine == bust, dealer == natural:
		return -unit
	case mine == charlie, dealer == bust, mine > dealer:
		return unit
	case mine < dealer:
		return -unit
	}
	return 0
}
