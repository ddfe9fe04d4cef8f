package table

import (
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Person is somebody who sits down.
type Person struct {
	Name string `json:"name"`
	// Key tells the game whose history this is. No seat is shown it.
	Key string `json:"key,omitempty"`
}

func checkName(name string) error {
	if !typed.IsPersonName(name) {
		return message.Refuse("refusals/table.bad_name", "most", typed.LongestName)
	}
	return nil
}
