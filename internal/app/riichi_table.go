package app

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
)

func riichiOpeningFields() []string {
	return slices.Concat(fieldNames(scoreRuleFields()), setUpFields(), tableFields(), []string{"length", "bots", "seats", "seed", "lesson"})
}

func newRiichi(venue games.Venue, query Query) (table.Game, error) {
	fieldsErr := query.check(riichiOpeningFields())
	query, lesson, lessonErr := withLesson(query)
	scoring, scoringErr := readScoreRules(query)
	setup := games.RiichiSetup{Rules: riichi.Rules{Scoring: scoring}, Lesson: lesson}
	lengthErr := setup.Rules.Set("length", cmp.Or(query["length"], riichi.EastSouth.String()))
	var levelsErr, positionErr, peopleErr, seedErr error
	setup.Levels, levelsErr = readLevels(query["bots"])
	setup.Position, positionErr = readSetUp(query)
	solo := setup.Rules.Length.IsSolo()
	setup.People, peopleErr = readPeople(query["seats"], solo || setup.Position != nil || query["seed"] != "")
	setup.Key, setup.Seed, seedErr = readWallKey(venue.Link, query["seed"], solo)
	if err := cmp.Or(fieldsErr, lessonErr, scoringErr, lengthErr, levelsErr, positionErr, peopleErr, seedErr); err != nil {
		return nil, err
	}
	return games.NewRiichi(venue, setup)
}

// readLevels takes one level for every bot, or one for each in the order of play.
func readLevels(text string) (levels [riichi.Seats - 1]games.RiichiLevel, err error) {
	names := listItems(cmp.Or(strings.TrimSpace(text), "expert"))
	if len(names) != 1 && len(names) != len(levels) {
		return levels, message.Refuse("refusals/mahjong.bot_count", "count", len(names))
	}
	for i := 0; i < len(levels) && err == nil; i++ {
		var level bots.Level
		level, err = bots.ParseLevel("bots", names[i%len(names)])
		levels[i] = games.RiichiLevel{Name: level.Name, New: func(source rand.Source) games.RiichiBot { return level.New(source).Choose }}
	}
	return levels, err
}

func listItems(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

// readPeople keeps a private table to one person: whoever fixed a wall would know tiles that the others do not.
func readPeople(text string, private bool) (int, error) {
	most := riichi.Seats
	if private {
		most = 1
	}
	people, err := typed.Int("seats", cmp.Or(text, strconv.Itoa(most)), 1, riichi.Seats)
	if err == nil && people > most {
		err = message.Refuse("refusals/mahjong.one_person")
	}
	return people, err
}

// lengths are the names of each riichi.Length.
var lengths = []string{riichi.EastSouth.String(), riichi.EastOnly.String(), riichi.SoloAlone.String(), riichi.SoloSilent.String()}

// RiichiTableFields lists the fields of a riichi table that a command offers.
func RiichiTableFields() []Field {
	var fields []Field
	values := map[string][]string{"length": lengths, "bots": bots.Names()}
	for _, name := range []string{"length", "bots", "seed", "draws", "dora"} {
		fields = append(fields, Field{Name: name, Help: message.New("riichi-prompt.field." + name), Values: values[name]})
	}
	for seat := range riichi.Seats {
		number := strconv.Itoa(seat)
		fields = append(fields, Field{Name: "hand" + number, Help: message.New("riichi-prompt.field.hand", "seat", number)})
	}
	return append(fields, scoreRuleFields()...)
}
