package table

import (
	"slices"
	"time"
)

// Room is what stands beside the game: who is here, and the clocks.
type Room struct {
	Game       string  `json:"game"`
	Options    Options `json:"options"`
	Games      int     `json:"games"`  // how many have started here: 0 while waiting, and one more for each rematch
	Host       int     `json:"host"`   // a seat, or -1 at an empty table
	Places     []Place `json:"places"` // by seat
	Spectators int     `json:"spectators"`
	// Asked is the decision that this seat owes, or 0. It may change with no event.
	Asked int `json:"asked"`
	// Calls is the open call window, which is the same whoever may call.
	Calls   *Countdown `json:"calls"`
	Holding bool       `json:"holding"` // this seat keeps it open
	Unsaved bool       `json:"unsaved"` // the latest moves could not be stored, and a crash would lose them
}

// Place is a seat as the room shows it.
type Place struct {
	Taken     bool   `json:"taken"`
	Name      string `json:"name"`
	Connected bool   `json:"connected"`
	Idle      bool   `json:"idle"` // their clock ran out, and they have not moved since
	Bot       bool   `json:"bot"`  // plays for them
	Rematch   bool   `json:"rematch"`
	// Awaited and Clock show a claim only to the seat that has it.
	Awaited bool       `json:"awaited"`
	Clock   *Countdown `json:"clock"`
}

// Countdown is a running clock. It says what is left, since a phone's own time may be wrong.
type Countdown struct {
	Left int `json:"left_ms"`
	ends time.Time
}

func countdown(ends time.Time) *Countdown {
	if ends.IsZero() {
		return nil
	}
	return &Countdown{ends: ends}
}

// Room returns the room as the seat is shown it now.
func (s *Seat) Room() Room {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	return s.room().counted()
}

// room leaves each Left at 0, so that two of them are equal unless something has happened.
func (s *Seat) room() Room {
	t := s.table
	room := Room{
		Game: t.setup.Game, Options: t.setup.Options, Games: t.games, Host: -1, Places: make([]Place, t.game.Seats()),
		Spectators: t.spectator.watchers, Holding: s.holding, Unsaved: len(t.unsaved) > 0,
	}
	for _, seat := range slices.Backward(t.people) {
		room.Host = seat.index
		room.Places[seat.index] = Place{
			Taken: true, Name: seat.person.Name, Connected: seat.watchers > 0, Idle: seat.idle, Bot: seat.toBot, Rematch: seat.rematch,
			Awaited: seat.isAwaited(), Clock: countdown(seat.deadline),
		}
	}
	if len(s.actions) > 0 {
		room.Asked = s.decision
	}
	if window := t.callWindow(); window > 0 && !t.claimsBegan.IsZero() {
		room.Calls = countdown(t.claimsBegan.Add(window))
	}
	if t.claiming() && s.delaysClaims() {
		own := &room.Places[s.index]
		own.Awaited, own.Clock = true, countdown(t.claimsDue(time.Now()))
	}
	return room
}

// counted is a copy that says how much is left on each clock now.
func (r Room) counted() Room {
	count := func(c *Countdown) *Countdown {
		if c == nil {
			return nil
		}
		return &Countdown{Left: int(max(time.Until(c.ends).Milliseconds(), 0))}
	}
	r.Calls, r.Places = count(r.Calls), slices.Clone(r.Places)
	for i := range r.Places {
		r.Places[i].Clock = count(r.Places[i].Clock)
	}
	return r
}
