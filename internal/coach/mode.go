package coach

// Mode says when a coach speaks unasked.
type Mode string

// The modes.
const (
	After  Mode = "after"
	Always Mode = "always"
	Off    Mode = "off"
)

// Next is the mode that follows in a cycle through all three.
func (m Mode) Next() Mode {
	return map[Mode]Mode{After: Always, Always: Off, Off: After}[m]
}
