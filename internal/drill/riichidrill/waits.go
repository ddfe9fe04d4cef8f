package riichidrill

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// mostExplained is how many wrong or missed tiles get a sentence each.
const mostExplained = 3

// waiting asks for every tile that completes a tenpai hand.
type waiting struct {
	hand   []tile.Tile
	counts tile.Counts
	shanten.Outlook
}

func solveWaits(hand []tile.Tile) (*waiting, error) {
	counts, err := tile.Count(hand)
	if err != nil || len(hand) != 13 {
		return nil, badPosition("hand")
	}
	outlook, err := shanten.Effective(&counts, nil)
	if err != nil || outlook.Shanten != shanten.Tenpai {
		return nil, badPosition("hand")
	}
	return &waiting{hand, counts, outlook}, nil
}

func (w *waiting) spot() string {
	return topicWaits + "/" + [...]string{"", "one", "two", "three", "many"}[min(w.Effective.Len(), 4)]
}

func (w *waiting) ask() drill.Question {
	return drill.Question{
		Topic: topicWaits, Spot: w.spot(), Prompt: message.New("riichi-drill.ask.waits"), Input: drill.SomeTiles, Scene: handScene(w.hand),
	}
}

// with divides the hand and one more tile into blocks.
func (w *waiting) with(k tile.Kind) (riichicoach.Advice, error) {
	return adviseHand(append(slices.Clone(w.hand), k.Tile()), 14)
}

func (w *waiting) mark(answer string) (drill.Verdict, error) {
	var given tile.Set
	if answer != "" {
		tiles, err := readTiles(answer)
		if err != nil {
			return drill.Verdict{}, err
		}
		for _, t := range tiles {
			given = given.With(t.Kind())
		}
	}
	v := drill.Verdict{Correct: given == w.Effective, Given: given.String(), Right: []string{w.Effective.String()}}
	v.Reasons = []message.Message{message.New("riichi-drill.waits.are", "tiles", tileNames(w.Effective), "count", w.Unseen)}
	var details Details
	for k := range w.Effective.All() {
		complete, _ := w.with(k)
		details.Readings = append(details.Readings, Reading{k.String(), tile.Copies - int(w.counts[k]), given.Has(k), complete.Blocks})
		if explain := !given.Has(k) || v.Correct && len(v.Reasons) == 1; explain && len(v.Reasons) <= mostExplained {
			id := "riichi-drill.waits.missed"
			if v.Correct || given == 0 {
				id = "riichi-drill.waits.completes"
			}
			inSuit := func(b riichicoach.Block) bool { return kindNamed(b.Tiles[0]).Suit() == k.Suit() }
			v.Reasons = append(v.Reasons, message.New(id, "tile", riichicoach.TileName(k.Tile()), "blocks", writeBlocks(complete.Blocks, nil, inSuit)))
		}
	}
	extra := slices.Collect((given &^ w.Effective).All())
	for _, k := range extra[:min(len(extra), mostExplained)] {
		v.Reasons = append(v.Reasons, w.whyNot(k))
	}
	v.Details = details
	return v, nil
}

func (w *waiting) whyNot(k tile.Kind) message.Message {
	name := riichicoach.TileName(k.Tile())
	advice, err := w.with(k)
	if err != nil {
		return message.New("riichi-drill.waits.all_held", "tile", name)
	}
	unfinished := func(b riichicoach.Block) bool { return b.Kind != riichicoach.Run && b.Kind != riichicoach.Triplet }
	return message.New("riichi-drill.waits.not", "tile", name, "blocks", writeBlocks(advice.Blocks, advice.Loose, unfinished))
}

// writeBlocks writes the blocks that are wanted, and then loose tiles, as "234p + 55p + 9s".
func writeBlocks(blocks []riichicoach.Block, loose []string, wanted func(riichicoach.Block) bool) string {
	var groups []string
	for _, block := range blocks {
		if tiles, _ := tile.Parse(strings.Join(block.Tiles, "")); wanted(block) {
			groups = append(groups, tile.Format(tiles))
		}
	}
	return strings.Join(append(groups, loose...), " + ")
}

// waits takes a tile from a complete hand that has some of its sets in one suit, where they tangle.
func (d dealer) waits() candidate {
	b, main := box{dealer: d}, suitOf(d.random.IntN(3))
	tangled := byLevel(d, 1, 2, 3) + d.random.IntN(2)
	hand := b.take(main, 2)
	if d.level != hard && d.chance(0.25) {
		b.used = tile.Counts{}
		hand = b.take(anyKind, 2)
	}
	for i := range 4 {
		from := main
		if i >= tangled {
			from = anyKind &^ main
		}
		hand = append(hand, b.set(from, 0.3)...)
	}
	if len(hand) != 14 {
		return candidate{}
	}
	out := d.random.IntN(2 + 3*tangled)
	w, err := solveWaits(slices.Delete(hand, out, out+1))
	if err != nil {
		return candidate{}
	}
	sides := float64(w.Effective.Len())
	return candidate{position{Hand: w.hand}, w.spot(), byLevel(d, min(sides, 2), sides*sides, sides*sides*sides)}
}
