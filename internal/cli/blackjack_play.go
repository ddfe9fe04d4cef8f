package cli

import (
	"cmp"
	"errors"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/tui"
	"github.com/parlor/parlor/internal/typed"
)

// blackjackNarrator tells one blackjack sitting, to a person or to a program.
type blackjackNarrator interface {
	welcome(view games.BlackjackView)
	event(event blackjack.Event, view games.BlackjackView)
	prompt(actions []blackjack.Action, view games.BlackjackView)
	hint(advice blackjackcoach.Advice)
	judge(verdict app.BlackjackVerdict)
	checkBet(check blackjackcoach.BetCheck)
	farewell(view games.BlackjackView)
}

// blackjackSitting is blackjack played line by line.
type blackjackSitting struct {
	dialogue
	narrator blackjackNarrator
	seat     *app.Seat
	rounds   int // how many to play
	bet      blackjack.Money
	coach    coach.Mode
	grading  app.Query // the coach's basis, count and spread
}

func (c *console) blackjackPlayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "play", Short: c.Say("command.about.play"), Args: noArguments,
		Example: "parlor blackjack play --rules downtown --bet 25\necho stand | parlor blackjack play --stack T,6,K,9,5 --rounds 1 --json",
	}
	flags := cmd.Flags()
	rounds := flags.String("rounds", "", c.Say("command.flag.rounds"))
	bet := flags.String("bet", games.MinBet.String(), c.Say("command.flag.bet"))
	mode := flags.String("coach", "after", c.Say("command.flag.coach"))
	basis := flags.String("basis", "fresh", c.Say("command.flag.basis"))
	plain := flags.Bool("plain", false, c.Say("command.flag.plain"))
	suggest(flags, "coach", coachModes...)
	suggest(flags, "basis", string(blackjackcoach.FreshShoe), string(blackjackcoach.RealShoe), string(blackjackcoach.CountedShoe))
	fields := append(app.BlackjackDealFields(), app.BlackjackRuleFields()...)
	c.addFlags(cmd, app.BlackjackCountFields())
	c.addFlags(cmd, fields)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		s := &blackjackSitting{dialogue: c.dialogue(), narrator: blackjackPlain{c.screen}, rounds: math.MaxInt}
		s.grading = readFlags(cmd, app.BlackjackCountFields())
		if s.grading["count"] != "" && !flags.Changed("basis") {
			*basis = string(blackjackcoach.CountedShoe)
		}
		s.grading["basis"] = *basis
		query := readFlags(cmd, fields)
		query["game"] = "blackjack"
		if c.json {
			s.narrator, query["chips"] = blackjackJSON{c.screen}, "false"
		}
		var roundsErr, betErr, modeErr error
		if *rounds != "" {
			s.rounds, roundsErr = typed.Int("--rounds", *rounds, 1, math.MaxInt32)
		}
		s.bet, betErr = parseBet(*bet)
		s.coach, modeErr = parseMode(*mode)
		shoe, basisErr := blackjackcoach.ParseBasis("--basis", *basis)
		if shoe == blackjackcoach.CountedShoe { // Naming the system has a shoe that cannot be counted refused.
			s.grading["count"] = cmp.Or(s.grading["count"], count.Systems()[0].Name)
		}
		if err := cmp.Or(roundsErr, betErr, modeErr, basisErr, new(ruleFiles).expand(query), expandCountFiles(s.grading)); err != nil {
			return err
		}
		return c.withTables(cmd, query, func(sit func() (*app.Seat, error)) (err error) {
			if s.seat, err = sit(); err != nil {
				return err
			}
			if _, err := app.CoachBlackjack(s.seat, s.grading); err != nil {
				return err
			}
			if c.fullScreen(*plain) {
				return s.playFullScreen(shoe)
			}
			return s.play()
		})
	}
	return cmd
}

func (s *blackjackSitting) view() games.BlackjackView {
	return s.seat.State().View.(games.BlackjackView)
}

func (s *blackjackSitting) playFullScreen(basis blackjackcoach.Basis) error {
	err := tui.Blackjack(s.Pen, s.seat, tui.BlackjackOptions{
		Bet: s.bet, Rounds: s.rounds, Coach: s.coach, Basis: basis, Count: s.grading["count"], Spread: s.grading["spread"],
	})
	if view := s.view(); view.Round > 0 && view.House {
		blackjackPlain{s.screen}.showStanding(view)
	} else if view.Round > 0 {
		s.narrator.farewell(view)
	}
	return err
}

// play runs until the rounds are played, the person quits or the input ends.
func (s *blackjackSitting) play() (err error) {
	s.narrator.welcome(s.view())
	for err == nil {
		s.tellTrouble(s.seat)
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
func (s *blackjackSitting) deal(view games.BlackjackView) error {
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
	return s.act(games.BlackjackAction{Type: games.Bet, Amount: view.Affordable(s.bet)})
}

func (s *blackjackSitting) decide(view games.BlackjackView) error {
	if s.coach == coach.Always {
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

func (s *blackjackSitting) hint() error {
	coaching, err := app.CoachBlackjack(s.seat, s.grading)
	if err == nil {
		s.narrator.hint(*coaching.Now)
	}
	return err
}

// act plays an action, grades it, and narrates what followed.
func (s *blackjackSitting) act(action games.BlackjackAction) error {
	frames, err := app.Play(s.seat, action)
	if err != nil {
		return err
	}
	if s.coach != coach.Off {
		coaching, err := app.CoachBlackjack(s.seat, s.grading)
		if err != nil {
			return err
		}
		if coaching.Bet != nil && action.Type == games.Bet {
			s.narrator.checkBet(*coaching.Bet)
		}
		if coaching.Last != nil {
			s.narrator.judge(*coaching.Last)
		}
	}
	for _, frame := range frames {
		s.narrator.event(frame.Event.(blackjack.Event), frame.View.(games.BlackjackView))
	}
	return nil
}
