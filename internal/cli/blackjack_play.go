package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/typed"
)

// narrator tells one blackjack sitting, to a person or to a program.
type narrator interface {
	welcome(view games.BlackjackView)
	event(event blackjack.Event, view games.BlackjackView)
	prompt(actions []blackjack.Action, view games.BlackjackView)
	hint(advice blackjackcoach.Advice)
	judge(verdict app.BlackjackVerdict)
	farewell(view games.BlackjackView)
}

// The coach's modes, in the order of their names.
const (
	coachAfter = iota
	coachOff
	coachAlways
)

// sitting is blackjack played line by line.
type sitting struct {
	*console
	narrator narrator
	lines    *lineReader
	seat     *table.Seat
	told     int // the last event narrated
	rounds   int // how many to play
	bet      blackjack.Money
	coach    int
	basis    string
}

func (c *console) playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "play", Short: c.say("command.about.play"), Args: noArguments,
		Example: "parlor blackjack play --rules downtown --bet 25\necho stand | parlor blackjack play --stack T,6,K,9,5 --rounds 1 --json",
	}
	flags := cmd.Flags()
	rounds := flags.String("rounds", "", c.say("command.flag.rounds"))
	bet := flags.String("bet", games.MinBet.String(), c.say("command.flag.bet"))
	mode := flags.String("coach", "after", c.say("command.flag.coach"))
	basis := flags.String("basis", "fresh", c.say("command.flag.basis"))
	flags.Bool("plain", false, c.say("command.flag.plain"))
	fields := append(app.BlackjackDealFields(), app.BlackjackRuleFields()...)
	c.addFlags(cmd, fields)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		s := &sitting{console: c, narrator: plainNarrator{c.screen}, lines: newLineReader(c.in), rounds: math.MaxInt, basis: *basis}
		query := readFlags(cmd, fields)
		query["game"] = "blackjack"
		if c.json {
			s.narrator, query["chips"] = jsonNarrator{c.screen}, "false"
		}
		var roundsErr, betErr, modeErr, err error
		if *rounds != "" {
			s.rounds, roundsErr = typed.Int("--rounds", *rounds, 1, math.MaxInt32)
		}
		s.bet, betErr = parseBet(*bet)
		s.coach, modeErr = typed.Choice("--coach", *mode, "after", "off", "always")
		_, basisErr := blackjackcoach.ParseBasis("--basis", *basis)
		if err := cmp.Or(roundsErr, betErr, modeErr, basisErr, new(ruleFiles).expand(query)); err != nil {
			return err
		}
		if s.seat, err = new(app.Tables).SitAlone(query); err != nil {
			return err
		}
		return s.play()
	}
	return cmd
}

func (s *sitting) view() games.BlackjackView { return s.seat.State().View.(games.BlackjackView) }

// play runs until the rounds are played, the person quits or the input ends.
func (s *sitting) play() (err error) {
	s.narrator.welcome(s.view())
	for err == nil {
		switch view := s.view(); {
		case view.Turn != nil:
			err = s.decide(view)
		case view.Round == s.rounds:
			err = io.EOF
		default:
			err = s.deal(view)
		}
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	s.narrator.farewell(s.view())
	return nil
}

// deal starts a round, once a person has said to go on.
func (s *sitting) deal(view games.BlackjackView) error {
	if view.Round > 0 && !s.json {
		if err := s.askAgain(view); err != nil {
			return err
		}
	}
	if view.House {
		return s.act(games.BlackjackAction{Type: games.Deal})
	}
	if view.Seats[0].Bankroll < games.MinBet {
		if err := s.act(games.BlackjackAction{Type: games.Refill}); err != nil {
			return err
		}
	}
	return s.act(games.BlackjackAction{Type: games.Bet, Amount: s.nextBet(view)})
}

// nextBet is the person's bet, or as much of it as they can afford. A refill covers any bet.
func (s *sitting) nextBet(view games.BlackjackView) blackjack.Money {
	if bankroll := view.Seats[0].Bankroll; bankroll >= games.MinBet {
		return min(s.bet, bankroll-bankroll%games.BetStep)
	}
	return s.bet
}

func (s *sitting) decide(view games.BlackjackView) error {
	if s.coach == coachAlways {
		if err := s.hint(); err != nil {
			return err
		}
	}
	action, err := s.askAction(view)
	if err != nil {
		return err
	}
	return s.act(games.BlackjackAction{Type: string(action)})
}

func (s *sitting) hint() error {
	coaching, err := app.CoachBlackjack(s.seat, s.basis)
	if err == nil {
		s.narrator.hint(*coaching.Now)
	}
	return err
}

// act plays an action, grades it, and narrates what followed.
func (s *sitting) act(action games.BlackjackAction) error {
	answer, err := json.Marshal(action)
	if err == nil {
		err = s.seat.Act(s.seat.State().Decision, answer)
	}
	if err != nil {
		return err
	}
	if s.coach != coachOff {
		coaching, err := app.CoachBlackjack(s.seat, s.basis)
		if err != nil {
			return err
		}
		if coaching.Last != nil {
			s.narrator.judge(*coaching.Last)
		}
	}
	frames, _ := s.seat.Frames(s.told)
	for _, frame := range frames {
		s.narrator.event(frame.Event.(blackjack.Event), frame.View.(games.BlackjackView))
		s.told = frame.Seq
	}
	return nil
}
