package app

import (
	"cmp"
	"context"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/riichi"
)

// CompareSolo sets a finished solo hand beside the coach's, who plays the same wall without seeing it.
func CompareSolo(ctx context.Context, seat *Seat, basisName string) (RiichiComparison, error) {
	basis, basisErr := readSoloBasis(basisName)
	hand, err := readRiichi(seat, (*games.Riichi).SoloHand)
	if err := cmp.Or(basisErr, err); err != nil {
		return RiichiComparison{}, err
	}
	coached, err := playAsCoach(ctx, hand, basis)
	if err != nil {
		return RiichiComparison{}, err
	}
	mine, mineErr := lineOf(hand.Rules, hand.Events)
	coach, coachErr := lineOf(hand.Rules, coached)
	return RiichiComparison{Basis: basis, Mine: mine, Coach: coach}, cmp.Or(mineErr, coachErr)
}

func playAsCoach(ctx context.Context, hand games.RiichiHand, basis string) ([]riichi.Event, error) {
	referee, err := riichi.NewGame(hand.Rules, hand.Standing)
	if err != nil {
		return nil, err
	}
	events, err := referee.Deal(hand.Wall)
	for err == nil && len(referee.Actions(0)) > 0 {
		advice, adviceErr := adviseRiichi(ctx, referee.View(0), basis)
		if adviceErr != nil {
			return nil, adviceErr
		}
		action, parseErr := advice.Options[0].Action.Parse()
		more, actErr := referee.Act(0, action)
		events, err = append(events, more...), cmp.Or(parseErr, actErr)
	}
	return events, err
}

// lineOf follows seat 0 through a solo hand.
func lineOf(rules riichi.Rules, events []riichi.Event) (RiichiLine, error) {
	line, known := RiichiLine{}, riichi.NewView(rules, 0)
	var turn RiichiTurn
	for _, e := range events {
		standing := known.Standing
		if err := known.Apply(e); err != nil {
			return line, err
		}
		action, acted := e.Action()
		switch {
		case e.Seat != 0:
			continue
		case e.Kind == riichi.Drew:
			turn.Draw = e.Tile.String()
		case e.Kind == riichi.Called || action.Kind == riichi.Ron:
			turn.Draw, turn.Call = e.Tile.String(), action.Kind.String()
		case e.Kind == riichi.RiichiDeclared:
			turn.Kind = riichi.Riichi.String()
		case e.Kind == riichi.Discarded:
			turn.Discard = e.Tile.String()
		}
		if !acted || action.Kind == riichi.Chi || action.Kind == riichi.Pon {
			continue
		}
		turn.Kind, turn.Shanten = cmp.Or(turn.Kind, action.Kind.String()), known.Shanten()
		if turn.Shanten == 0 && line.Tenpai == 0 {
			line.Tenpai = len(line.Turns) + 1
		}
		if e.Kind == riichi.Won {
			sheet, err := riichicoach.NewScoreSheet(&e.Win.Hand, rules.Scoring, standing.Honba, 0)
			if err != nil {
				return line, err
			}
			turn.Shanten, line.Won, line.Points, line.Sheet = -1, len(line.Turns)+1, sheet.Value, &sheet
		}
		line.Turns, turn = append(line.Turns, turn), RiichiTurn{}
	}
	line.Hand = riichicoach.Names(known.Hand())
	return line, nil
}
