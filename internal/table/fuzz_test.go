package table

import (
	"io"
	"log"
	"strings"
	"testing"
	"testing/synctest"
)

// Any journal, one entry a line, is refused or gives a table that can be watched while its clocks run.
func FuzzJournal(f *testing.F) {
	const opening = `{"step":"open","version":1,"setup":{"game":"fingers","options":{"clock":5,"call_window":3}}}
{"step":"join","person":{"name":"Host"},"hash":"AA=="}
{"step":"join","seat":1,"person":{"name":"Guest"},"hash":"AQ=="}`
	f.Add(opening)
	f.Add(opening + "\n" + strings.Join([]string{
		`{"step":"start"}`, `{"step":"options","options":{"clock":1}}`, `{"step":"hand_over","seat":1}`, `{"step":"return","seat":1}`,
	}, "\n"))
	f.Add(opening + "\n" + `{"step":"start"}` + "\n" + `{"step":"act","action":{"fingers":1},"inputs":[1]}` + "\n" + `{"step":"close_claims"}`)
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	f.Fuzz(func(t *testing.T, journal string) {
		synctest.Test(t, func(t *testing.T) {
			p := &party{T: t}
			resumed, err := newHost(t, &notebook{tables: map[string][]string{"id": strings.Split(journal, "\n")}}).Find("id")
			if err != nil {
				p.refused(err, "table.not_resumed")
				return
			}
			spectator := must(resumed.Seat(SpectatorToken))
			defer must(spectator.Watch(0)).Close()
			p.wait(60)
			p.same(spectator.State().Actions, []any{})
		})
	})
}
