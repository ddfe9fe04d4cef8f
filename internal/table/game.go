// Package table seats people at a game of any kind. It numbers each seat's
// decisions and events, checks who is asking, runs the clocks, and keeps a
// journal from which a table is played again after a crash. It knows no rule of play.
package table

// Spectator is the seat of everyone who only watches. It is told what is public, and is never asked.
const Spectator = -1

// Game is a game as a table drives it. The table serialises all calls.
//
// The same calls must give the same game again, so whatever else it depends on
// comes through Input. A call that refuses changes nothing. Actions, events and
// views are values that marshal to JSON and never change once returned. All of
// a game's actions have one Go type.
type Game interface {
	// Seats is how many people may sit at once.
	Seats() int
	// Sit gives a person an empty seat. Once started, a game may refuse.
	Sit(seat int, who Person) ([]Report, error)
	// Stand empties a seat for good. The game plays out whatever the person left unfinished.
	Stand(seat int) []Report
	// Delegate has a bot play a person's seat, or says that the person is back. Bots alone never begin a round.
	Delegate(seat int, toBot bool) []Report
	// Start begins play.
	Start() ([]Report, error)
	// Actions lists what a person may do now. It is empty when the seat owes no
	// decision; several seats may owe one at once.
	Actions(seat int) []any
	// Apply plays one of the seat's listed actions.
	Apply(seat int, action any) ([]Report, error)
	// Awaited reports whether play waits for a seat that has actions. Everyone is shown that, and its clock runs.
	Awaited(seat int) bool
	// TimeOut plays a safe default for an awaited seat.
	TimeOut(seat int) []Report
	// View is all that a seat knows, or for Spectator all that is public.
	View(seat int) any
	// Over reports whether the game has ended for good.
	Over() bool
}

// Rewinder is a game in which a move may be taken back.
type Rewinder interface {
	// TakeBack undoes the seat's last decision and all that followed, or refuses and changes nothing.
	TakeBack(seat int) ([]Report, error)
}

// Claimer is a game in which it is a secret who may answer a move. It stops after
// every such move, whether or not anyone may, and tells nobody anything until CloseClaims.
type Claimer interface {
	// Claiming reports whether the game has so stopped.
	Claiming() bool
	// CloseClaims plays a safe default for those who have not answered, and goes on.
	CloseClaims() []Report
}

// Report tells one seat of one event. Link.Report makes one.
type Report struct {
	Seat  int
	Event any
	View  any // the seat's view just after the event, or nil
}

// Maker makes the game that some fields describe: for a new table, for a resumed one, and for each rematch.
type Maker func(fields map[string]string, link *Link) (Game, error)
