package review

import (
	"bytes"
	"cmp"
	"context"
	"io"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

// Limits on a record that the page sends. Package record has its own on each game.
const (
	MostRecordBytes = 8 << 20 // as sent, and again after gzip
	mostRecordGames = 50
)

// RecordContents is what a dropped or pasted record holds.
type RecordContents struct {
	Games []RecordGame `json:"games"`
}

// RecordGame is one game of a record. Its seats count from the first dealer.
type RecordGame struct {
	Format   record.Format        `json:"format"`
	Names    [riichi.Seats]string `json:"names"`
	Hands    int                  `json:"hands"`
	Finished bool                 `json:"finished"`
	Scores   [riichi.Seats]int    `json:"scores"`
	// Refusal says where the referee disagrees with a game, which then cannot be added.
	Refusal *message.Message `json:"refusal"`
}

// ListRecord replays each game of a record, and stores nothing.
func ListRecord(ctx context.Context, in io.Reader) (contents RecordContents, _ error) {
	err := eachGame(ctx, in, func(game *record.Game) {
		replay := game.Replay()
		listed := RecordGame{game.Format, shortNames(game.Names), replay.Hands, replay.Finished, replay.Scores, nil}
		if replay.Disagreement != nil {
			listed.Refusal = new(app.ExplainDisagreement(replay.Disagreement))
		}
		contents.Games = append(contents.Games, listed)
	})
	return contents, err
}

// ReadGame returns the game of a record whose number, from 1, was typed.
func ReadGame(ctx context.Context, in io.Reader, number string) (found *record.Game, _ error) {
	wanted, _ := typed.Int("game", number, 1, mostRecordGames) // It is refused below, once the count is known.
	games := 0
	if err := eachGame(ctx, in, func(game *record.Game) {
		if games++; games == wanted {
			found = game
		}
	}); err != nil {
		return nil, err
	}
	_, err := typed.Int("game", number, 1, games)
	return found, err
}

// eachGame holds one game at a time, since a game takes many times the room of its text.
func eachGame(ctx context.Context, in io.Reader, use func(*record.Game)) error {
	text, err := unpack(in)
	if err != nil {
		return err
	}
	games := 0
	for game, err := range record.Read(textfile.Decode(bytes.NewReader(text))) { // Decode refuses a second layer of gzip.
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if games++; games > mostRecordGames {
			return message.Refuse("refusals/riichi-review.many_games", "most", mostRecordGames)
		}
		use(game)
	}
	return nil
}

// unpack reads all of a record, so that one that is too large is refused before any of it is parsed.
func unpack(in io.Reader) (text []byte, _ error) {
	in, zipped, err := textfile.Unzip(in)
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(in, MostRecordBytes))
	}
	switch {
	case len(text) == MostRecordBytes:
		return nil, message.Refuse("refusals/file.too_large", "most", MostRecordBytes)
	case err != nil && zipped:
		return nil, message.Refuse("refusals/record.bad_syntax", "format", "gzip")
	}
	return text, err
}

// shortNames cuts long names, and drops their control characters.
func shortNames(names [riichi.Seats]string) [riichi.Seats]string {
	for seat, name := range names {
		names[seat] = typed.AsPersonName(name)
	}
	return names
}
