package games

import (
	"cmp"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/history"
)

// mostBankroll keeps the sums of any stored tallies far inside Money's range.
const mostBankroll = 1e9 * blackjack.Chip

// unitBet is the bet of a table without chips.
var unitBet = blackjack.Bet{Stake: blackjack.Chip, Reserve: BuyIn}

// player is a person's standing at a blackjack table.
type player struct {
	occupant
	bankroll blackjack.Money // as the last round left it
	given    blackjack.Money // what it sat down with, and its refills
	refills  int
	refilled blackjack.Money // since its last round
	tally    Tally
	rounds   int

	nextBet  blackjack.Bet // placed while others are still betting
	sitsOut  bool          // nobody waits for its bet
	dealtIn  bool          // this person's own bet began the latest round
	botsHand bool          // a bot was dealt this round's hand, and bet the house's chips
	auto     []int         // as in history.BlackjackRound
}

// Tally counts rounds by whether they made or lost money.
type Tally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

func (t *Tally) add(net blackjack.Money) {
	*[]*int{&t.Losses, &t.Draws, &t.Wins}[cmp.Compare(net, 0)+1]++
}

func (p player) hasBet() bool { return p.nextBet.Stake > 0 }

func (p player) owesBet() bool { return p.isPlaying() && !p.sitsOut && !p.hasBet() }

// bring gives the player the bankroll or the house game's tally that stored tallies add up to.
func (p *player) bring(at *felt, tallies map[string]int64) {
	p.bankroll, p.given = BuyIn, BuyIn
	if at.chips {
		// Two tables at once, or a deleted game, can leave a debt. The house forgives it.
		owned := BuyIn + blackjack.Money(min(tallies[history.Bankroll], int64(mostBankroll)))
		p.bankroll = max(owned, 0)
		p.given, p.refilled = p.bankroll, min(p.bankroll-owned, mostBankroll-BuyIn)
	} else if history.IsHouseGame(at.preset) {
		names := history.HouseTallies(at.preset)
		p.tally = Tally{Losses: int(tallies[names[0]]), Draws: int(tallies[names[1]]), Wins: int(tallies[names[2]])}
	}
}

// settle pays a round that has just ended and has it kept, if the person had a hand in it.
func (p *player) settle(at *felt, seat int, round history.BlackjackRound, company []player) {
	if !p.dealtIn {
		return
	}
	net := at.known.Seats[seat].Net()
	p.bankroll, p.rounds = p.bankroll+net, p.rounds+1
	p.tally.add(net)
	header := history.BlackjackHeader{Preset: at.preset, Settings: at.settings, Chips: at.chips, Seat: seat, Seats: len(company)}
	for i := 0; i < len(company) && len(company) > 1; i++ {
		header.Names, round.Names = append(header.Names, company[i].name), append(round.Names, "")
		if company[i].dealtIn {
			round.Names[i] = company[i].name
		} else if company[i].botsHand {
			round.Bots = append(round.Bots, i)
		}
	}
	round.Refilled, round.Auto, p.refilled = p.refilled, p.auto, 0
	p.keeper.KeepBlackjack(header, !at.retried, Finished[history.BlackjackRound]{p.rounds, round})
}
