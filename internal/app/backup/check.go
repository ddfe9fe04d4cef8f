package backup

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// Bounds that nothing played comes near, and that keep every sum within 64 bits and every date within four digits.
const (
	lastTime        = store.Time(253_402_214_400_000)
	mostAmount      = store.Amount(1e12)
	mostCount       = 1_000_000_000
	longestLabel    = 1 << 10 // bytes
	longestPosition = 32 << 10
	mostStability   = 1e6 // days
)

// anID can stand in an address as it is.
var anID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\w-]{1,64}$`) })

// checker refuses a line that is out of place, or that holds what no page could show.
type checker struct {
	inProfile bool
	game      *store.GameRecord // whose rounds are being read
	validate  func(play string) (history.Outcome, error)
	rounds    int // so far, with the last one's number and the latest end
	number    int
	ended     store.Time
}

// rule says whether a field holds.
type rule struct {
	field string
	holds bool
}

func firstBroken(rules ...rule) error {
	for _, r := range rules {
		if !r.holds {
			return invalid(r.field)
		}
	}
	return nil
}

func invalid(field string) error { return message.Refuse("refusals/backup.invalid", "name", field) }

func (c *checker) check(l line) error {
	var fields Contents
	fields.count(l.Record)
	if set := fields.total(); set > 1 || (set == 1) == (l.End != nil) {
		return message.Refuse("refusals/backup.one_record")
	}
	if l.Round != nil && c.game != nil {
		return c.round(l.Round)
	}
	if err := c.endGame(); err != nil {
		return err
	}
	switch {
	case l.End != nil:
		return nil
	case l.Profile != nil:
		c.inProfile = true
		return nil
	case l.Round != nil || !c.inProfile:
		return message.Refuse("refusals/backup.order")
	case l.Setting != nil:
		return firstBroken(rule{"setting.changed", isTime(l.Setting.Changed)})
	case l.Game != nil:
		return c.beginGame(l.Game)
	case l.Card != nil:
		return checkCard(l.Card)
	}
	return checkAnswer(l.Answer)
}

func (c *checker) beginGame(g *store.GameRecord) (err error) {
	if err := firstBroken(
		rule{"game.id", anID().MatchString(g.ID)}, rule{"game.kind", isKind(g.Kind)},
		rule{"game.began", isTime(g.Began)}, rule{"game.header", isObject(g.Header)},
	); err != nil {
		return err
	}
	*c = checker{inProfile: true, game: g}
	c.validate, err = history.Validate(g.Kind, g.Version, string(g.Header))
	return err
}

func (c *checker) endGame() error {
	g := c.game
	if c.game = nil; g != nil && (g.Rounds != c.rounds || g.Ended != c.ended) {
		return message.Refuse("refusals/backup.rounds", "game", g.ID)
	}
	return nil
}

// round also takes the net and the tallies from the play, so that no sum can disagree with its games.
func (c *checker) round(r *store.RoundRecord) error {
	if err := firstBroken(
		rule{"round.number", within(r.Number, c.number+1, mostCount)}, rule{"round.ended", isTime(r.Ended)},
		rule{"round.expected", within(r.Expected, -mostAmount, mostAmount)}, rule{"round.play", isObject(r.Play)},
		rule{"round.graded", r.Graded || r.Expected == 0 && len(r.Decisions) == 0},
	); err != nil {
		return err
	}
	outcome, err := c.validate(string(r.Play))
	if err != nil {
		return err
	}
	r.Net, r.Tallies = store.AmountOf(outcome.Net), outcome.Tallies
	c.rounds, c.number, c.ended = c.rounds+1, r.Number, max(c.ended, r.Ended)
	if !within(r.Net, -mostAmount, mostAmount) {
		return invalid("round.net")
	}
	return checkDecisions(r.Decisions)
}

func checkDecisions(decisions []store.DecisionRecord) error {
	grades := []coach.Grade{coach.Best, coach.Fine, coach.Inaccuracy, coach.Mistake, coach.Blunder}
	next, cost := 0, store.Amount(0)
	for _, d := range decisions {
		if err := firstBroken(
			rule{"decisions.event", within(d.Event, next, mostCount)}, rule{"decisions.cost", within(d.Cost, 0, mostAmount-cost)},
			rule{"decisions.topic", isLabel(d.Topic)}, rule{"decisions.spot", isLabel(d.Spot)},
			rule{"decisions.played", isLabel(d.Played)}, rule{"decisions.best", isLabel(d.Best)},
			rule{"decisions.grade", slices.Contains(grades, coach.Grade(d.Grade))},
		); err != nil {
			return err
		}
		next, cost = d.Event+1, cost+d.Cost
	}
	return nil
}

// checkCard leaves the inside of the position to its game, which checks it like any input each time that it is asked.
func checkCard(c *store.CardRecord) error {
	if c.Version > drill.Version {
		return message.Refuse("refusals/backup.newer", "version", c.Version, "most", drill.Version)
	}
	return firstBroken(
		rule{"card.kind", isKind(c.Kind)}, rule{"card.key", c.Key != "" && isLabel(c.Key)}, rule{"card.topic", isLabel(c.Topic)},
		rule{"card.game", c.Game == "" || anID().MatchString(c.Game)},
		rule{"card.round", isCount(c.Round)}, rule{"card.event", isCount(c.Event)},
		rule{"card.changed", isTime(c.Changed)}, rule{"card.due", isTime(c.Due)}, rule{"card.reviewed", isTime(c.Reviewed)},
		rule{"card.stability", within(c.Stability, 0, mostStability) && (c.Reviews == 0 || c.Stability >= 1e-6)},
		rule{"card.difficulty", within(c.Difficulty, 0, 10) && (c.Stability == 0 || c.Difficulty >= 1)},
		rule{"card.reviews", isCount(c.Reviews)}, rule{"card.lapses", isCount(c.Lapses)},
		rule{"card.version", c.Version >= 1}, rule{"card.position", isObject(c.Position) && len(c.Position) <= longestPosition},
	)
}

func checkAnswer(a *store.AnswerRecord) error {
	return firstBroken(
		rule{"answer.id", a.ID != "" && isLabel(a.ID)}, rule{"answer.kind", isKind(a.Kind)}, rule{"answer.at", isTime(a.At)},
		rule{"answer.drill", isLabel(a.Drill)}, rule{"answer.topic", isLabel(a.Topic)}, rule{"answer.spot", isLabel(a.Spot)},
		rule{"answer.millis", isCount(a.Millis)},
	)
}

func within[T ~int | ~int64 | ~float64](value, least, most T) bool {
	return least <= value && value <= most
}

func isTime(t store.Time) bool { return within(t, 0, lastTime) }

func isCount(n int) bool { return within(n, 0, mostCount) }

func isKind(kind string) bool { return kind == history.Blackjack || kind == history.Riichi }

func isObject(text []byte) bool { return len(text) > 0 && text[0] == '{' }

func isLabel(text string) bool {
	return len(text) <= longestLabel && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) })
}
