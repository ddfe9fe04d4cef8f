package practice

import (
	"context"
	"regexp"
	"sync"

	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/drill/fsrs"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

const (
	// retention is the chance of remembering at which a card falls due.
	retention = 0.9
	// early is how long before its whole days are up a card falls due, so that it is there whenever that evening's practice starts.
	early = 4 * hour
	// mostAnswer is the longest answer, in bytes.
	mostAnswer = 1000
)

var ticketID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Z2-7]{26,64}$`) })

// Submission is an answer to a question. An empty one is wrong: time ran out, or the person gave up.
type Submission struct {
	Ticket Ticket `json:"ticket"`
	Answer string `json:"answer"`
	Millis int    `json:"millis"` // how long it took
}

// Marked is what came of an answer.
type Marked struct {
	Verdict drill.Verdict `json:"verdict"`
	Returns *Return       `json:"returns,omitempty"` // of a card
	// Unsaved says why the answer could not be stored.
	Unsaved *message.Message `json:"unsaved,omitempty"`
}

// Return is when a card comes back.
type Return struct {
	Due  store.Time `json:"due"`
	Days int        `json:"days"` // 0 for this sitting
}

// Mark marks an answer, stores it and reschedules its card. A ticket counts once: a second submission is marked and changes nothing.
func (p Practice) Mark(ctx context.Context, s Submission) (Marked, error) {
	ticket, now := s.Ticket, p.now()
	if !ticketID().MatchString(ticket.ID) || ticket.At <= 0 || ticket.At > now+day {
		return Marked{}, message.Refuse("refusals/drill.ticket")
	}
	if len(s.Answer) > mostAnswer {
		return Marked{}, message.Refuse("refusals/drill.long_answer", "most", mostAnswer)
	}
	question, err := p.game.Ask(ctx, drill.Position(ticket.Position))
	if err != nil {
		return Marked{}, err
	}
	verdict, err := p.game.Mark(ctx, drill.Position(ticket.Position), s.Answer)
	if err != nil {
		return Marked{}, err
	}
	answer := store.Answer{
		ID: ticket.ID, At: ticket.At, Kind: p.kind, Drill: question.Drill, Topic: question.Topic, Spot: question.Spot,
		Correct: verdict.Correct, Millis: min(max(s.Millis, 0), int(hour)),
	}
	schedule, _, err := p.profile.AddAnswer(answer, ticket.Card, func(card store.Card) store.Schedule {
		return reschedule(card, verdict.Correct, now)
	})
	marked := Marked{Verdict: verdict}
	if trouble := message.AsRefusal(p.profile.Store().Trouble()); err != nil && trouble != nil {
		marked.Unsaved, err = &trouble.Message, nil
	}
	if schedule.Due != 0 {
		marked.Returns = &Return{schedule.Due, int(max(schedule.Due-now+day/2, 0) / day)}
	}
	return marked, err
}

// reschedule rates a right answer Good and any other Again.
func reschedule(card store.Card, correct bool, now store.Time) store.Schedule {
	s := card.Schedule
	if correct && s.Due > now {
		return s // Another page has answered it since it was asked.
	}
	memory := fsrs.Memory{Stability: s.Stability, Difficulty: s.Difficulty}
	review := func(at store.Time, rating fsrs.Rating) {
		if rating == fsrs.Again && s.Reviews > 0 {
			s.Lapses++
		}
		memory = memory.Review(float64(max(at-s.Reviewed, 0))/float64(day), rating)
		s.Reviewed = at
	}
	if s.Reviews > 0 && card.Changed > s.Reviewed { // The mistake was made again at a table, which is forgetting too.
		review(min(card.Changed, now), fsrs.Again)
	}
	if s.Due = now; correct {
		review(now, fsrs.Good)
		s.Due += store.Time(memory.Interval(retention))*day - early
	} else {
		review(now, fsrs.Again)
	}
	s.Stability, s.Difficulty = memory.Stability, memory.Difficulty
	s.Reviews++
	return s
}
