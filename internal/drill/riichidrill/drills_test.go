package riichidrill

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/message"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func english(messages ...message.Message) string {
	var texts []string
	for _, m := range messages {
		texts = append(texts, locale.English.Render(m))
	}
	return strings.Join(texts, " ")
}

func code(err error) string {
	if refusal := message.AsRefusal(err); refusal != nil {
		return strings.TrimPrefix(refusal.Code(), "riichi-drill.")
	}
	return fmt.Sprint(err)
}

// requests lists every drill with each of its topics and levels.
func requests() (all []drill.Request) {
	for _, d := range (Drills{}).Drills() {
		for _, topic := range d.Topics {
			for _, level := range []string{easy, normal, hard} {
				all = append(all, drill.Request{Drill: d.Name, Topic: topic, Options: map[string]string{"level": level}})
			}
		}
	}
	return all
}

// possible lists answers that a question can be given.
func possible(q drill.Question) (answers []string) {
	scene := q.Scene.(Scene)
	for _, choice := range q.Choices {
		answers = append(answers, choice.Value)
	}
	for _, action := range scene.Discards {
		answers = append(answers, action.Tile)
	}
	switch {
	case q.Input == drill.Score:
		return []string{"12 110 100000"}
	case scene.Table == nil && q.Input != drill.OneChoice:
		return append(scene.Hand, "123456789m1z")
	}
	return answers
}

func TestEveryDrillKeepsToItsTopicAndMarksAsItSays(t *testing.T) {
	for i, request := range requests() {
		p := must(Drills{}.Draw(t.Context(), seeded(uint64(i)), request))
		q := must(Drills{}.Ask(t.Context(), p))
		if q.Drill != request.Drill || q.Topic != request.Topic || !strings.HasPrefix(q.Spot, q.Topic+"/") {
			t.Errorf("%v asked %s, %s, %s", request, q.Drill, q.Topic, q.Spot)
		}
		none := must(Drills{}.Mark(t.Context(), p, ""))
		if none.Correct || none.Given != "" || len(none.Right) == 0 || len(none.Reasons) == 0 {
			t.Fatalf("%v: no answer got %+v", request, none)
		}
		problem, wrong := must(must(read(p)).solve(t.Context())), 0
		for _, answer := range append(possible(q), none.Right...) {
			v, err := problem.mark(answer)
			if code(err) == "no_tile" && len(answer) > 2 {
				continue
			}
			if err != nil || v.Correct != slices.Contains(none.Right, answer) || v.Given != answer {
				t.Errorf("%v: %q was read as %q and marked %v (%v); right are %v", request, answer, v.Given, v.Correct, err, none.Right)
			}
			if !v.Correct {
				wrong++
			}
			if text := english(append(v.Reasons, q.Prompt)...); strings.ContainsAny(text, "{}<") || strings.Contains(text, "riichi-drill") {
				t.Errorf("%v: %q is explained as %q", request, answer, text)
			}
		}
		if wrong == 0 {
			t.Errorf("%v has no wrong answer", request)
		}
	}
}

func TestASeedRepeatsItsQuestion(t *testing.T) {
	for _, d := range (Drills{}).Drills() {
		draw := func(seed uint64) string {
			return string(must(Drills{}.Draw(t.Context(), seeded(seed), drill.Request{Drill: d.Name})))
		}
		if first := draw(1); first != draw(1) || first == draw(2) {
			t.Errorf("%s does not follow its seed", d.Name)
		}
	}
}

func TestAWeakSpotComesMoreOften(t *testing.T) {
	count := func(weak map[string]float64) (n int) {
		for seed := range uint64(150) {
			p := must(Drills{}.Draw(t.Context(), seeded(seed), drill.Request{Drill: scoreDrill, Weak: weak}))
			if must(Drills{}.Ask(t.Context(), p)).Spot == "scoring/high_fu" {
				n++
			}
		}
		return n
	}
	if usual, pulled := count(nil), count(map[string]float64{"scoring/high_fu": 1}); usual == 0 || pulled < 2*usual {
		t.Errorf("high fu came %d times, and %d times as a weak spot", usual, pulled)
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	for _, request := range []drill.Request{
		{Drill: drill.Mistakes}, {Drill: waitsDrill, Topic: topicPush}, {Drill: scoreDrill, Options: map[string]string{"level": "brutal"}},
	} {
		if _, err := (Drills{}).Draw(t.Context(), seeded(1), request); message.AsRefusal(err) == nil {
			t.Errorf("%v gave %v", request, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (Drills{}).Draw(ctx, seeded(1), drill.Request{Drill: callDrill}); err == nil {
		t.Error("a cancelled request was answered")
	}
}

func TestBadPositionsAreRefused(t *testing.T) {
	table := string(must(Drills{}.Draw(t.Context(), seeded(1), drill.Request{Drill: callDrill})))
	for name, text := range map[string]string{
		"not JSON":     `{`,
		"newer":        `{"version":99,"drill":"shanten","hand":"123456789m1122z"}`,
		"short hand":   `{"version":1,"drill":"discard","hand":"12m"}`,
		"fifth copy":   `{"version":1,"drill":"shanten","hand":"111116789m1122z"}`,
		"not tenpai":   `{"version":1,"drill":"waits","hand":"123456789m1234z"}`,
		"no win":       `{"version":1,"drill":"score","win":{}}`,
		"no events":    `{"version":1,"drill":"mistakes","table":{}}`,
		"no table":     `{"version":1,"drill":"mistakes"}`,
		"too long":     table + strings.Repeat(" ", mostBytes),
		"no riichi":    strings.Replace(table, `"calls"`, `"safe-tile"`, 1),
		"other's turn": strings.Replace(table, `"draw","seat":2`, `"draw","seat":3`, 1),
	} {
		if _, err := (Drills{}).Ask(t.Context(), drill.Position(text)); message.AsRefusal(err) == nil {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func FuzzMark(f *testing.F) {
	for i, d := range (Drills{}).Drills() {
		p := must(Drills{}.Draw(f.Context(), seeded(uint64(i)), drill.Request{Drill: d.Name}))
		f.Add([]byte(p), must(Drills{}.Mark(f.Context(), p, "")).Right[0])
	}
	f.Fuzz(func(t *testing.T, p []byte, answer string) {
		_, askErr := Drills{}.Ask(t.Context(), p)
		_, varyErr := Drills{}.Vary(t.Context(), seeded(1), p)
		v, err := Drills{}.Mark(t.Context(), p, answer)
		if (askErr == nil) != (varyErr == nil) || askErr != nil && err == nil || err != nil && message.AsRefusal(err) == nil {
			t.Fatalf("asking gave %v, varying %v and marking %v", askErr, varyErr, err)
		}
		if err == nil && (len(v.Reasons) == 0 || v.Correct && !slices.Contains(v.Right, v.Given)) {
			t.Fatalf("%+v", v)
		}
	})
}

func BenchmarkQuestion(b *testing.B) {
	for _, request := range requests() {
		b.Run(request.Drill+"/"+request.Topic+"/"+request.Options["level"], func(b *testing.B) {
			for random := seeded(1); b.Loop(); {
				must(Drills{}.Ask(b.Context(), must(Drills{}.Draw(b.Context(), random, request))))
			}
		})
	}
}
