package wire

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// The guest is the dealer, one tile from tenpai.
const (
	greeting = `{"type":"hello","protocol":"mjsonp","protocol_version":3}` + "\n"
	opening  = `{"type":"start_game","id":0}
{"type":"start_kyoku","bakaze":"E","kyoku":1,"honba":0,"oya":0,"dora_marker":"E","tehais":[["1m","2m","3m","4m","5m","6m","9p","9p","9p","1s","1s","5s","N"],["?"],["?"],["?"]]}
`
	draw  = `{"type":"tsumo","actor":0,"pai":"6s"`
	reach = `{"type":"reach","actor":0}` + "\n"
)

// answers returns the type of each reply.
func answers(guest *Guest, input string) (string, error) {
	var said strings.Builder
	guest.Level = eagerLevel
	err := guest.Play(strings.NewReader(input), &said)
	var types []string
	for replies := newListener(strings.NewReader(said.String())); ; {
		reply, end := replies.read()
		if end != nil {
			return strings.Join(types, " "), err
		}
		types = append(types, reply.Type)
	}
}

// array is a line of mjai.app.
func array(messages ...string) string {
	return "[" + strings.ReplaceAll(strings.Join(messages, ","), "\n", "") + "]\n"
}

func TestGuestDialects(t *testing.T) {
	start, deal, _ := strings.Cut(opening, "\n")
	for _, c := range []struct {
		name        string
		guest       Guest
		input, want string
	}{
		{"hello", Guest{Seat: riichi.Nobody}, greeting + opening + draw + "}\n" + reach, "join none none reach dahai"},
		{"hello outranks a seat", Guest{Seat: 2}, greeting + opening + draw + "}", "join none none reach"},
		{"an id alone", Guest{Seat: riichi.Nobody}, opening + draw + "}", "none none reach"},
		{"a seat", Guest{}, opening + draw + "}\n\r\n" + reach, "reach dahai"},
		{"told to be Mortal", Guest{Seat: riichi.Nobody, Dialect: Mortal}, greeting + opening + draw + "}", "reach"},
		{"cannot act", Guest{}, opening + draw + `,"can_act":false}`, ""},
		{"a riichi that was not its idea", Guest{}, opening + draw + `,"can_act":false}` + "\n" + reach, "dahai"},
		{"riichi is not on offer", Guest{}, opening + draw + `,"possible_actions":[]}`, "dahai"},
		{"arrays", Guest{}, array(start) + array(deal, draw+"}") + array(reach) + "[]", "none reach dahai none"},
		{"mjai.app gives every seat the id 0", Guest{Seat: 1}, array(start) + array(strings.Replace(strings.Replace(deal, `[["1m"`, `[["?"],["1m"`, 1), `,["?"]]`, "]", 1)), "none none"},
		{"an array asks only at its end", Guest{}, array(start, deal, draw+"}", `{"type":"dahai","actor":0,"pai":"N"}`), "none"},
		{"an array that ends in an indicator", Guest{}, array(start, deal, draw+"}", `{"type":"dora","dora_marker":"C"}`), "reach"},
		{"a hand without its result", Guest{}, array(start, deal) + array(`{"type":"end_kyoku"}`) + array(deal, draw+"}"), "none none reach"},
		{"an unknown message", Guest{Dialect: Gimite}, opening + `{"type":"ping"}`, "none none none"},
	} {
		if got, err := answers(&c.guest, c.input); err != nil || got != c.want {
			t.Errorf("%s: said %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestGuestKeepsToWhatTheHostAllows(t *testing.T) {
	offer := opening + `{"type":"tsumo","actor":3,"pai":"?"}` + "\n" + `{"type":"dahai","actor":3,"pai":"4m","possible_actions":[{"type":"chi"%s}]}`
	for input, want := range map[string]string{
		fmt.Sprintf(offer, `,"consumed":["6m","5m"]`): `"consumed":["5m","6m"]`,
		fmt.Sprintf(offer, `,"consumed":["3m","5m"]`): `"consumed":["3m","5m"]`,
		fmt.Sprintf(offer, ""):                        `"chi"`,
		opening + draw + `,"possible_actions":[],"cannot_dahai":["1m","2m","3m","4m","5m","6m","1s","5s","6s","N"]}`: `"pai":"9p"`,
	} {
		var said strings.Builder
		if err := (&Guest{Level: eagerLevel}).Play(strings.NewReader(input), &said); err != nil || !strings.Contains(said.String(), want) {
			t.Errorf("said %s, %v; want %s", &said, err, want)
		}
	}
}

func TestGuestErrors(t *testing.T) {
	reset := io.MultiReader(strings.NewReader(opening), iotest.ErrReader(errors.New("connection reset")))
	if err := (&Guest{Level: eagerLevel, OneGame: true}).Play(reset, io.Discard); !errors.Is(err, ErrLeft) {
		t.Errorf("a broken connection gave %v", err)
	}
	if _, err := answers(&Guest{}, `[{"type":"start_game"},{}]`); message.AsRefusal(err) == nil {
		t.Errorf("an array with no message in it gave %v", err)
	}
	if _, err := answers(&Guest{OneGame: true}, opening); !errors.Is(err, ErrLeft) {
		t.Errorf("a game cut short gave %v", err)
	}
	if _, err := answers(&Guest{}, `{"type":"error","message":"full"}`); !errors.Is(err, HostError("full")) {
		t.Errorf("the host's error gave %v", err)
	}
	_, err := answers(&Guest{}, opening+`{"type":"dahai","actor":0,"pai":"C"}`)
	if message.AsRefusal(err) == nil || !strings.HasPrefix(err.Error(), "Line 3") {
		t.Errorf("an impossible discard gave %v", err)
	}
}

func FuzzGuest(f *testing.F) {
	f.Add(greeting + opening + draw + "}\n" + reach + `{"type":"dahai","actor":0,"pai":"N"}` + "\n" + `{"type":"reach_accepted","actor":0}`)
	f.Add(opening + `{"type":"tsumo","actor":3,"pai":"?"}` + "\n" + `{"type":"dahai","actor":3,"pai":"9p"}` + "\n" +
		`{"type":"pon","actor":0,"target":3,"pai":"9p","consumed":["9p","9p"]}`)
	f.Add(array(strings.Split(opening+draw+"}", "\n")...) + array(reach))
	f.Fuzz(func(t *testing.T, input string) {
		err := (&Guest{Level: eagerLevel}).Play(strings.NewReader(input), io.Discard)
		if _, fromHost := errors.AsType[HostError](err); err != nil && !fromHost && message.AsRefusal(err) == nil {
			t.Errorf("not a refusal: %v", err)
		}
	})
}
