// Package grading has the coaches grade stored rounds, as they grade moves at a table.
//
// Net, Expected and Cost share a unit. In blackjack it is the round's initial bet, so that a
// round for 500 chips weighs as much as one for 10; in riichi it is a point. What is left of
// a result is luck: Net = Expected - Cost + Luck.
package grading

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
)

// IsMistake reports whether a grade counts as a mistake, and so makes a card.
func IsMistake(grade coach.Grade) bool { return grade != coach.Best && grade != coach.Fine }

// CatchUp grades the profile's rounds that wait, on every core unless OnCores says fewer.
// It is no error that the store cannot be written to: Store.Trouble says so.
func CatchUp(ctx context.Context, profile store.Profile) error {
	return CatchUpReporting(ctx, profile, func(int, int) {})
}

// CatchUpReporting is CatchUp, and tells how many of the rounds that waited are done.
// It calls progress on the caller's goroutine.
func CatchUpReporting(ctx context.Context, profile store.Profile, progress func(done, total int)) error {
	var last store.Ungraded
	next := func() ([]store.Ungraded, error) {
		rounds, err := profile.UngradedAfter(ctx, last, cores(ctx))
		if len(rounds) > 0 {
			last = rounds[len(rounds)-1]
		}
		return rounds, err
	}
	total, err := profile.Waiting(ctx)
	// Rounds that arrive meanwhile are not waited for, so that play elsewhere cannot hold a reader for ever.
	for done, graded := 0, 0; done < total && err == nil; progress(done, total) {
		if graded, err = gradeNext(ctx, next); graded == 0 && err == nil {
			graded = total // Another grader did the rest.
		}
		done = min(done+graded, total)
	}
	if errors.Is(err, errNotStored) && profile.Store().Trouble() != nil {
		return nil
	}
	return err
}

// CatchUpOn is CatchUp for one game, which goes ahead of any older rounds.
func CatchUpOn(ctx context.Context, profile store.Profile, id string) error {
	game, err := profile.Game(ctx, id)
	for graded := 1; graded > 0 && err == nil; {
		graded, err = gradeNext(ctx, func() ([]store.Ungraded, error) { return profile.Ungraded(ctx, game, cores(ctx)) })
	}
	if errors.Is(err, errNotStored) && profile.Store().Trouble() != nil {
		return nil
	}
	return err
}

var errNotStored = errors.New("storing a grading")

// turn is held while rounds are graded, so that two graders in one process do not take the same ones.
var turn = make(chan struct{}, 1)

func takeTurn(ctx context.Context) error {
	select {
	case turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func endTurn() { <-turn }

// gradeNext grades at once the rounds that next lists when its turn has come, and returns how many they were.
func gradeNext(ctx context.Context, next func() ([]store.Ungraded, error)) (int, error) {
	if err := takeTurn(ctx); err != nil {
		return 0, err
	}
	defer endTurn()
	rounds, err := next()
	if err != nil {
		return 0, err
	}
	gradings := make([]store.Grading, len(rounds))
	var workers sync.WaitGroup
	for i, round := range rounds {
		workers.Go(func() { gradings[i] = gradeOrGiveUp(ctx, round) })
	}
	if workers.Wait(); ctx.Err() != nil {
		return 0, ctx.Err()
	}
	for i, round := range rounds {
		if err := round.Grade(gradings[i]); err != nil {
			return 0, fmt.Errorf("%w: %w", errNotStored, err)
		}
	}
	return len(rounds), nil
}

// gradeOrGiveUp gives a round that cannot be read no decisions, and all its result is then luck.
// Left waiting, or left to panic, it would stop every later start.
func gradeOrGiveUp(ctx context.Context, round store.Ungraded) (grading store.Grading) {
	defer func() { _ = recover() }()
	grading, _ = grade(ctx, round)
	return grading
}

func grade(ctx context.Context, u store.Ungraded) (store.Grading, error) {
	if u.Game.Kind == history.Blackjack {
		return gradeBlackjack(u)
	}
	return gradeRiichi(ctx, u)
}

// add notes a decision and, if it is a mistake, its card. A position that no drill can ask is still a mistake.
func add(grading *store.Grading, d store.Decision, position func() (drill.Mistake, error)) {
	d.Mistake = IsMistake(coach.Grade(d.Grade))
	if grading.Decisions = append(grading.Decisions, d); !d.Mistake {
		return
	}
	if mistake, err := position(); err == nil {
		card := store.Card{Key: mistake.Key, Topic: d.Topic, Event: d.Event, Version: drill.Version, Position: string(mistake.Position)}
		grading.Cards = append(grading.Cards, card)
	}
}
