package tablecoach

import (
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/evaluator"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

const (
	honours = tile.Set(0x7f << tile.East)
	simples = tile.Set(1<<tile.Kinds-1) &^ tile.Orphans
)

// The routes that reasons tell apart. The rest are as the evaluator names them.
const (
	quickest   = "quickest"
	tenpaiOnly = "tenpai_only"
	sevenPairs = "seven_pairs"
	toitoi     = "toitoi"
	orphans    = "orphans"
)

func suitOf(suit tile.Suit) tile.Set { return 0x1ff << (9 * tile.Set(suit)) }

func isValueHonour(view *riichi.View, kind tile.Kind) bool {
	return kind >= tile.White || kind == view.Round.Wind() || kind == view.Round.SeatWind(view.Seat)
}

// hand is a seat's tiles as an action leaves them.
type hand struct {
	concealed, whole tile.Counts
	melds            []tile.Meld
}

func handAfter(view *riichi.View, action riichi.Action) hand {
	h := hand{concealed: view.Counts()}
	for _, meld := range view.Me().Melds {
		if action.Kind != riichi.AddedKan || meld.Call() != tile.Pon || meld.First() != action.Meld.First() {
			h.melds = append(h.melds, meld.Meld)
		}
	}
	if isCall(action) || isKan(action) {
		h.melds = append(h.melds, action.Meld)
		for _, t := range action.FromHand() {
			h.concealed[t.Kind()]--
		}
	}
	h.whole = h.concealed
	for _, meld := range h.melds {
		for _, t := range meld.Tiles() {
			h.whole[t.Kind()]++
		}
	}
	if isDiscard(action) {
		h.discard(action.Tile)
	}
	return h
}

func (h *hand) discard(t tile.Tile) {
	h.concealed[t.Kind()]--
	h.whole[t.Kind()]--
}

func (h *hand) isClosed() bool {
	return !slices.ContainsFunc(h.melds, func(m tile.Meld) bool { return m.Call() != tile.Ankan })
}

// strays is how many tiles are outside the kinds, or more than a hand holds if one of them is melded.
func (h *hand) strays(kinds tile.Set) int {
	outside := (simples | tile.Orphans) &^ kinds
	if outside.Among(&h.whole) > outside.Among(&h.concealed) {
		return tile.Kinds
	}
	return outside.Among(&h.concealed)
}

func (h *hand) straysFromFlush() int {
	return min(h.strays(honours|suitOf(tile.Man)), h.strays(honours|suitOf(tile.Pin)), h.strays(honours|suitOf(tile.Sou)))
}

// valueCopies is the most copies held of a value honour that can still make a triplet.
func (h *hand) valueCopies(view *riichi.View) (most int) {
	unseen := view.Unseen()
	for kind := range honours.All() {
		if isValueHonour(view, kind) && h.whole[kind]+unseen[kind] >= 3 {
			most = max(most, int(h.whole[kind]))
		}
	}
	return most
}

// threeRuns names the yaku of three runs that an open hand can make with so many more tiles, or else gives quickest.
func (h *hand) threeRuns(tiles int) string {
	const mostLacking = 2 // any further off, and many hands would seem to be heading there
	route, fewest := quickest, min(tiles, mostLacking)+1
	consider := func(name string, firsts ...tile.Kind) {
		if n := h.lacks(firsts); n < fewest {
			route, fewest = name, n
		}
	}
	for one := tile.Kind(0); one < tile.East; one += 9 {
		consider("ittsu", one, one+3, one+6)
	}
	for first := range tile.Kind(7) {
		consider("sanshoku", first, first+9, first+18)
	}
	return route
}

// lacks is how many tiles are missing from the three runs that start at these kinds,
// or more than a hand holds if its other melds leave no room for them.
func (h *hand) lacks(firsts []tile.Kind) (missing int) {
	others := len(h.melds)
	for _, first := range firsts {
		if slices.ContainsFunc(h.melds, func(m tile.Meld) bool { return m.Call() == tile.Chi && m.First() == first }) {
			others--
			continue
		}
		for _, copies := range h.concealed[first : first+3] {
			if copies == 0 {
				missing++
			}
		}
	}
	if others > 1 {
		return tile.Kinds
	}
	return missing
}

// route names what an option is heading for. Where the evaluator searched every quickest way, it names what the hand shows.
func (d *decision) route(o *evaluator.Option) string {
	if o.Route != evaluator.Searched {
		return o.Route.String()
	}
	h := handAfter(d.view, o.Action)
	if isCall(o.Action) {
		h.discard(o.Then)
	}
	forms, err := shanten.Of(&h.concealed)
	thirteen := err == nil && len(h.melds) == 0
	route := evaluator.Closed
	switch {
	case o.NoYaku && !h.isClosed():
		route = evaluator.TenpaiOnly
	case thirteen && forms.ThirteenOrphans < min(forms.Standard, forms.SevenPairs):
		route = evaluator.Orphans
	case h.straysFromFlush() == 0:
		route = evaluator.Flush
	case thirteen && forms.SevenPairs < forms.Standard:
		route = evaluator.SevenPairs
	case h.valueCopies(d.view) >= 3:
		route = evaluator.Yakuhai
	case h.strays(simples) == 0 && (h.isClosed() || !d.view.Rules.Scoring.NoOpenTanyao):
		route = evaluator.Tanyao
	case !h.isClosed():
		return h.threeRuns(o.Shanten + 1)
	}
	return route.String()
}
