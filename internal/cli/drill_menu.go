package cli

import (
	"context"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/app/practice"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/typed"
)

// offer is a line of the menu. One with no name is a topic's due cards and then its drill.
type offer struct {
	kind string
	drill.Drill
}

// drillOffers lists what a command line may mean: the drills that fit its arguments and take all its options.
func drillOffers(args []string, topic string, options app.Query) (offers []offer, err error) {
	for _, kind := range practice.Kinds() {
		offers = append(offers, offer{kind, drill.Drill{Name: drill.Mistakes, Title: message.New("drill.mistakes")}})
		for _, d := range practice.Drills(kind) {
			offers = append(offers, offer{kind, d})
		}
	}
	if len(args) > 2 {
		return nil, message.Refuse("refusals/command.extra_argument", "argument", args[2], "command", "parlor drill")
	}
	if offers, err = narrow(offers, args); err != nil {
		return nil, err
	}
	if kind := offers[0].kind; topic != "" && kind != offers[len(offers)-1].kind {
		return nil, message.Refuse("refusals/drill.topic_game")
	} else if topic != "" && len(offers) > 1 {
		whole := offer{kind: kind}
		if i := slices.IndexFunc(offers, func(o offer) bool { return slices.Contains(o.Topics, topic) }); i >= 0 {
			whole.Options = offers[i].Options
		}
		offers = []offer{whole}
	}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if offers = slices.DeleteFunc(offers, func(o offer) bool { return !o.takes(name) }); len(offers) == 0 {
			return nil, message.Refuse("refusals/drill.other_option", "flag", "--"+flagName(name))
		}
	}
	return offers, nil
}

// takes reports whether an option means anything to the drill. A card keeps the rules that its mistake was made under.
func (o offer) takes(name string) bool {
	isRule := slices.ContainsFunc(app.BlackjackRuleFields(), func(f app.Field) bool { return f.Name == name })
	return isRule && o.kind == "blackjack" && o.Name != drill.Mistakes ||
		slices.ContainsFunc(o.Options, func(option drill.Option) bool { return option.Name == name })
}

// narrow keeps the offers that each word names, by their game or their drill.
func narrow(offers []offer, words []string) ([]offer, error) {
	for _, word := range words {
		var names []string
		var named []offer
		for _, o := range offers {
			for _, name := range []string{o.kind, o.Name} {
				if !slices.Contains(names, name) {
					names = append(names, name)
				}
				if typed.Fold(name) == typed.Fold(word) {
					named = append(named, o)
				}
			}
		}
		if offers = named; len(offers) == 0 {
			return nil, message.Refuse("refusals/drill.unknown", "name", word, "hint", typed.Hint(word, names))
		}
	}
	return offers, nil
}

// choose has a person pick among several offers. With --json they are only listed, and it gives io.EOF.
func (d *drillDialogue) choose(ctx context.Context, profile store.Profile, offers []offer) (offer, error) {
	if len(offers) == 1 {
		return offers[0], nil
	}
	if err := d.showMenu(ctx, profile, offers); err != nil {
		return offer{}, err
	}
	for !d.json {
		d.ask(d.Say("drill-prompt.choose", "most", len(offers)))
		text, err := d.readWord()
		if err != nil {
			return offer{}, err
		}
		if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= len(offers) {
			return offers[n-1], nil
		}
		if named, err := narrow(offers, strings.Fields(text)); err != nil {
			d.warn(err)
		} else if len(named) == 1 {
			return named[0], nil
		}
	}
	return offer{}, io.EOF
}

// drillMenuLine has a deck for a game's mistakes, and options and topics for any other drill.
type drillMenuLine struct {
	Deck    *practice.DrillDeck `json:"deck,omitempty"`
	Drill   string              `json:"drill"`
	Game    string              `json:"game"`
	Options *[]drill.Option     `json:"options,omitempty"`
	Title   string              `json:"title"`
	Topics  *[]string           `json:"topics,omitempty"`
}

func (d *drillDialogue) showMenu(ctx context.Context, profile store.Profile, offers []offer) error {
	var rows [][]string
	var deck practice.DrillDeck
	for i, o := range offers {
		if i == 0 || o.kind != offers[i-1].kind {
			p, err := practice.For(profile, o.kind)
			if err == nil {
				deck, err = p.Deck(ctx)
			}
			if err != nil {
				return err
			}
			rows = append(rows, []string{"", d.Paint(ink.Bold, d.Say("page."+o.kind)), "", ""})
		}
		row := []string{strconv.Itoa(i + 1), d.Render(o.Title), d.Paint(ink.Faint, o.Name), ""}
		entry := drillMenuLine{Drill: o.Name, Game: o.kind, Title: row[1]}
		if o.Name == drill.Mistakes {
			if entry.Deck, row[3] = &deck, (ink.Drill{Pen: d.Pen}).Deck(deck); deck.Due > 0 {
				row[3] = d.Paint(ink.Yellow, row[3])
			}
		} else {
			entry.Options, entry.Topics = &o.Options, &o.Topics
		}
		if rows = append(rows, row); d.json {
			if err := d.object(entry); err != nil {
				return err
			}
		}
	}
	if !d.json {
		d.table("rlll", rows)
	}
	return nil
}
