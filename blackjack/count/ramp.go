package count

import (
	"math"
	"strconv"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/blackjack/counting"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

const (
	// A spread rises between these strengths: from about where the edge turns to where few rounds are left.
	rampFoot, rampTop = 1, 5
)

// Step is a bet, in units of the table's minimum, from a count upwards. A bet of 0 sits the round out.
type Step struct {
	Count int `json:"count"`
	Bet   int `json:"bet"`
}

// Ramp is a bet for every count: steps in rising order of count, the first of
// which also holds for all the counts below it.
type Ramp []Step

// ParseRamp reads a spread such as "1-12", a flat bet such as "1", or steps of
// count and bet such as "-1:0, 0:1, 2:4". A spread keeps to its least bet up to
// a Hi-Lo true count of +1 and rises evenly to its most at +5; other systems
// get the counts that are as far from a full shoe.
func ParseRamp(text string, rules blackjack.Rules, system System) (Ramp, error) {
	if err := system.Check(rules); err != nil {
		return nil, err
	}
	text = typed.Narrow(text)
	if !strings.Contains(text, ":") {
		return parseSpread(text, newScale(rules, system))
	}
	var ramp Ramp
	for _, step := range strings.FieldsFunc(text, isSeparator) {
		count, bet, _ := strings.Cut(step, ":")
		if err := counting.AddStep(&ramp, count, bet); err != nil {
			return nil, err
		}
	}
	return ramp, ramp.Validate()
}

func parseSpread(text string, scale scale) (Ramp, error) {
	low, high, isSpread := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isSpread {
		high = low
	}
	least, lowErr := typed.Int("spread", low, 1, counting.MaxBet)
	most, highErr := typed.Int("spread", high, least, counting.MaxBet)
	if lowErr != nil || highErr != nil {
		return nil, message.Refuse("refusals/count.bad_spread", "value", text, "most", counting.MaxBet)
	}
	first, last := scale.span()
	ramp := Ramp{{first, least}}
	for count := first + 1; count <= last+1; count++ { // one more, for a coarse count that steps over the top
		share := rise(scale.strength(float64(count)))
		if bet := least + int(math.Round(share*float64(most-least))); bet > ramp[len(ramp)-1].Bet {
			ramp = append(ramp, Step{count, bet})
		}
	}
	ramp[0].Count = 0
	if len(ramp) > 1 {
		ramp[0].Count = ramp[1].Count - 1
	}
	return ramp, nil
}

// rise is how far a spread has gone from its least bet to its most, from 0 to 1.
func rise(strength float64) float64 { return min(max((strength-rampFoot)/(rampTop-rampFoot), 0), 1) }

// Validate refuses a ramp that never bets, whose counts do not rise, or that
// has a count beyond ±10,000 or a bet outside 0 to 1,000.
func (r Ramp) Validate() error {
	var again Ramp
	bets := false
	for _, step := range r {
		if err := counting.AddStep(&again, strconv.Itoa(step.Count), strconv.Itoa(step.Bet)); err != nil {
			return err
		}
		bets = bets || step.Bet > 0
	}
	if !bets {
		return message.Refuse("refusals/count.no_bet")
	}
	return nil
}

// Bet is the bet at a count. An empty ramp always bets one unit.
func (r Ramp) Bet(count int) int {
	bet := 1
	for i, step := range r {
		if i == 0 || step.Count <= count {
			bet = step.Bet
		}
	}
	return bet
}

// String writes the steps as ParseRamp reads them.
func (r Ramp) String() string {
	steps := make([]string, len(r))
	for i, step := range r {
		steps[i] = strconv.Itoa(step.Count) + ":" + strconv.Itoa(step.Bet)
	}
	return strings.Join(steps, ",")
}
