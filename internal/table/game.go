// Package table seats people at a game of any kind. It numbers each seat's
// decisions and events, checks who is asking, and knows no rule of play.
package table

// Game is a game as a table drives it. The table serialises all calls.
//
// Actions, events and views are values that marshal to JSON and never change
// once returned. All of a game's actions have one Go type.
type Game interface {
	// Seats is how many people may join.
	Seats() int
	// Start begins play with people in the first seats.
	Start(people int) []Report
	// Actions lists what a seat may do now. It is empty when the seat owes no
	// decision; several seats may owe one at once.
	Actions(seat int) []any
	// Apply plays one of the seat's listed actions.
	Apply(seat int, action any) ([]Report, error)
	// View is all that a seat knows.
	View(seat int) any
	// Over reports whether the game has ended for good.
	Over() bool
}

// Rewinder is a game in which a move may be taken back.
type Rewinder interface {
	// TakeBack undoes the seat's last decision and all that followed, or refuses and changes nothing.
	TakeBack(seat int) ([]Report, error)
}

// Report tells one seat of one event.
type Report struct {
	Seat  int
	Event any
	View  any // the seat's view just after the event
}

// Pace is how fast a table plays the moves that no person makes.
type Pace string

// The paces.
const (
	Normal  Pace = "normal"
	Instant Pace = "instant"
)
