package riichidrill

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// mostShanten is the farthest that any hand is from tenpai, since seven pairs is never farther.
const mostShanten = 6

// distance asks how far thirteen tiles are from tenpai.
type distance struct {
	hand   []tile.Tile
	advice riichicoach.Advice
	forms  shanten.Forms
	// Of the advice's blocks: the sets, whether one pair is kept as the pair, and the other blocks of two tiles.
	sets, pair, partial int
}

func solveShanten(hand []tile.Tile) (*distance, error) {
	advice, err := adviseHand(hand, 13)
	if err != nil {
		return nil, err
	}
	d := &distance{hand: hand, advice: advice}
	for _, block := range advice.Blocks {
		switch {
		case len(block.Tiles) == 3:
			d.sets++
		case block.Kind == riichicoach.Pair && d.pair == 0:
			d.pair++
		default:
			d.partial++
		}
	}
	counts, _ := tile.Count(hand)
	d.forms, err = shanten.Of(&counts)
	return d, err
}

// counted is how many partial sets have room among the four sets.
func (d *distance) counted() int { return min(d.partial, 4-d.sets) }

// byBlocks is the count that players make. It is one short if the hand needs a fifth copy of a tile.
func (d *distance) byBlocks() int { return 8 - 2*d.sets - d.counted() - d.pair }

func (d *distance) spot() string {
	switch {
	case d.advice.Form != riichicoach.Standard:
		return topicShanten + "/" + string(d.advice.Form)
	case d.pair == 0:
		return topicShanten + "/no_pair"
	case d.sets+d.partial >= 4:
		return topicShanten + "/five_blocks"
	}
	return topicShanten + "/few_blocks"
}

func (d *distance) ask() drill.Question {
	q := drill.Question{
		Topic: topicShanten, Spot: d.spot(), Prompt: message.New("riichi-drill.ask.shanten"), Input: drill.OneChoice, Scene: handScene(d.hand),
	}
	for n := range mostShanten + 1 {
		q.Choices = append(q.Choices, drill.Choice{Value: strconv.Itoa(n), Label: state(n), Key: strconv.Itoa(n)})
	}
	q.Choices[0].Label = message.New("riichi.state.tenpai")
	return q
}

var shantenTyped = regexp.MustCompile(`^(\d)[ -]?(shanten|向聴|向听|シャンテン|샹텐|шантен)?$`)

func readShanten(text string) (int, error) {
	names := [][]string{
		append(spellings("riichi.state.tenpai"), "ready", "テンパイ"),
		{"iishanten", "イーシャンテン", "一向聴", "一向听", "이샹텐", "иишантен"},
		{"ryanshanten", "リャンシャンテン", "二向聴", "两向听", "二向听", "량샹텐", "ряншантен"},
		{"sanshanten", "サンシャンテン", "三向聴", "三向听", "산샹텐", "саншантен"},
	}
	if match := shantenTyped.FindStringSubmatch(text); match != nil {
		return strconv.Atoi(match[1])
	} else if n := slices.IndexFunc(names, func(words []string) bool { return slices.Contains(words, text) }); n >= 0 {
		return n, nil
	}
	return 0, message.Refuse("refusals/riichi-drill.no_shanten", "text", text, "most", mostShanten)
}

func (d *distance) mark(answer string) (drill.Verdict, error) {
	n := d.advice.Shanten
	v := drill.Verdict{Right: []string{strconv.Itoa(n)}, Reasons: d.working(), Details: Details{Hand: &d.advice}}
	if answer == "" {
		return v, nil
	}
	given, err := readShanten(answer)
	if err != nil {
		return drill.Verdict{}, err
	}
	v.Given, v.Correct = strconv.Itoa(given), given == n
	switch {
	case v.Correct:
	case given == d.forms.Standard:
		v.Reasons = append(v.Reasons, message.New("riichi-drill.shanten.standard_only", "given", given))
	case given < n && d.advice.Form == riichicoach.Standard && d.sets+d.partial >= 4 && d.pair == 0:
		v.Reasons = append(v.Reasons, message.New("riichi-drill.shanten.no_pair", "given", given))
	case given < n:
		v.Reasons = append(v.Reasons, message.New("riichi-drill.shanten.low", "given", given))
	default:
		v.Reasons = append(v.Reasons, message.New("riichi-drill.shanten.high", "given", given, "blocks", writeBlocks(d.advice.Blocks, nil, func(riichicoach.Block) bool { return true })))
	}
	return v, nil
}

// working is the sum that gives the shanten.
func (d *distance) working() []message.Message {
	n := d.advice.Shanten
	switch d.advice.Form {
	case riichicoach.ThirteenOrphans:
		return []message.Message{message.New("riichi-drill.shanten.orphans", "kinds", 13-n-d.pair, "pair", d.pair, "shanten", n)}
	case riichicoach.SevenPairs:
		pairs := len(d.advice.Blocks)
		return d.withCopies(message.New("riichi-drill.shanten.pairs", "pairs", pairs, "shanten", 6-pairs), 6-pairs)
	}
	sum := message.New("riichi-drill.shanten.sum", "sets", d.sets, "partial", d.counted(), "pair", d.pair, "shanten", d.byBlocks())
	return d.withCopies(sum, d.byBlocks())
}

// withCopies corrects a sum that counts on more kinds or copies than the hand can use.
func (d *distance) withCopies(sum message.Message, result int) []message.Message {
	if result == d.advice.Shanten {
		return []message.Message{sum}
	}
	return []message.Message{sum, message.New("riichi-drill.shanten.copies", "shanten", d.advice.Shanten)}
}

// shanten takes a bot's hand before its draw. Hard ones have crowded suits, no pair, or seven pairs ahead.
func (d dealer) shanten() candidate {
	aim := byLevel(d, []int{0, 1, 1, 2}, []int{0, 1, 1, 2, 2, 2, 3, 3, 4}, []int{1, 1, 2, 2, 3})
	target := aim[d.random.IntN(len(aim))]
	_, view := d.moment(func(view *riichi.View) bool { return view.Phase == riichi.Choosing && view.Shanten() == target })
	hand := plainHand(view)
	out := d.random.IntN(len(hand))
	if best, _ := adviseHand(hand, 14); d.chance(0.7) {
		out = slices.Index(hand, kindNamed(*best.Discards[0].Tile).Tile())
	}
	s, _ := solveShanten(slices.Delete(hand, out, out+1))
	var suits [4]int
	for _, t := range s.hand {
		suits[t.Kind().Suit()]++
	}
	tricky := float64(slices.Max(suits[:])) / 5
	if s.advice.Form != riichicoach.Standard || s.pair == 0 {
		tricky *= 1.5
	}
	return candidate{position{Hand: s.hand}, s.spot(), math.Pow(tricky, byLevel(d, -2.0, 2, 6))}
}
