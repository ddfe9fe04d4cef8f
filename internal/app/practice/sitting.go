package practice

import (
	"context"
	"strings"
	"time"
)

// Sitting is a run of questions and its score, for a front end that lasts as long.
type Sitting struct {
	Practice Practice
	Request  Request
	Length   int           // in questions; 0 for no limit
	Limit    time.Duration // for each answer; 0 for none

	Turn  DrillTurn // the latest
	Score Score
}

// Score sums up a sitting.
type Score struct {
	Asked      int `json:"asked"`
	Right      int `json:"right"`
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	Millis     int `json:"millis"`
}

// Advance moves to the next question, and reports whether there is one.
func (s *Sitting) Advance(ctx context.Context) (bool, error) {
	if s.Length > 0 && s.Score.Asked >= s.Length {
		return false, nil
	}
	s.Request.Number = uint64(s.Score.Asked)
	turn, err := s.Practice.Next(ctx, s.Request)
	if err != nil {
		return false, err
	}
	s.Turn = turn
	return turn.Question != nil, nil
}

// Late reports whether an answer that took so long is past the limit.
func (s *Sitting) Late(took time.Duration) bool { return s.Limit > 0 && took >= s.Limit }

// Answer marks the latest question. A choice's key stands for it, and a late answer counts as none.
func (s *Sitting) Answer(ctx context.Context, answer string, took time.Duration) (Marked, error) {
	for _, choice := range s.Turn.Question.Choices {
		if choice.Key != "" && strings.EqualFold(answer, choice.Key) {
			answer = choice.Value
			break
		}
	}
	if s.Late(took) {
		answer, took = "", s.Limit
	}
	marked, err := s.Practice.Mark(ctx, Submission{*s.Turn.Ticket, answer, int(took.Milliseconds())})
	if err != nil {
		return marked, err
	}
	if marked.Returns != nil && marked.Returns.Days > 0 {
		s.Turn.Deck.Due--
	}
	if marked.Unsaved == nil {
		s.Request.Skip = 0
	} else if s.Turn.Ticket.Card != "" {
		s.Request.Skip++
	}
	score := &s.Score
	score.Asked++
	score.Millis += int(took.Milliseconds())
	if score.Streak++; marked.Verdict.Correct {
		score.Right++
	} else {
		score.Streak = 0
	}
	score.BestStreak = max(score.BestStreak, score.Streak)
	return marked, nil
}

// Drop removes the latest question's card, and reports whether it had one.
func (s *Sitting) Drop(ctx context.Context) (bool, error) {
	if s.Turn.Ticket == nil || s.Turn.Ticket.Card == "" {
		return false, nil
	}
	_, err := s.Practice.Drop(ctx, s.Turn.Ticket.Card)
	return err == nil, err
}
