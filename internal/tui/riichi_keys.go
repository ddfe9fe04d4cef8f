package tui

import (
	"context"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
)

// tileKeys pick the tiles of a hand from the left, along the top row of the keyboard. The last is the tile drawn.
const tileKeys = "1234567890-=\\d"

// call is a button: its key, and the kinds of action that it stands for.
type call struct {
	key   string
	kinds []string
}

var calls = []call{
	{"w", []string{"ron", "tsumo"}},
	{"r", []string{"riichi"}},
	{"c", []string{"chi"}},
	{"p", []string{"pon"}},
	{"k", []string{"open-kan", "added-kan", "concealed-kan"}},
	{"x", []string{"nine-terminals"}},
	{"s", []string{"pass"}},
}

func confirms(key string) bool { return key == "enter" || key == "space" }

func moved(index, count int, key string) int {
	steps := map[string]int{"left": -1, "h": -1, "right": 1, "l": 1, "home": -index, "end": -index - 1}
	return (index + steps[key] + count) % count
}

func (r *riichiGame) press(key string) error {
	r.notice = ""
	switch {
	case r.leaving:
		if r.leaving = false; key == "q" || key == "y" {
			return errQuit
		}
	case key == "q":
		if r.leaving = true; r.View.Phase == "over" || r.Solo() {
			return errQuit
		}
	case key == "m":
		r.Coach, r.stale = r.Coach.Next(), true
	case key == "?" || key == "/":
		if r.hinted, r.stale = true, true; len(r.actions) == 0 || r.ended() {
			r.hinted, r.notice = false, r.Say("felt.no_decision")
		}
	case key == "b" && r.Solo():
		r.Basis, r.stale = map[string]string{"tiles": "odds", "odds": "tiles"}[r.Basis], true
		if r.comparison != nil {
			return r.compare()
		}
	case key == "g":
		r.Speed = (r.Speed + 1) % len(Speeds)
		r.notice = r.Labelled(r.Say("board.speed"), r.Say("board.speed."+Speeds[r.Speed]))
	case key == "u":
		r.takeBack()
	case r.ended():
		return r.read(key)
	case r.doubt != nil:
		action := *r.doubt
		if r.doubt = nil; key == "y" {
			return r.act(action)
		}
	case r.choices != nil:
		return r.choose(key)
	default:
		return r.play(key)
	}
	return nil
}

func (r *riichiGame) play(key string) error {
	held := r.Held()
	r.cursor = moved(r.cursor, len(held), key)
	if i := slices.IndexFunc(calls, func(c call) bool { return c.key == key }); i >= 0 {
		return r.call(calls[i])
	}
	switch at := strings.Index(tileKeys, key); {
	case key == "esc" && !r.declaring:
		return r.call(calls[len(calls)-1])
	case key == "esc":
		r.declaring = false
	case key == "d" && r.View.Drawn != "":
		r.cursor = len(held) - 1
		return r.discard()
	case confirms(key):
		return r.discard()
	case len(key) > 1 || at < 0 || at >= len(r.View.Hand):
	case at == r.cursor:
		return r.discard()
	default:
		r.cursor = at
	}
	return nil
}

// discardOf finds the action that lets a held tile go, with riichi if that is being declared.
func (r *riichiGame) discardOf(index int) (tablecoach.Action, bool) {
	wanted := tablecoach.Action{Kind: "discard", Tile: r.Held()[index], Drawn: index == len(r.View.Hand)}
	if r.declaring {
		wanted.Kind = "riichi"
	}
	return wanted, slices.Contains(r.actions, wanted)
}

func (r *riichiGame) discard() error {
	action, legal := r.discardOf(r.cursor)
	why, barred := r.View.Barred[action.Tile]
	switch {
	case legal:
		return r.propose(action)
	case !r.discarding():
		r.notice = r.WhyNot("discard")
	case r.declaring:
		r.notice = r.Say("board.off.not_tenpai")
	case barred:
		r.notice = r.Render(why)
	default:
		r.notice = r.Say("board.off.locked")
	}
	return nil
}

func (r *riichiGame) call(c call) error {
	switch actions := r.offered(c.kinds...); {
	case len(actions) == 0:
		r.notice = r.WhyNot(c.kinds[0])
	case c.key == "r":
		r.declaring = !r.declaring
		for range r.Held() {
			if _, legal := r.discardOf(r.cursor); !legal {
				r.cursor = moved(r.cursor, len(r.Held()), "left")
			}
		}
	case len(actions) == 1:
		return r.propose(actions[0])
	default:
		r.choices, r.choice = actions, 0
	}
	return nil
}

func (r *riichiGame) choose(key string) error {
	r.choice = moved(r.choice, len(r.choices), key)
	if at := strings.Index(tileKeys[:len(r.choices)], key); at >= 0 {
		r.choice, key = at, "enter"
	}
	if confirms(key) {
		return r.propose(r.choices[r.choice])
	}
	if key == "esc" || key == "s" {
		r.choices = nil
	}
	return nil
}

// propose plays an action, unless there is something to know first.
func (r *riichiGame) propose(action tablecoach.Action) error {
	if r.choices = nil; len(r.Warnings(action, r.actions)) > 0 {
		r.doubt = &action
		return nil
	}
	return r.act(action)
}

// read obeys a key on a result.
func (r *riichiGame) read(key string) error {
	r.scroll = max(0, r.scroll+map[string]int{"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -10, "pgdown": 10}[key])
	switch {
	case key == "v" || r.peeking:
		r.peeking = !r.peeking
	case !confirms(key):
	case r.Solo() && r.comparison == nil:
		return r.compare()
	case r.View.Phase == "result" && !r.Solo():
		return r.act(tablecoach.Action{Kind: games.Next})
	case r.Again == nil:
		return errQuit
	default:
		seat, err := r.Again()
		if err != nil {
			return err
		}
		r.sit(seat)
	}
	return nil
}

func (r *riichiGame) compare() error {
	comparison, err := app.CompareSolo(context.Background(), r.seat, r.Basis)
	r.comparison, r.scroll = &comparison, 0
	return err
}

func (r *riichiGame) help() [][]string {
	var buttons []string
	for i, label := range []string{"win", "riichi", "chi", "pon", "kan", "nine-terminals", "pass"} {
		buttons = append(buttons, r.Paint(accent, strings.ToUpper(calls[i].key))+"\u00a0"+r.Say("board.call."+label))
	}
	rows := [][]string{
		{"← → Enter", r.Say("terminal.help.cursor")},
		{"1 … \\  D", r.Say("terminal.help.direct")},
		{"", strings.Join(buttons, "  ")},
		{"?", r.Say("felt.hint_help")},
		{"M", r.Say("terminal.help.mode")},
		{"U", r.Say("table-coach.take_back_help")},
		{"G", r.Say("board.speed")},
	}
	if r.Solo() {
		rows = append(rows, []string{"B", r.Say("terminal.help.basis")})
	}
	rows = append(rows, []string{"Q", r.Say("terminal.quit")}, []string{"", ""}, []string{"m p s", r.Say("terminal.help.suits")})
	for _, honours := range [][]string{{"1z", "2z", "3z", "4z"}, {"5z", "6z", "7z"}} {
		var legends []string
		for _, name := range honours {
			if legend := r.legend(name); legend != "" {
				legends = append(legends, legend)
			}
		}
		if legends != nil {
			rows = append(rows, []string{"", strings.Join(legends, "  ")})
		}
	}
	return append(rows,
		[]string{"* ! ' ~", r.Say("terminal.help.marks")},
		[]string{"< ^ >", r.Say("terminal.help.fed")},
		[]string{"▂▅█ %", r.Say("terminal.help.bars")},
	)
}
