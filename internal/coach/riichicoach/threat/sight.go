package threat

import (
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

const suits = 3

// Sets of kinds, by number.
const (
	ones      tile.Set = 1 | 1<<9 | 1<<18
	numbers            = 0x1ff * ones
	honours            = tile.Orphans &^ numbers
	dragons   tile.Set = 7 << tile.White
	middles            = 0x07c * ones // 3 to 7
	centrals           = 0x038 * ones // 4 to 6
	lowSide            = 0x007 * ones // 1 to 3
	highSide           = 0x1c0 * ones // 7 to 9
	terminals          = tile.Orphans & numbers
)

func only(k tile.Kind) tile.Set { return 1 << k }

func wholeSuit(suit int) tile.Set { return 0x1ff << (9 * suit) }

// above is the kinds that are n higher than one of s, in the same suit.
func above(s tile.Set, n int) tile.Set { return s & (0x1ff >> n * ones) << n }

// below is the kinds that are n lower than one of s, in the same suit.
func below(s tile.Set, n int) tile.Set { return s & numbers >> n & (0x1ff >> n * ones) }

func around(s tile.Set, n int) tile.Set { return above(s, n) | below(s, n) }

// sight is what the seat sees of the table as a whole.
type sight struct {
	seat, dealer, honba, tilesLeft int
	length                         riichi.Length
	unseen, held                   tile.Counts
	unseenTotal                    int
	dora                           tile.Counts // han for each copy of a kind
	doraKinds                      tile.Set
	kanDora                        int      // indicators after the first
	doraUnseen                     int      // han among the unseen tiles, red fives included
	redsUnseen                     tile.Set // the fives whose red copy is unseen
}

func look(view *riichi.View) sight {
	s := sight{
		seat: view.Seat, dealer: view.Round.Dealer(), honba: view.Honba, tilesLeft: view.TilesLeft, length: view.Rules.Length,
		unseen: view.Unseen(), held: view.Counts(), kanDora: max(0, len(view.Indicators)-1),
	}
	for _, copies := range s.unseen {
		s.unseenTotal += int(copies)
	}
	for _, indicator := range view.Indicators {
		k := indicator.Dora()
		s.dora[k]++
		s.doraKinds = s.doraKinds.With(k)
		s.doraUnseen += int(s.unseen[k])
	}
	for red := tile.RedMan; red <= tile.RedSou; red++ {
		if view.UnseenCopies(red) > 0 {
			s.redsUnseen = s.redsUnseen.With(red.Kind())
			s.doraUnseen++
		}
	}
	return s
}

// onTable is how many copies of a kind everyone can see.
func (s *sight) onTable(k tile.Kind) int { return tile.Copies - int(s.unseen[k]+s.held[k]) }

// shareOf is the share of the unseen tiles that are of these kinds.
func (s *sight) shareOf(kinds tile.Set) float64 {
	return float64(kinds.Among(&s.unseen)) / float64(max(1, s.unseenTotal))
}
