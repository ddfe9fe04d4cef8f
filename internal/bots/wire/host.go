package wire

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/mjai"
)

// Host plays a seat by asking a Program. An illegal move is replaced by the
// default one. A program that hangs, ends or talks out of turn is stopped, and
// all its moves are replaced until the next game starts it again.
type Host struct {
	program *Program
	ctx     context.Context
	bot     *process // nil when none is running
	cpu     time.Duration

	seat     int
	untold   []riichi.Event
	teller   teller
	declared bool // the bot has been told of its reach ahead of the referee
	illegal  int
	cause    error
}

// Begin starts a game. A gimite bot that stayed after the last one plays it too.
func (h *Host) Begin(rules riichi.Rules, seat int, _ rand.Source) {
	*h = Host{program: h.program, ctx: h.ctx, bot: h.bot, cpu: h.cpu, seat: seat, teller: teller{seat: seat}}
	opening := frame{Message: mjai.StartGame(rules, [riichi.Seats]string{"player0", "player1", "player2", "player3"})}
	opening.ID = &seat
	if h.bot != nil {
		if _, err := h.exchange(h.program.timeout, opening); err == nil {
			return
		}
	}
	if h.bot, h.cause = h.program.launch(h.ctx, seat); h.cause != nil {
		return
	}
	if h.program.dialect == Gimite {
		_, h.cause = h.exchange(h.program.timeout, hello)
	}
	if h.cause == nil {
		_, h.cause = h.exchange(h.program.timeout, opening)
	}
}

// See keeps an event until the bot next has to answer, which saves a wait for each.
func (h *Host) See(event riichi.Event) {
	if event.Kind == riichi.RiichiDeclared && h.declared {
		h.declared = false
	} else if h.bot != nil {
		h.untold = append(h.untold, event)
	}
}

// Choose implements bots.Player. The last event seen must be the one that asks.
func (h *Host) Choose(view *riichi.View, actions []riichi.Action) riichi.Action {
	said, err := h.ask(view, actions)
	riichis := slices.DeleteFunc(slices.Clone(actions), func(a riichi.Action) bool { return a.Kind != riichi.Riichi })
	answer := []mjai.Message{said}
	if err == nil && said.Type == "reach" && len(riichis) > 0 {
		reach, declaring := riichi.Event{Kind: riichi.RiichiDeclared, Seat: h.seat}, view.Clone()
		_ = declaring.Apply(reach) // The referee has just offered it.
		h.See(reach)
		said, err = h.ask(declaring, declaring.Actions())
		answer, actions, h.declared = append(answer, said), riichis, true
	}
	if err == nil {
		var action riichi.Action
		if action, err = mjai.ToAction(view, answer...); err == nil {
			return action
		}
		err = message.Refuse("refusals/match.illegal", "move", said.Type, "cause", message.AsRefusal(err))
	}
	h.blame(err)
	return bots.Passive{}.Choose(view, actions)
}

func (h *Host) ask(view *riichi.View, actions []riichi.Action) (mjai.Message, error) {
	if h.bot == nil {
		return mjai.Message{}, h.cause
	}
	prompts := h.teller.tell(h.untold)
	h.untold = h.untold[:0]
	prompts[len(prompts)-1].offer(view, actions)
	reply, err := h.exchange(h.program.timeout, prompts...)
	return reply.Message, err
}

// End tells the bot the rest of the game, and returns how many of its moves were replaced or ignored, and the first cause.
func (h *Host) End() (illegal int, cause error) {
	if h.bot == nil {
		return h.illegal, h.cause
	}
	prompts := h.teller.tell(h.untold)
	if h.program.dialect != Gimite {
		_, _ = h.exchange(h.program.timeout, prompts...) // No move is left to make, so it may have gone.
		h.dismiss(grace)                                 // Its next game may be in another seat.
	} else if _, err := h.exchange(h.program.timeout, prompts[:len(prompts)-1]...); err != nil {
		h.blame(err)
	} else {
		_, _ = h.exchange(grace, prompts[len(prompts)-1]) // Many bots leave at end_game without a word.
	}
	return h.illegal, h.cause
}

// Leave stops the bot, and returns the CPU time of all its games.
func (h *Host) Leave() time.Duration {
	h.dismiss(grace)
	return h.cpu
}

func (h *Host) dismiss(patience time.Duration) {
	if h.bot != nil {
		h.cpu += h.bot.stop(patience)
		h.bot = nil
	}
}

func (h *Host) blame(cause error) { h.illegal, h.cause = h.illegal+1, cmp.Or(h.cause, cause) }

// exchange sends prompts, reads the replies that the dialect owes, and returns the last. On an error the bot is stopped.
func (h *Host) exchange(limit time.Duration, prompts ...frame) (reply frame, err error) {
	bot := h.bot
	err = bot.within(limit, func() (err error) {
		if h.program.dialect == Batch {
			reply, err = askInBatches(bot, prompts)
		} else {
			reply, err = h.askOneByOne(bot, prompts)
		}
		if err == nil && bot.out.hasMore() {
			return message.Refuse("refusals/match.flooded")
		}
		return err
	})
	if err == nil {
		return reply, nil
	}
	h.dismiss(0)
	if message.AsRefusal(err) != nil {
		return reply, err
	}
	return reply, bot.ended()
}

func (h *Host) askOneByOne(bot *process, prompts []frame) (reply frame, err error) {
	if err := say(bot.in, prompts...); err != nil {
		return reply, err
	}
	for _, p := range prompts {
		asks := p.CanAct != nil && *p.CanAct
		if !asks && h.program.dialect == Mortal {
			continue
		}
		if reply, err = bot.out.read(); err != nil {
			return reply, err
		}
		if p.CanAct != nil && !asks && reply.Type != "none" {
			h.blame(message.Refuse("refusals/match.out_of_turn", "move", reply.Type, "event", p.Type))
		}
	}
	return reply, nil
}

// askInBatches minds only the last reply, as mjai.app does.
func askInBatches(bot *process, prompts []frame) (reply frame, err error) {
	for _, batch := range batches(prompts) {
		if err := say(bot.in, batch); err != nil {
			return reply, err
		}
		if reply, err = bot.out.read(); err != nil {
			return reply, err
		}
	}
	return reply, nil
}
