package app

import (
	"bytes"
	"cmp"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
)

// readRiichi copies something out of the game at a person's table.
func readRiichi[T any](seat *Seat, read func(*games.Riichi) (T, error)) (value T, err error) {
	if seat.Index() == table.Spectator {
		return value, message.Refuse("refusals/table.spectator")
	}
	err = message.Refuse("refusals/mahjong.other_game")
	seat.Read(func(game table.Game) {
		if game, ok := game.(*games.Riichi); ok {
			value, err = read(game)
		}
	})
	return value, err
}

// RiichiRecordFile writes a table's finished hands as "tenhou6" (the default) or "mjai", and suggests a name for the file.
func RiichiRecordFile(seat *Seat, format string) (name string, content []byte, err error) {
	write, name, formatErr := RecordFile(format)
	game, err := readRiichi(seat, (*games.Riichi).Record)
	if err := cmp.Or(formatErr, err); err != nil {
		return "", nil, err
	}
	var file bytes.Buffer
	err = write(&file, game.Rules, game.Names, game.Events)
	return name, file.Bytes(), err
}
