package table

import "github.com/parlor/parlor/internal/message"

func (s *Seat) isHost() bool { return s.table.people[0] == s }

func (s *Seat) isAbsent() bool { return s.watchers == 0 || s.idle || s.toBot }

// Start begins the game. Only the host may.
func (s *Seat) Start() error {
	return s.change(func(t *Table) error {
		if !s.isHost() {
			return message.Refuse("refusals/table.not_host")
		} else if t.games > 0 {
			return message.Refuse("refusals/table.started")
		}
		return t.take(step{Kind: started})
	})
}

// Choose changes the table's options, and starts its clocks afresh. Only the host may.
func (s *Seat) Choose(choose func(Options) (Options, error)) error {
	return s.change(func(t *Table) error {
		if !s.isHost() {
			return message.Refuse("refusals/table.not_host")
		}
		options, err := choose(t.setup.Options)
		if err != nil || options == t.setup.Options {
			return err
		}
		return t.take(step{Kind: chose, Options: &options})
	})
}

// HandOver has a bot play a seat until its person returns. That is the caller's own
// or an absent person's, which the host may hand over, or anyone while the host is absent too.
func (s *Seat) HandOver(index int) error {
	return s.change(func(t *Table) error {
		other, err := t.person(index)
		switch {
		case err != nil || other.toBot:
			return err
		case t.games == 0:
			return message.Refuse("refusals/table.not_started")
		case other != s && !s.isHost() && !t.people[0].isAbsent():
			return message.Refuse("refusals/table.not_host")
		case other != s && !other.isAbsent():
			return message.Refuse("refusals/table.present")
		}
		// Connecting says nothing of one who chose to go, who is connected as it is, or who came back and never moved.
		return t.take(step{Kind: handedOver, Seat: index, Lasting: other == s || other.watchers > 0 || other.onlyConnected})
	})
}

// Return takes the seat back from a bot, or says that its person is no longer idle.
func (s *Seat) Return() error {
	return s.change(func(t *Table) error {
		if s.onlyConnected = false; !s.toBot && !s.idle {
			return nil
		}
		return t.take(step{Kind: returned, Seat: s.index})
	})
}

// reconnect ends no idleness and no lasting hand-over, since a page connects by itself, with nobody looking at it.
func (s *Seat) reconnect(t *Table) error {
	if !s.toBot || s.staysAway {
		return nil
	}
	s.onlyConnected = true
	return t.take(step{Kind: returned, Seat: s.index})
}

// Vacate empties a seat for good, and ends its token. That is the caller's own or,
// for the host, anyone's before the start and an absent person's after it.
func (s *Seat) Vacate(index int) error {
	return s.change(func(t *Table) error {
		other, err := t.person(index)
		switch {
		case err != nil:
			return err
		case other != s && !s.isHost():
			return message.Refuse("refusals/table.not_host")
		case other != s && t.games > 0 && !other.isAbsent():
			return message.Refuse("refusals/table.present")
		}
		return t.take(step{Kind: left, Seat: index})
	})
}

func (t *Table) person(index int) (*Seat, error) {
	if seat := t.seat(index); seat != nil && index != Spectator {
		return seat, nil
	}
	return nil, message.Refuse("refusals/table.empty_seat", "seat", index)
}
