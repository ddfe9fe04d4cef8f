package practice

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/drill/blackjackdrill"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

// echo is a game whose position is its own spot, and whose right answer is "yes".
type echo struct{ request drill.Request }

func (*echo) Drills() []drill.Drill { return []drill.Drill{{Name: "made", Topics: []string{"pairs"}}} }

func (e *echo) Draw(_ context.Context, _ *rand.Rand, request drill.Request) (drill.Position, error) {
	e.request = request
	return drill.Position("made"), nil
}

func (*echo) Vary(_ context.Context, _ *rand.Rand, position drill.Position) (drill.Position, error) {
	if strings.HasPrefix(string(position), "broken") {
		return nil, message.Refuse("refusals/drill.ticket")
	}
	return position, nil
}

func (*echo) Ask(_ context.Context, position drill.Position) (drill.Question, error) {
	return drill.Question{Spot: string(position)}, nil
}

func (*echo) Mark(_ context.Context, _ drill.Position, answer string) (drill.Verdict, error) {
	return drill.Verdict{Correct: answer == "yes"}, nil
}

// pupil practises with a clock that moves only when it is read or set.
type pupil struct {
	*testing.T
	Practice
	echo  echo
	clock store.Time
}

func newPupil(t *testing.T) *pupil {
	p := &pupil{T: t, clock: 1000 * day}
	p.Practice = Practice{game{&p.echo, blackjackdrill.TopicName}, "blackjack", storetest.Profile(t), func() store.Time { p.clock++; return p.clock }}
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// blunder makes a mistake at each spot, a moment after the last.
func (p *pupil) blunder(spots ...string) {
	const topic = "pairs"
	for _, spot := range spots {
		now := p.now()
		game := store.Game{ID: fmt.Sprint("game", now), Kind: p.kind, Began: now, Counted: true, Version: 1, Header: "{}"}
		if err := p.profile.Save(game, store.Round{Number: 1, Ended: now, Events: "[]"}); err != nil {
			p.Fatal(err)
		}
		err := must(p.profile.Store().Ungraded(p.Context(), 1))[0].Grade(store.Grading{
			Decisions: []store.Decision{{Event: 4, Topic: topic, Spot: spot, Mistake: true}},
			Cards:     []store.Card{{Key: spot, Topic: topic, Event: 4, Version: drill.Version, Position: spot}},
		})
		if err != nil {
			p.Fatal(err)
		}
	}
}

// sit gives each answer in turn, and lists the spots that were asked; "-" where none was.
func (p *pupil) sit(request Request, answers string) string {
	var asked []string
	for answer := range strings.FieldsSeq(answers) {
		turn := must(p.Next(p.Context(), request))
		if turn.Question == nil {
			asked = append(asked, "-")
			continue
		}
		asked = append(asked, turn.Question.Spot)
		must(p.Mark(p.Context(), Submission{Ticket: *turn.Ticket, Answer: answer}))
	}
	return strings.Join(asked, " ")
}

func TestOrderOfQuestions(t *testing.T) {
	for _, c := range []struct {
		name, cards   string
		request       Request
		answers, want string
	}{
		{"longest due first", "a b", Request{}, "yes yes yes", "a b -"},
		{"a miss returns after three others", "a b c d e f", Request{}, "no yes yes yes yes yes yes yes", "a b c d a e f -"},
		{"or after all that there are", "a b", Request{}, "no yes no yes yes", "a b a a -"},
		{"a topic goes on to its drill", "a", Request{Topic: "pairs"}, "no yes yes yes yes yes", "a made made made a made"},
		{"unless only its cards were asked for", "a", Request{Drill: drill.Mistakes, Topic: "pairs"}, "yes yes", "a -"},
		{"another topic's cards wait", "a", Request{Topic: "insurance"}, "yes", "-"},
		{"a generated drill leaves the cards", "a", Request{Drill: "made"}, "yes", "made"},
	} {
		p := newPupil(t)
		p.blunder(strings.Fields(c.cards)...)
		if got := p.sit(c.request, c.answers); got != c.want {
			t.Errorf("%s: asked %q, want %q", c.name, got, c.want)
		}
	}
}

func TestCardsThatCannotBeAskedArePutOff(t *testing.T) {
	p := newPupil(t)
	for i := range batch + 3 {
		p.blunder(fmt.Sprint("broken", i))
	}
	p.blunder("a")
	if got := p.sit(Request{}, "yes yes"); got != "a -" {
		t.Errorf("asked %q", got)
	}
	if menu := must(p.Menu(t.Context())); menu.Due != 0 || menu.Cards != batch+4 || menu.NextDue > p.clock+day {
		t.Errorf("the deck is %+v", menu.DrillDeck)
	}
}

// review answers the one card when it is next due, and returns the days until it returns.
func (p *pupil) review(answer string) int {
	if deck := must(p.count(p.Context(), "")); deck.Due == 0 {
		p.clock = deck.NextDue + early
	}
	return must(p.Mark(p.Context(), Submission{Ticket: *must(p.Next(p.Context(), Request{})).Ticket, Answer: answer})).Returns.Days
}

func TestIntervalsGrowUntilACardIsForgotten(t *testing.T) {
	for _, forget := range []string{"in a drill", "at a table"} {
		p := newPupil(t)
		p.blunder("a")
		// The intervals of FSRS-6's default weights for Good, Good, Good.
		if days := []int{p.review("yes"), p.review("yes"), p.review("yes")}; !slices.Equal(days, []int{2, 11, 46}) {
			t.Errorf("right answers space it by %v days", days)
		}
		if p.clock += 5 * day; forget == "at a table" {
			p.blunder("a")
		} else if days := p.review(""); days != 0 {
			t.Errorf("no answer spaces it by %d days", days)
		}
		if days := p.review("yes"); days < 1 || days > 5 {
			t.Errorf("forgotten %s, it returns in %d days", forget, days)
		}
	}
}

func TestAnAnswerCountsOnce(t *testing.T) {
	p := newPupil(t)
	p.blunder("a")
	ticket, twin := *must(p.Next(t.Context(), Request{})).Ticket, *must(p.Next(t.Context(), Request{})).Ticket
	first := must(p.Mark(t.Context(), Submission{Ticket: ticket, Answer: "yes"}))
	for _, again := range []Submission{{Ticket: ticket, Answer: "yes"}, {Ticket: ticket, Answer: "no"}, {Ticket: twin, Answer: "yes"}} {
		if marked := must(p.Mark(t.Context(), again)); *marked.Returns != *first.Returns {
			t.Errorf("%+v moved the card from %+v to %+v", again, first.Returns, marked.Returns)
		}
	}
	if answers := must(p.profile.LatestAnswers(t.Context(), p.kind, 9)); len(answers) != 2 || !answers[1].Correct {
		t.Errorf("stored %+v", answers)
	}
}

func TestACardOutlivesItsGameUntilDropped(t *testing.T) {
	p := newPupil(t)
	p.blunder("a")
	origin := must(p.Next(t.Context(), Request{})).Origin
	if origin.Round != 1 || origin.Event != 4 || p.profile.Delete(origin.Game) != nil {
		t.Fatalf("made at %+v", origin)
	}
	turn := must(p.Next(t.Context(), Request{}))
	if turn.Origin != nil || turn.Question == nil {
		t.Fatalf("without its game: %+v", turn)
	}
	if deck := must(p.Drop(t.Context(), turn.Ticket.Card)); deck != (DrillDeck{}) {
		t.Errorf("dropping left %+v", deck)
	}
	if marked := must(p.Mark(t.Context(), Submission{Ticket: *turn.Ticket})); marked.Returns != nil {
		t.Errorf("a dropped card returns: %+v", marked.Returns)
	}
}

func TestWeakSpotsFollowPlayAndPractice(t *testing.T) {
	p := newPupil(t)
	p.blunder("slip", "habit", "habit", "habit", "cured")
	p.sit(Request{}, "no no yes")
	p.sit(Request{Drill: "made"}, "yes yes")
	if weak := p.echo.request.Weak; weak["habit"] != 4.0/5 || weak["slip"] != 2.0/3 || weak["cured"] != 1.0/3 || weak["made"] != 0 {
		t.Errorf("weak spots: %v", weak)
	}
}

func TestRefusals(t *testing.T) {
	p := newPupil(t)
	ticket := *must(p.Next(t.Context(), Request{Drill: "made"})).Ticket
	next := func(r Request) error { _, err := p.Next(t.Context(), r); return err }
	mark := func(s Submission) error { _, err := p.Mark(t.Context(), s); return err }
	for code, err := range map[string]error{
		"drill.unknown":       next(Request{Drill: "mad"}),
		"drill.unknown_topic": next(Request{Topic: "pears"}),
		"drill.other_topic":   next(Request{Drill: "made", Topic: "insurance"}),
		"drill.ticket":        mark(Submission{Answer: "yes"}),
		"drill.long_answer":   mark(Submission{Ticket: ticket, Answer: strings.Repeat("y", mostAnswer+1)}),
	} {
		if refusal := message.AsRefusal(err); refusal == nil || refusal.Code() != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
	if answers := must(p.profile.LatestAnswers(t.Context(), p.kind, 1)); len(answers) > 0 {
		t.Errorf("a refusal stored %+v", answers)
	}
}
