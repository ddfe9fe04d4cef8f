package mjai_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/mjai"
)

// Whatever a bot replies is refused, or is one of its legal actions.
func FuzzReply(f *testing.F) {
	view := dealer()
	legal := view.Actions()
	for _, action := range legal {
		f.Add(must(json.Marshal(mjai.FromAction(view, action))))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var said []mjai.Message
		if json.Unmarshal(text, &said) != nil {
			return
		}
		action, err := mjai.ToAction(view, said...)
		if err == nil && !slices.Contains(legal, action) || err != nil && message.AsRefusal(err) == nil {
			t.Errorf("got %+v, %v", action, err)
		}
	})
}
