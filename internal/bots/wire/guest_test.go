package wire

import (
	"errors"
	"io"
	"strings"
	"testing"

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

func TestGuestDialects(t *testing.T) {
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
		{"an unknown message", Guest{Dialect: Gimite}, opening + `{"type":"ping"}`, "none none none"},
	} {
		if got, err := answers(&c.guest, c.input); err != nil || got != c.want {
			t.Errorf("%s: said %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestGuestErrors(t *testing.T) {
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
	f.Fuzz(func(t *testing.T, input string) {
		err := (&Guest{Level: eagerLevel}).Play(strings.NewReader(input), io.Discard)
		if _, fromHost := errors.AsType[HostError](err); err != nil && !fromHost && message.AsRefusal(err) == nil {
			t.Errorf("not a refusal: %v", err)
		}
	})
}
