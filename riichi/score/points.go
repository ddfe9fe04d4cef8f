package score

// Limit is a fixed value that replaces counting by han and fu.
type Limit uint8

// The limits. Yakuman is one or more true yakuman, and CountedYakuman is 13 han or more.
const (
	NoLimit Limit = iota
	Mangan
	Haneman
	Baiman
	Sanbaiman
	CountedYakuman
	Yakuman
)

// String is the limit's id, such as "counted-yakuman", and empty for NoLimit.
func (l Limit) String() string {
	return [...]string{"", "mangan", "haneman", "baiman", "sanbaiman", "counted-yakuman", "yakuman"}[l]
}

// Base points of the limits that the others are multiples of.
const (
	manganBase  = 2000
	yakumanBase = 4 * manganBase
)

const (
	honbaShare  = 100 // from each of the three other seats
	stickPoints = 1000
)

// Base turns han and fu into base points, of which every payment is a multiple.
// No han is worth nothing.
func Base(han, fu int, rules Rules) (int, Limit) {
	switch {
	case han <= 0:
		return 0, NoLimit
	case han <= 4:
		if base := fu << (han + 2); base < 1920 || base < manganBase && !rules.RoundedMangan {
			return base, NoLimit
		}
		return manganBase, Mangan
	case han == 5:
		return manganBase, Mangan
	case han <= 7:
		return manganBase * 3 / 2, Haneman
	case han <= 10:
		return manganBase * 2, Baiman
	case han <= 12 || rules.NoCountedYakuman:
		return manganBase * 3, Sanbaiman
	}
	return yakumanBase, CountedYakuman
}

// Payment is who pays what for a win. Each share includes its honba, and is 0 if no such seat pays.
type Payment struct {
	Discarder int // on a ron
	Dealer    int // on a non-dealer's tsumo
	NonDealer int // on a tsumo, from each one
	Honba     int // the part of the shares that is for honba, in all
	Sticks    int // the points of the riichi sticks on the table
	Total     int // all that the winner collects
}

// Pay shares out a win of so many base points. Dealer says whether the winner deals.
// With no base points nothing is paid.
func Pay(base int, dealer, tsumo bool, honba, sticks int) Payment {
	if base <= 0 {
		return Payment{}
	}
	p := Payment{Honba: 3 * honbaShare * honba, Sticks: stickPoints * sticks}
	switch {
	case !tsumo:
		p.Discarder = collected(base, dealer, false) + p.Honba
	case dealer:
		p.NonDealer = hundreds(2*base) + honbaShare*honba
	default:
		p.Dealer, p.NonDealer = hundreds(2*base)+honbaShare*honba, hundreds(base)+honbaShare*honba
	}
	p.Total = collected(base, dealer, tsumo) + p.Honba + p.Sticks
	return p
}

// Points is what the winner collects for han and fu, without honba or sticks.
func Points(han, fu int, dealer, tsumo bool, rules Rules) int {
	base, _ := Base(han, fu, rules)
	return collected(base, dealer, tsumo)
}

func collected(base int, dealer, tsumo bool) int {
	switch {
	case dealer && tsumo:
		return 3 * hundreds(2*base)
	case dealer:
		return hundreds(6 * base)
	case tsumo:
		return hundreds(2*base) + 2*hundreds(base)
	}
	return hundreds(4 * base)
}

func hundreds(points int) int { return (points + 99) / 100 * 100 }
