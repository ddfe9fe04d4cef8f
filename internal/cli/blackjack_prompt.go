package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// askAction reads lines until one is a legal action. Quitting gives io.EOF.
func (s *blackjackSitting) askAction(view games.BlackjackView) (blackjack.Action, error) {
	actions := view.Known.Actions(0)
	for {
		s.narrator.prompt(actions, view)
		word, err := s.readWord()
		if err != nil {
			return "", err
		}
		action, isAction := s.actionFor(word, view)
		switch {
		case word == "":
		case word == "?" || word == "hint":
			err = s.hint()
		case !isAction:
			s.warn(message.Refuse("refusals/command.unknown_answer", "word", word, "hint", typed.Hint(word, s.actionNames(actions))))
		case slices.Contains(actions, action):
			return action, nil
		default:
			s.warn(view.Known.Check(0, action))
		}
		if err != nil {
			return "", err
		}
	}
}

// actionFor knows an action by its id, its key or its name in the person's
// language. Yes and no answer an offer, or at a house game "another card?".
func (s *blackjackSitting) actionFor(word string, view games.BlackjackView) (blackjack.Action, bool) {
	if yes, ok := s.yesOrNo(word); ok {
		answers := map[blackjack.Phase][2]blackjack.Action{
			blackjack.Insuring: {blackjack.Insure, blackjack.Decline}, blackjack.Surrendering: {blackjack.Surrender, blackjack.Decline},
		}
		if history.IsHouseGame(view.Preset) {
			answers[blackjack.Playing] = [2]blackjack.Action{blackjack.Hit, blackjack.Stand}
		}
		if pair, asked := answers[view.Phase]; asked && yes {
			return pair[0], true
		} else if asked {
			return pair[1], true
		}
	}
	for action, key := range ink.MoveKeys {
		if word == string(action) || word == key || word == strings.ToLower(s.Move(action)) {
			return action, true
		}
	}
	return "", false
}

// askAgain reads lines until the person deals again, perhaps with a new bet. Stopping gives io.EOF.
func (s *blackjackSitting) askAgain(view games.BlackjackView) error {
	for {
		if view.House {
			s.ask(s.Say("prompt.again"))
		} else {
			s.ask(s.Say("prompt.again_bet", "bet", view.Affordable(s.bet).Chips()))
		}
		word, err := s.readWord()
		if err != nil {
			return err
		}
		yes, isYesOrNo := s.yesOrNo(word)
		_, isAction := s.actionFor(word, view)
		switch {
		case yes || slices.Contains([]string{"", "deal", "again"}, word):
			return nil
		case isYesOrNo:
			return io.EOF
		case isAction && !s.lines.interactive:
			// A script that lists only its moves means to go on.
			s.lines.unread(word)
			return nil
		case view.House:
			s.warn(message.Refuse("refusals/command.unknown_answer", "word", word, "hint", typed.Hint("", []string{"y", "n"})))
			continue
		}
		bet, err := parseBet(strings.TrimPrefix(word, "bet"))
		if bankroll := view.Seats[0].Bankroll; err == nil && bet > bankroll && bankroll >= games.MinBet {
			err = message.Refuse("refusals/blackjack.no_chips")
		}
		if err == nil {
			s.bet = bet
			return nil
		}
		s.warn(err)
	}
}

func parseBet(text string) (blackjack.Money, error) {
	least, most := int(games.MinBet.Chips()), int(games.MaxBet.Chips())
	chips, err := typed.Int("bet", text, least, most)
	bet := blackjack.Money(chips) * blackjack.Chip
	if err != nil || bet%games.BetStep != 0 {
		return 0, message.Refuse("refusals/command.bad_bet", "value", text, "least", least, "most", most, "step", games.BetStep.Chips())
	}
	return bet, nil
}

// actionNames are the words for some actions in the person's language, as actionFor reads them.
func (s *blackjackSitting) actionNames(actions []blackjack.Action) []string {
	names := make([]string, len(actions))
	for i, action := range actions {
		names[i] = strings.ToLower(s.Move(action))
	}
	return names
}
