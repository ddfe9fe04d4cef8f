package riichidrill

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/solocoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

var coaches = sync.Pool{New: func() any { return new(tablecoach.Coach) }}

// decision is a choice at a table, judged by the table's coach.
type decision struct {
	view    games.RiichiView
	advice  tablecoach.Advice
	basis   string
	actions []riichi.Action // each move once, in the referee's order with the discards first
	played  riichi.Action
}

func advise(view *riichi.View) tablecoach.Advice {
	c := coaches.Get().(*tablecoach.Coach)
	defer coaches.Put(c)
	return c.Advise(view, view.Actions())
}

func solveDecision(ctx context.Context, t *table) (*decision, error) {
	view, err := t.replay()
	if err != nil {
		return nil, err
	}
	d := &decision{view: view, advice: advise(view.Known), basis: "value"}
	if solocoach.Applies(view.Known) {
		if d.advice, d.basis, err = solocoach.Regrade(ctx, view.Known, d.advice, cmp.Or(t.Basis, solocoach.ByTiles)); err != nil {
			return nil, err
		}
	}
	if t.Played != nil {
		d.played, err = t.Played.Parse()
	}
	if t.Played == nil || err != nil || d.advice.Find(d.played) == nil {
		return nil, badPosition("played")
	}
	for _, action := range view.Known.Actions() {
		if action.Drawn = false; !slices.Contains(d.actions, action) {
			d.actions = append(d.actions, action)
		}
	}
	slices.SortStableFunc(d.actions, func(a, b riichi.Action) int { return cmp.Compare(a.Kind-riichi.Discard, b.Kind-riichi.Discard) })
	return d, nil
}

// isRight holds for any option that a review would not call an error: the coach's values are estimates.
func isRight(o *tablecoach.Option) bool { return o.Grade == coach.Best || o.Grade == coach.Fine }

// accepts is stricter where useful tiles are counted, which is exact.
func (d *decision) accepts(o *tablecoach.Option) bool {
	return o.Grade == coach.Best || isRight(o) && d.basis != solocoach.ByTiles
}

// right lists the right answers, the best first.
func (d *decision) right() (actions []riichi.Action) {
	for i := range d.advice.Options {
		if action, err := d.advice.Options[i].Action.Parse(); err == nil && d.accepts(&d.advice.Options[i]) {
			actions = append(actions, action)
		}
	}
	return actions
}

// choices are the actions other than plain discards.
func (d *decision) choices() (choices []drill.Choice) {
	for _, action := range d.actions {
		if action.Kind == riichi.Discard {
			continue
		}
		choice := drill.Choice{Value: spell(action), Label: label(action)}
		if len(choices) < 9 {
			choice.Key = strconv.Itoa(len(choices) + 1)
		}
		choices = append(choices, choice)
	}
	return choices
}

func label(a riichi.Action) message.Message {
	word := message.New("mahjong.action." + a.Kind.String())
	switch {
	case a.Kind == riichi.Riichi:
		return message.New("riichi-drill.move", "word", word, "tiles", riichicoach.TileName(a.Tile))
	case a.Kind == riichi.Chi || a.Kind == riichi.Pon && a.Meld.Reds() > 0:
		return message.New("riichi-drill.move", "word", word, "tiles", tile.Format(a.Meld.Tiles()))
	case len(a.FromHand()) > 0:
		return message.New("riichi-drill.move", "word", word, "tiles", riichicoach.TileName(a.Meld.First().Tile()))
	}
	return word
}

func (d *decision) ask() drill.Question {
	known := d.view.Known
	q := drill.Question{Input: drill.OneTile, Choices: d.choices(), Scene: Scene{Table: &d.view, Discards: discards(known)}}
	q.Topic, q.Spot = Classify(known, &d.advice, d.played)
	switch {
	case known.Turn != known.Seat:
		q.Input = drill.OneChoice
		q.Prompt = message.New("riichi-drill.ask.claim", "tile", riichicoach.TileName(known.Tile), "who", message.New("advice.player."+side(known, known.Turn)))
	case d.basis == solocoach.ByTiles:
		q.Prompt = message.New("riichi-drill.ask.discard")
	case len(q.Choices) > 0:
		q.Prompt = message.New("riichi-drill.ask.turn")
	default:
		q.Prompt = message.New("riichi-drill.ask.table")
	}
	return q
}

// side is where another seat sits.
func side(view *riichi.View, seat int) string {
	return [...]string{"", "right", "across", "left"}[(seat-view.Seat+riichi.Seats)%riichi.Seats]
}

func (d *decision) mark(answer string) (drill.Verdict, error) {
	right, details := d.right(), Details{Advice: &Judgement{d.advice, d.basis}}
	best := &d.advice.Options[0]
	v := drill.Verdict{Reasons: []message.Message{message.New("riichi-drill.table.best", "move", label(right[0]), "why", best.Reason)}}
	if d.basis == solocoach.ByTiles {
		v.Reasons[0] = best.Reason
	} else if right[0].Kind == riichi.Discard {
		v.Reasons[0].Args["move"] = riichicoach.TileName(right[0].Tile)
	}
	for _, action := range right {
		v.Right = append(v.Right, spell(action))
	}
	for _, choice := range d.choices() {
		if answer != "" && answer == choice.Key {
			answer = choice.Value
		}
	}
	var given *tablecoach.Option
	if answer != "" {
		action, err := readMove(answer, d.actions, d.view.Known.Hand())
		if err != nil {
			return drill.Verdict{}, err
		}
		given = d.advice.Find(action)
		v.Given, v.Correct, details.Played = spell(action), d.accepts(given), &given.Action
	}
	// The best move is set against a wrong one: the answer, else the mistake behind the question.
	// Its own reason sets it against the runner-up, which may be right as well.
	wrong := given
	if given == nil || v.Correct {
		wrong = d.advice.Find(d.played)
	}
	switch {
	case d.accepts(wrong):
	case d.basis != solocoach.ByTiles:
		v.Reasons[0].Args["why"] = wrong.Reason
		v.Reasons = append(v.Reasons, costOf("riichi-drill.table.costs", wrong))
	case wrong == given:
		v.Reasons = append(v.Reasons, given.Reason)
	}
	if v.Correct && given != best && d.basis != solocoach.ByTiles {
		v.Reasons = append(v.Reasons, costOf("riichi-drill.table.close", given))
	}
	v.Details = details
	return v, nil
}

// costOf says what an option gives up, to ten points.
func costOf(id string, o *tablecoach.Option) message.Message {
	action, _ := o.Action.Parse() // The coach wrote it.
	return message.New(id, "move", tablecoach.Describe(action), "points", max(10, (o.Cost+5)/10*10))
}
