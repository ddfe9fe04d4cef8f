package practice

import (
	"context"
	"math/rand/v2"

	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/store"
)

const (
	hour store.Time = 60 * 60 * 1000
	day             = 24 * hour
)

const (
	// between is how many other questions come before a missed card returns.
	between = 3
	// sitting is how long a missed card keeps its claim to come before the rest of a backlog.
	sitting = hour
	// batch is how many cards are read at once.
	batch = 16
)

// nextCard asks the first card in the queue that can be asked, and puts off for a day those before it, such as
// a newer version's. With filler, there are other questions to ask, so a card that was just missed waits for them.
func (p Practice) nextCard(ctx context.Context, random *rand.Rand, request Request, filler bool) (DrillTurn, error) {
	deck := p.profile.Deck(p.kind, request.Topic)
	for skip := int(request.Skip); ; {
		cards, err := p.queue(ctx, deck, skip, filler)
		if len(cards) == 0 {
			return DrillTurn{}, err
		}
		var turn DrillTurn
		var stuck []string
		for _, card := range cards {
			if turn, err = p.askCard(ctx, random, card); err == nil {
				break
			}
			if ctx.Err() != nil {
				return DrillTurn{}, ctx.Err()
			}
			stuck = append(stuck, card.Key)
		}
		if len(stuck) > 0 && deck.Postpone(p.now()+day, stuck...) != nil {
			skip += batch // On a full disk they stay at the head of the queue.
		}
		if turn.Question != nil {
			return turn, nil
		}
	}
}

// queue lists due cards in the order to ask them: those missed a few questions ago, and then the longest due.
// A miss leaves a card due at that moment, and so behind the others.
func (p Practice) queue(ctx context.Context, deck store.Deck, skip int, filler bool) (cards []store.Card, err error) {
	now := p.now()
	latest, err := p.profile.LatestAnswers(ctx, p.kind, between)
	if err != nil {
		return nil, err
	}
	rested := now - sitting
	if len(latest) == between {
		rested = max(rested, latest[between-1].At)
	}
	if skip == 0 {
		if cards, err = deck.Missed(ctx, now-sitting, rested, batch); err != nil {
			return nil, err
		}
	}
	due, err := deck.Due(ctx, now, skip, batch)
	for _, card := range due {
		if justMissed := card.Due == card.Reviewed && card.Due > rested; !justMissed || !filler {
			cards = append(cards, card)
		}
	}
	return cards, err
}

func (p Practice) askCard(ctx context.Context, random *rand.Rand, card store.Card) (DrillTurn, error) {
	position, err := p.game.Vary(ctx, random, drill.Position(card.Position))
	if err != nil {
		return DrillTurn{}, err
	}
	turn, err := p.ask(ctx, position)
	if err != nil {
		return DrillTurn{}, err
	}
	turn.Ticket.Card = card.Key
	if _, err := p.profile.Game(ctx, card.Game); err == nil { // It may have been deleted.
		turn.Origin = &Origin{card.Game, card.Round, card.Event}
	}
	return turn, nil
}
