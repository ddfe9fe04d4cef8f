package cli

import (
	"io"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/web"
)

// defaultAddress is fixed so that bookmarks, and the profile that a browser remembers, last.
const defaultAddress = "127.0.0.1:2121"

func (c *console) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "serve", Short: c.Say("command.about.serve"), Args: noArguments,
		Example: "parlor serve --addr 127.0.0.1:8080 --no-open",
	}
	address := cmd.Flags().String("addr", "", c.Say("command.flag.addr", "address", defaultAddress))
	noOpen := cmd.Flags().Bool("no-open", false, c.Say("command.flag.no_open"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		listener, err := listen(*address)
		if err != nil {
			return err
		}
		return c.withProfile(cmd, func(profile store.Profile) error {
			if err := c.announce("http://"+listener.Addr().String()+"/", !*noOpen); err != nil {
				return err
			}
			config := web.Config{Store: profile.Store(), Profile: profile.Name}
			if c.languageChosen {
				config.Language = c.Language
			}
			return web.New(config).Serve(ctx, listener)
		})
	}
	return cmd
}

// listen binds a loopback address. With none given, a busy default port gives way to a free one.
func listen(address string) (net.Listener, error) {
	if address == "" {
		if listener, err := net.Listen("tcp", defaultAddress); err == nil {
			return listener, nil
		}
		return net.Listen("tcp", "127.0.0.1:0")
	}
	host, port, err := net.SplitHostPort(address)
	if host == "" {
		host = "127.0.0.1"
	}
	if err != nil || !web.IsLoopback(host) {
		return nil, message.Refuse("refusals/command.bad_address", "address", address)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, message.Refuse("refusals/command.cannot_listen", "address", address, "cause", err.Error())
	}
	return listener, nil
}

func (c *console) announce(url string, open bool) error {
	if c.json {
		_ = c.object(map[string]string{"url": url}) // The flush below meets any error again.
	} else {
		c.line(c.Say("command.serving", "url", c.Paint(ink.Bold, url)))
	}
	if open {
		// Some openers wait for the browser to exit. If there is none, the URL is on the screen.
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go func() { _ = browser.OpenURL(url) }()
	}
	return c.out.Flush()
}
