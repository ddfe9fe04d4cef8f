package mjai_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/mjai"
)

// A bot in seat 0 keeps a view of the game, and takes the first action that it is allowed.
func Example() {
	const hidden = `["?","?","?","?","?","?","?","?","?","?","?","?","?"]`
	host := json.NewDecoder(strings.NewReader(`
		{"type":"start_kyoku","bakaze":"E","kyoku":1,"dora_marker":"9p","scores":[25000,25000,25000,25000],"tehais":[
			["1m","2m","3m","4m","5m","6m","7m","8m","9m","E","E","S","W"],` + hidden + `,` + hidden + `,` + hidden + `]}
		{"type":"tsumo","actor":0,"pai":"S"}`))
	view := riichi.NewView(riichi.Rules{}, 0)
	for host.More() {
		var m mjai.Message
		_ = host.Decode(&m)
		event, ok, err := m.Event(view.Standing)
		if ok {
			err = view.Apply(event)
		}
		if err != nil {
			fmt.Println(err)
			return
		}
		if actions := view.Actions(); len(actions) > 0 {
			for _, reply := range mjai.FromAction(view, actions[0]) {
				_ = json.NewEncoder(os.Stdout).Encode(reply)
			}
		}
	}
	// Output:
	// {"type":"reach","actor":0}
	// {"type":"dahai","actor":0,"pai":"W","tsumogiri":false}
}
