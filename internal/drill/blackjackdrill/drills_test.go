package blackjackdrill

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/message"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 8)) }

// optionsOf reads "decks=2 count=zen".
func optionsOf(text string) map[string]string {
	options := map[string]string{}
	for word := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(word, "=")
		options[name] = value
	}
	return options
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func draw(t testing.TB, random *rand.Rand, request drill.Request) (drill.Position, drill.Question) {
	t.Helper()
	text := must(Drills{}.Draw(t.Context(), random, request))(t)
	return text, must(Drills{}.Ask(t.Context(), text))(t)
}

func mark(t testing.TB, text drill.Position, answer string) drill.Verdict {
	t.Helper()
	return must(Drills{}.Mark(t.Context(), text, answer))(t)
}

func said(verdict drill.Verdict) string {
	var sentences []string
	for _, reason := range verdict.Reasons {
		sentences = append(sentences, locale.English.Render(reason))
	}
	return strings.Join(sentences, " ")
}

func refusalCode(err error) string {
	if refusal := message.AsRefusal(err); refusal != nil {
		return refusal.Code()
	}
	return ""
}

// checkMarking holds what is true of every question.
func checkMarking(t testing.TB, text drill.Position, question drill.Question) {
	t.Helper()
	blank := mark(t, text, "")
	if blank.Correct || len(blank.Right) == 0 {
		t.Fatalf("%s: no answer gives %+v", text, blank)
	}
	answers := slices.Clone(blank.Right)
	for _, choice := range question.Choices {
		answers = append(answers, choice.Value)
	}
	if question.Input == drill.Number {
		answers = append(answers, "+99")
	}
	for _, answer := range slices.Compact(slices.Sorted(slices.Values(answers))) {
		verdict := mark(t, text, answer)
		if verdict.Given != answer || verdict.Correct != slices.Contains(blank.Right, answer) {
			t.Fatalf("%s: %s gives %+v", text, answer, verdict)
		}
		if words := said(verdict); strings.ContainsAny(words, "⟦{") || !strings.ContainsAny(words, "0123456789") {
			t.Fatalf("%s: %s is explained by %q", text, answer, words)
		}
		must(json.Marshal([]any{question, verdict}))(t)
	}
}

func TestEveryDrillAsksAndMarksUnderAnyRules(t *testing.T) {
	games := []string{
		"decks=1 max_hands=1 surrender=early natural=ace-jack charlie=5 count=halves", "decks=1 max_hands=2 tens=1 natural=ace-jack penetration=0.9",
		"decks=1 card_limit=3 penetration=0.05 count=mine:-1,1,1,1,1,1,0.5,0,-0.5,-1 cards=100",
	}
	for _, preset := range []string{"vegas", "single-deck", "endless", "duel", "pocket", "five-card"} {
		games = append(games, "rules="+preset)
	}
	random := seeded(1)
	for _, game := range games {
		for _, d := range (Drills{}).Drills() {
			for range 6 {
				text, question := draw(t, random, drill.Request{Drill: d.Name, Options: optionsOf(game)})
				checkMarking(t, text, question)
			}
		}
	}
}

func TestADrillKeepsToItsTopic(t *testing.T) {
	random := seeded(2)
	for _, d := range (Drills{}).Drills() {
		for _, topic := range d.Topics {
			for range 3 {
				text, question := draw(t, random, drill.Request{Drill: d.Name, Topic: topic})
				got := question.Topic
				if p := must(read(text))(t); d.Name == indexPlays && topic != indexPlays {
					got, _ = Classify(must(p.view())(t))
				}
				if got != topic || question.Scene.(Scene).Instead != nil {
					t.Errorf("%s on %s asks %s", d.Name, topic, text)
				}
			}
		}
	}
}

func TestRulesWithNothingToAskGiveWayAndSaySo(t *testing.T) {
	for _, c := range []struct{ drill, topic, options, why string }{
		{basicStrategy, pairs, "rules=pocket", noTopic},
		{indexPlays, "", "rules=endless", noCounting},
		{runningCount, "", "rules=duel", noCounting},
		{trueCount, "", "tens=3", noBalance},
	} {
		_, question := draw(t, seeded(3), drill.Request{Drill: c.drill, Topic: c.topic, Options: optionsOf(c.options)})
		scene := question.Scene.(Scene)
		if scene.Instead == nil || !strings.HasSuffix(scene.Instead.ID, c.why) || scene.Rules["decks"] != "6" || scene.Rules["tens"] != "4" {
			t.Errorf("%v: %+v", c, scene)
		}
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	for _, c := range []struct{ drill, topic, options, code string }{
		{drill.Mistakes, "", "", "input.not_choice"},
		{runningCount, pairs, "", "input.not_choice"},
		{basicStrategy, "", "decks=9", "input.not_choice"},
		{basicStrategy, "", "rules=reno", "input.not_choice"},
		{runningCount, "", "cards=209", "input.not_int"},
		{runningCount, "", "speed=0", "input.not_int"},
		{indexPlays, "", "count=lo-hi", "count.unknown_system"},
		{trueCount, "", "count=ko", "blackjack-drill.unbalanced"},
		{trueCount, "", "marks=some", "input.not_bool"},
	} {
		_, err := Drills{}.Draw(t.Context(), seeded(4), drill.Request{Drill: c.drill, Topic: c.topic, Options: optionsOf(c.options)})
		if refusalCode(err) != c.code {
			t.Errorf("%v: %v", c, err)
		}
	}
}

func TestEveryChoiceOfAnOptionIsTaken(t *testing.T) {
	for _, d := range (Drills{}).Drills()[1:3] {
		for _, option := range d.Options {
			seen := map[string]bool{}
			for _, choice := range option.Choices {
				text, _ := draw(t, seeded(5), drill.Request{Drill: d.Name, Options: map[string]string{option.Name: choice.Value}})
				seen[string(text)] = true
			}
			if len(seen) != len(option.Choices) {
				t.Errorf("%s: %s makes %d positions of %d choices", d.Name, option.Name, len(seen), len(option.Choices))
			}
		}
	}
}

func FuzzPosition(f *testing.F) {
	for _, d := range (Drills{}).Drills() {
		text, _ := draw(f, seeded(6), drill.Request{Drill: d.Name, Options: optionsOf("decks=1 max_hands=1")}) // quick to solve
		f.Add([]byte(text), "h")
		f.Add([]byte(text), "−１,5")
	}
	f.Add([]byte(`{"version":1,"drill":"mistakes","hand":{"phase":"playing","cards":["8","8"],"up":"T","hands":2,"basis":"shoe","gone":{"T":90}}}`), "p")
	f.Fuzz(func(t *testing.T, text []byte, answer string) {
		question, askErr := Drills{}.Ask(t.Context(), text)
		_, markErr := Drills{}.Mark(t.Context(), text, answer)
		varied, varyErr := Drills{}.Vary(t.Context(), seeded(7), text)
		for _, err := range []error{askErr, markErr, varyErr} {
			if err != nil && message.AsRefusal(err) == nil {
				t.Fatalf("not a refusal: %v", err)
			}
		}
		if askErr != nil {
			return
		}
		checkMarking(t, text, question)
		if before, after := mark(t, text, "").Right, mark(t, varied, "").Right; !slices.Equal(before, after) {
			t.Fatalf("%v became %v in %s", before, after, varied)
		}
	})
}

// BenchmarkQuestion draws, asks and marks, once the rules' chart and indices are known.
func BenchmarkQuestion(b *testing.B) {
	for _, d := range (Drills{}).Drills() {
		b.Run(d.Name, func(b *testing.B) {
			random := seeded(8)
			ask := func() {
				text, _ := draw(b, random, drill.Request{Drill: d.Name, Options: map[string]string{"rules": blackjack.Presets()[0]}})
				mark(b, text, "")
			}
			for ask(); b.Loop(); {
				ask()
			}
		})
	}
}
