// Package record reads the records of riichi games, and replays them through
// the referee.
//
// [Read] takes Tenhou's mjlog XML, tenhou.net/6 JSON and mjai. [Game.Replay] plays
// every recorded action and compares the referee's results with the record's.
// The events of a replay, or of any game, can be written with [WriteTenhou] or
// [WriteMjai].
package record

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/tenhou"
	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
)

// Format is a way of writing records.
type Format string

// The formats that Read takes.
const (
	Mjlog   Format = "mjlog"
	Tenhou6 Format = "tenhou6"
	Mjai    Format = "mjai"
)

// Game is the record of one game, or of a run of hands from one. Nothing in it has been checked against the rules.
type Game struct {
	Format Format
	Names  [riichi.Seats]string
	told   *transcript.Game
}

// Read yields the games in a file one at a time, telling the format by content.
// The file may be gzipped, and in UTF-8 or UTF-16. An error ends the sequence;
// a file with no game is one, and so is a game for three players or with chips.
func Read(r io.Reader) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		text, err := openText(r)
		if err == nil {
			reader := &reader{text: text, yield: yield}
			err = reader.read()
		}
		if err != nil && !errors.Is(err, errStopped) {
			yield(nil, err)
		}
	}
}

var errStopped = errors.New("the caller wants no more games")

// reader holds a game back until it is clear that no more of it follows.
type reader struct {
	text   *text
	yield  func(*Game, error) bool
	format Format
	game   *transcript.Game
	mjai   *mjaiGame // set while game is an mjai one
	games  int
	parts  int // since the last game
}

// mostParts is how many tags or objects may go to a game. A real one has about 1,500.
const mostParts = 100_000

func (r *reader) countPart() error {
	if r.parts++; r.parts > mostParts {
		return message.Refuse("refusals/record.many_parts", "most", mostParts)
	}
	return nil
}

func (r *reader) read() error {
	first, err := r.text.skipSpace()
	switch {
	case errors.Is(err, io.EOF):
		err = nil
	case err == nil && first == '<':
		err = r.readXML()
	case err == nil:
		err = r.readJSON()
	}
	if err == nil {
		err = r.begin("", nil)
	}
	if err == nil && r.games == 0 {
		return message.Refuse("refusals/record.no_game")
	}
	return err
}

// begin yields the game that was being read, and starts on another.
func (r *reader) begin(format Format, game *transcript.Game) error {
	if r.game != nil && len(r.game.Hands) > 0 {
		r.games++
		r.text.source.ofGame, r.parts = 0, 0
		if !r.yield(&Game{Format: r.format, Names: r.game.Names, told: r.game}, nil) {
			return errStopped
		}
	}
	r.format, r.game, r.mjai = format, game, nil
	return nil
}

// fail places a refusal on its line. A game that was read to its end before it still counts.
func (r *reader) fail(line int, err error) error {
	if r.game != nil && (r.game.Final != nil || r.format == Tenhou6) {
		if stopped := r.begin("", nil); stopped != nil {
			return stopped
		}
	}
	if refusal := message.AsRefusal(err); refusal != nil && line > 1 {
		return message.Refuse("refusals/file.on_line", "line", strconv.Itoa(line), "cause", refusal)
	}
	return err
}

func foreign() error { return message.Refuse("refusals/record.foreign") }

func (r *reader) readXML() error {
	tags := &tagMeter{text: r.text}
	decoder := xml.NewDecoder(tags)
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var log *tenhou.Mjlog
	for {
		tags.ofTag = 0
		token, err := decoder.RawToken()
		element, isElement := token.(xml.StartElement)
		name := strings.ToUpper(element.Name.Local)
		switch _, malformed := errors.AsType[*xml.SyntaxError](err); {
		case errors.Is(err, io.EOF):
			return nil
		case log == nil && (malformed || isElement && !slices.Contains([]string{"MJLOGGM", "SHUFFLE", "GO", "UN", "INIT"}, name)):
			return foreign()
		case err != nil && r.text.source.err == nil && message.AsRefusal(err) == nil:
			err = transcript.BadSyntax("XML")
		case isElement && (log == nil || name == "MJLOGGM"):
			log = new(tenhou.Mjlog)
			err = r.begin(Mjlog, &log.Game)
		}
		if err == nil && isElement {
			err = cmp.Or(r.countPart(), log.Add(element))
		}
		if err != nil {
			return r.fail(r.text.line, err)
		}
	}
}

func (r *reader) readJSON() error {
	for seen := false; ; seen = true {
		object, line, err := r.text.nextObject()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errNoObject) && !seen:
			return foreign()
		case errors.Is(err, errNoObject):
			err = transcript.BadSyntax("JSON")
		case err == nil:
			if err = r.addObject(object); err != nil {
				line, err = line+linesBeforeFault(object), withMisspeltKey(object, err)
			}
		}
		if err != nil {
			return r.fail(line, err)
		}
	}
}

func (r *reader) addObject(data []byte) error {
	if err := r.countPart(); err != nil {
		return err
	}
	var object mjaiLine
	err := json.Unmarshal(data, &object)
	if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return transcript.BadSyntax("JSON")
	}
	switch object.tidy(); {
	case len(object.Log) > 0 && object.Log[0] == '[' && r.mjai == nil || object.Log != nil && object.Type == "":
		return r.addTenhou(data)
	case object.Type == "" && r.mjai != nil:
		return transcript.BadField("mjai", "type")
	case object.Type == "":
		return foreign()
	case err != nil && !isIncidental(object.Type, err):
		return transcript.BadJSON(object.Type, err)
	}
	return r.addMjai(&object.Message)
}
