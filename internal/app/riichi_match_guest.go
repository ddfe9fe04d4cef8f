package app

import (
	"cmp"
	"math/rand/v2"
	"net"
	"net/url"
	"strings"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/bots/wire"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
)

// GuestFields lists the settings of one of our bots at another host's table.
func GuestFields() []Field {
	return []Field{
		{Name: "seat", Argument: true},
		{Name: "level", Help: message.New("match.field.level", "levels", bots.Names()), Values: bots.Names()},
		{Name: "connect", Help: message.New("match.field.connect")},
		{Name: "name", Help: message.New("match.field.name")},
		{Name: "dialect", Help: message.New("match.field.dialect"), Values: wire.Dialects},
		{Name: "seed", Help: message.New("match.field.bot_seed")},
	}
}

// NewGuest reads a bot, and the HOST:PORT that it is to connect to, if any.
func NewGuest(query Query) (guest *wire.Guest, address string, err error) {
	names := bots.Names()
	level, levelErr := bots.ParseLevel("--level", cmp.Or(query["level"], names[len(names)-1]))
	dialect, dialectErr := wire.ParseDialect("--dialect", cmp.Or(query["dialect"], "auto"))
	seed, seedErr := readSeed(query)
	guest = &wire.Guest{
		Level: level, Source: rand.NewPCG(seed, 0), Dialect: dialect, Seat: riichi.Nobody,
		Name: cmp.Or(query["name"], "parlor-"+level.Name), Room: "default",
	}
	var seatErr, addressErr error
	if text, given := query["seat"]; given {
		guest.Seat, seatErr = typed.Int("SEAT", text, 0, riichi.Seats-1)
	}
	if text, given := query["connect"]; given {
		var room string
		address, room, addressErr = readRoom(text)
		guest.Room, guest.OneGame = cmp.Or(room, guest.Room), true
	}
	return guest, address, cmp.Or(levelErr, dialectErr, seedErr, seatErr, addressErr)
}

func readRoom(text string) (address, room string, err error) {
	const usualPort = "11600"
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "mjsonp" || u.Hostname() == "" {
		return "", "", message.Refuse("refusals/match.bad_room", "value", text)
	}
	return net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), usualPort)), strings.Trim(u.Path, "/"), nil
}
