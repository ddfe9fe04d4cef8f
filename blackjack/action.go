package blackjack

// Action is what a seat asks to do.
type Action string

// The actions. Decline turns down insurance, or an early surrender.
const (
	Hit       Action = "hit"
	Stand     Action = "stand"
	Double    Action = "double"
	Split     Action = "split"
	Surrender Action = "surrender"
	Insure    Action = "insure"
	Decline   Action = "decline"
)

// Actions lists every action.
func Actions() []Action { return []Action{Hit, Stand, Double, Split, Surrender, Insure, Decline} }
