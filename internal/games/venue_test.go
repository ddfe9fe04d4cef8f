package games

import (
	"encoding/json"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/table"
)

// shelf is a Keeper in memory.
type shelf struct {
	rounds []history.BlackjackRound
	hands  map[int]history.RiichiHand
}

func (s *shelf) Tallies() map[string]int64 { return nil }

func (s *shelf) KeepBlackjack(_ history.BlackjackHeader, _ bool, f Finished[history.BlackjackRound]) {
	s.rounds = append(s.rounds, f.Round)
}

func (s *shelf) KeepRiichi(_ history.RiichiHeader, _ bool, hands ...Finished[history.RiichiHand]) {
	for _, f := range hands {
		s.hands[f.Number] = f.Round
	}
}

var anywhere = Venue{KeeperFor: func(table.Person) Keeper { return &shelf{hands: map[int]history.RiichiHand{}} }}

func shelfOf(game Kept, seat int) *shelf { return game.Keeper(seat).(*shelf) }

// begin seats so many people and starts.
func begin(game table.Game, people int) []table.Report {
	for seat := range people {
		must(game.Sit(seat, table.Person{}))
	}
	return must(game.Start())
}

// toldTo is all that a seat is sent of some reports.
func toldTo(seat int, reports []table.Report) (text string) {
	for _, report := range reports {
		if report.Seat == seat {
			text += string(must(json.Marshal(report))) + "\n"
		}
	}
	return text
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
