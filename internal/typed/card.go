package typed

import "strings"

// Cards rewrites playing cards from their notation, "Ts,Kh", as people read them: "10♠ K♥".
func Cards(notation string) string {
	return strings.NewReplacer("T", "10", "s", "♠", "h", "♥", "d", "♦", "c", "♣", ",", " ").Replace(notation)
}
