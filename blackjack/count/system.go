package count

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/blackjack/counting"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

const (
	values   = 10 // of a card, from the ace to the tens
	deckSize = 52 // a true count is per this many unseen cards, whatever a deck holds
)

// System is a way of counting. It is comparable, so it can key a map.
type System struct {
	Name string
	// Tags is what each card adds to the running count when it is seen: the ace
	// first, then 2 to 9, then any ten. Each is a multiple of a half, from -20 to 20.
	Tags [10]float64
}

// Systems lists the built-in systems, Hi-Lo first.
func Systems() []System {
	return []System{
		{"hi-lo", [values]float64{-1, 1, 1, 1, 1, 1, 0, 0, 0, -1}},
		{"ko", [values]float64{-1, 1, 1, 1, 1, 1, 1, 0, 0, -1}},
		{"hi-opt-2", [values]float64{0, 1, 1, 2, 2, 1, 1, 0, 0, -2}},
		{"omega-2", [values]float64{0, 1, 1, 2, 2, 2, 1, 0, -1, -2}},
		{"zen", [values]float64{-1, 1, 1, 2, 2, 2, 1, 0, 0, -2}},
		{"halves", [values]float64{-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1}},
	}
}

// ParseSystem reads the name of a built-in system, such as "hi-lo" or "Omega II",
// or else ten tags from the ace to the tens, perhaps after a name and a colon.
func ParseSystem(text string) (System, error) {
	text = typed.Narrow(text)
	plain := strings.NewReplacer("_", "", "ii", "2", "wong", "").Replace
	var names []string
	for _, system := range Systems() {
		if plain(typed.Fold(text)) == plain(typed.Fold(system.Name)) {
			return system, nil
		}
		names = append(names, system.Name)
	}
	colon := strings.LastIndex(text, ":")
	tags := splitTags(text[colon+1:])
	if len(tags) == 0 || !strings.ContainsAny(tags[0][:1], "+-.0123456789") {
		return System{}, message.Refuse("refusals/count.unknown_system", "name", text, "hint", typed.Hint(text, names))
	}
	if len(tags) != values {
		return System{}, message.Refuse("refusals/count.ten_tags", "given", len(tags))
	}
	system := System{Name: cmp.Or(message.Excerpt(strings.TrimSpace(text[:max(colon, 0)])), "custom")}
	for i, tag := range tags {
		var err error
		if system.Tags[i], err = counting.Tag(cardOf(i), tag); err != nil {
			return System{}, err
		}
	}
	return system, system.validate()
}

func isSeparator(r rune) bool { return r == ',' || r == ';' || r == ' ' || r == '\t' }

// splitTags takes commas as decimal ones if spaces or semicolons part ten tags without them.
func splitTags(text string) []string {
	tags := strings.FieldsFunc(strings.ReplaceAll(text, ", ", " "), func(r rune) bool { return r != ',' && isSeparator(r) })
	if len(tags) == values {
		return tags
	}
	return strings.FieldsFunc(text, isSeparator)
}

// Check says why the system cannot be used under these rules, or nil if it can.
func (s System) Check(rules blackjack.Rules) error {
	if err := rules.Validate(); err != nil {
		return err
	}
	if rules.Decks == blackjack.InfiniteDecks {
		return message.Refuse("refusals/count.infinite")
	}
	return s.validate()
}

func (s System) validate() error {
	for i, tag := range s.Tags {
		if !counting.IsTag(tag) {
			return counting.RefuseTag(cardOf(i), strconv.FormatFloat(tag, 'g', -1, 64))
		}
	}
	if slices.Min(s.Tags[:]) == slices.Max(s.Tags[:]) {
		return message.Refuse("refusals/count.same_tags")
	}
	return nil
}

// Balanced reports whether the tags of a deck add up to nothing under these rules.
func (s System) Balanced(rules blackjack.Rules) bool { return s.perDeck(rules) == 0 }

func (s System) perDeck(rules blackjack.Rules) float64 { return deckOf(rules).dot(s.Tags) }

// Running is the running count once these cards have been seen since the shuffle.
// A balanced count starts at 0. An unbalanced one starts where it will end the
// shoe on the sum of one deck: for KO, at 4 - 4 × decks.
func (s System) Running(rules blackjack.Rules, seen []blackjack.Card) float64 {
	return s.perDeck(rules)*float64(1-rules.Decks) + shoeOf(seen).dot(s.Tags)
}

// True is a running count divided by the decks, of 52 cards, that are still unseen.
func True(running float64, unseen int) float64 {
	return running * deckSize / float64(max(unseen, 1))
}

// Count is the number that indices and ramps are read with: the true count if
// the system is balanced and the running count if not, rounded down.
func (s System) Count(rules blackjack.Rules, running float64, unseen int) int {
	if s.Balanced(rules) {
		running = True(running, unseen)
	}
	return int(math.Floor(running))
}
