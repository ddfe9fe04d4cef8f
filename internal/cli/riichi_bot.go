package cli

import (
	"errors"
	"net"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/bots/wire"
	"github.com/parlor/parlor/internal/message"
)

const connectTimeout = 10 * time.Second

func (c *console) botCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "bot [SEAT]", Short: c.Say("match.command.bot"),
		Example: "parlor riichi bot --connect mjsonp://localhost:11600/default\nparlor riichi bot --level efficient 2 < game.jsonl",
	}
	fields := app.GuestFields()
	c.addFlags(cmd, fields)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		query := readFlags(cmd, fields)
		if len(args) > 0 {
			query["seat"] = strings.Join(args, " ")
		}
		guest, address, err := app.NewGuest(query)
		if err != nil {
			return err
		}
		if address == "" {
			return c.explainHost(guest.Play(c.in, c.out))
		}
		connection, err := net.DialTimeout("tcp", address, connectTimeout)
		if err != nil {
			return message.Refuse("refusals/match.cannot_connect", "address", address, "cause", err.Error())
		}
		defer func() { _ = connection.Close() }()
		return c.explainHost(guest.Play(connection, connection))
	}
	return cmd
}

// explainHost translates the ways in which a host can break off.
func (c *console) explainHost(err error) error {
	if text, ok := errors.AsType[wire.HostError](err); ok {
		return errors.New(c.Say("match.host_error", "text", message.Excerpt(string(text))))
	}
	if errors.Is(err, wire.ErrLeft) {
		return errors.New(c.Say("match.host_left"))
	}
	return err
}
