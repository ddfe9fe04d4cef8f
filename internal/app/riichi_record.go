package app

import (
	"cmp"
	"io"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

// ReplayAnswer is what the referee made of one game of a record.
type ReplayAnswer struct {
	File     string               `json:"file"`
	Game     int                  `json:"game"` // within the file, from 1
	Format   record.Format        `json:"format"`
	OK       bool                 `json:"ok"`
	Finished bool                 `json:"finished"`
	Rounds   int                  `json:"rounds"`
	Names    [riichi.Seats]string `json:"names"`
	Scores   [riichi.Seats]int    `json:"scores"`
	Guessed  int                  `json:"guessed,omitempty"`
	*ReplayDisagreement
}

// ReplayDisagreement is where and why a record disagrees.
type ReplayDisagreement struct {
	Round string `json:"round"`
	Honba int    `json:"honba"`
	Event int    `json:"event"`
	Code  string `json:"code"`
	Error string `json:"error"` // the front end writes it, in its language
}

// AnswerReplay sums up a replay.
func AnswerReplay(file string, number int, game *record.Game, replay *record.Replay) ReplayAnswer {
	answer := ReplayAnswer{
		File: file, Game: number, Format: game.Format, OK: replay.Disagreement == nil, Finished: replay.Finished,
		Rounds: replay.Hands, Names: game.Names, Scores: replay.Scores, Guessed: replay.Guessed,
	}
	if d := replay.Disagreement; d != nil {
		answer.ReplayDisagreement = &ReplayDisagreement{
			Round: d.Round.String(), Honba: d.Honba, Event: d.Event, Code: message.AsRefusal(d.Reason).Code(),
		}
	}
	return answer
}

// ExplainDisagreement says where a record disagrees, and why.
func ExplainDisagreement(d *record.Disagreement) message.Message {
	return message.New("record.disagreement",
		"round", d.Round.String(), "honba", d.Honba, "event", d.Event, "cause", message.AsRefusal(d.Reason).Message)
}

// RecordWriter writes a game from its events.
type RecordWriter func(io.Writer, riichi.Rules, [riichi.Seats]string, []riichi.Event) error

// RecordWriterFor returns the writer of a format, by its name as typed.
func RecordWriterFor(format string) (RecordWriter, error) {
	index, err := typed.Choice("--to", format, string(record.Mjai), string(record.Tenhou6))
	if err != nil {
		return nil, err
	}
	return []RecordWriter{record.WriteMjai, record.WriteTenhou}[index], nil
}

// RecordFile returns the writer of a download's format, and a name for the file.
func RecordFile(format string) (write RecordWriter, name string, _ error) {
	index, err := typed.Choice("format", cmp.Or(format, string(record.Tenhou6)), string(record.Tenhou6), string(record.Mjai))
	return []RecordWriter{record.WriteTenhou, record.WriteMjai}[index], []string{"parlor.json", "parlor.mjai.jsonl"}[index], err
}
