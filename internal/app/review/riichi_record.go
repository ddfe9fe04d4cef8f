package review

import (
	"cmp"
	"context"
	"io"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

// Limits on a record that the page sends. Package record has its own on each game.
const (
	MostRecordBytes = 8 << 20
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
func ListRecord(ctx context.Context, in io.Reader) (RecordContents, error) {
	games, err := ReadRecord(ctx, in)
	contents := RecordContents{make([]RecordGame, len(games))}
	for i, game := range games {
		replay := game.Replay()
		contents.Games[i] = RecordGame{game.Format, shortNames(game.Names), replay.Hands, replay.Finished, replay.Scores, nil}
		if replay.Disagreement != nil {
			contents.Games[i].Refusal = new(app.ExplainDisagreement(replay.Disagreement))
		}
	}
	return contents, err
}

// ReadRecord reads every game of a record, or none.
func ReadRecord(ctx context.Context, in io.Reader) (games []*record.Game, _ error) {
	for game, err := range record.Read(in) {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if len(games) == mostRecordGames {
			return nil, message.Refuse("refusals/riichi-review.many_games", "most", mostRecordGames)
		}
		games = append(games, game)
	}
	return games, nil
}

// shortNames cuts long names, and drops their control characters.
func shortNames(names [riichi.Seats]string) [riichi.Seats]string {
	for seat, name := range names {
		names[seat] = typed.AsPersonName(name)
	}
	return names
}
