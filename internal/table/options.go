package table

// Pace is how fast a table plays the moves that no person makes.
type Pace string

// The paces.
const (
	Normal  Pace = "normal"
	Instant Pace = "instant"
)

// Options are what the host chooses about a table, whatever its game.
type Options struct {
	Pace Pace `json:"pace"`
	// Clock is the seconds that an awaited seat has, or 0 for no limit.
	Clock int `json:"clock"`
	// ClockAlone runs the clock for a person who holds up nobody else, too.
	ClockAlone bool `json:"clock_alone"`
	// CallWindow is the seconds for which a Claimer stops, whoever may claim. With 0 it stops only
	// until those who may have answered, and the pause shows that somebody could.
	CallWindow int  `json:"call_window"`
	Coach      bool `json:"coach"`
}

// Setup describes a table.
type Setup struct {
	Game    string            `json:"game"`   // its kind, for those who come to the table
	Fields  map[string]string `json:"fields"` // for the Maker; they may hold secrets
	Options Options           `json:"options"`
}
