package cli

import (
	"crypto/rand"
	"io"
	"net"

	"charm.land/lipgloss/v2"
	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/qr"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/web"
)

func (c *console) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "serve", Short: c.Say("command.about.serve"), Args: noArguments,
		Example: "parlor serve --addr 127.0.0.1:8080 --no-open\nparlor serve --lan\nparlor serve --url https://parlor.example.org",
	}
	address := cmd.Flags().String("addr", "", c.Say("command.flag.addr", "address", defaultAddress))
	lan := cmd.Flags().Bool("lan", false, c.Say("hosting.flag.lan"))
	public := cmd.Flags().String("url", "", c.Say("hosting.flag.url"))
	noOpen := cmd.Flags().Bool("no-open", false, c.Say("command.flag.no_open"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, stop := untilStopped(cmd.Context())
		defer stop()
		proxy, err := readPublicURL(*public)
		if err != nil {
			return err
		}
		listener, err := listen(*address, *lan)
		if err != nil {
			return err
		}
		own, invites := reach(listener.Addr().(*net.TCPAddr).AddrPort(), networks)
		config := web.Config{Proxy: proxy}
		if proxy != nil {
			invites = []string{proxy.String()}
		}
		if len(invites) > 0 {
			config.Invite = invites[0]
		}
		if *lan || proxy != nil {
			config.OwnerKey = rand.Text()
		}
		if c.languageChosen {
			config.Language = c.Language
		}
		return c.withProfile(cmd, func(profile store.Profile) error {
			config.Store, config.Profile = profile.Store(), profile.Name
			if err := c.announce(own, invites, config, !*noOpen); err != nil {
				return err
			}
			return web.New(config).Serve(ctx, listener)
		})
	}
	return cmd
}

type serveReport struct {
	Invite string `json:"invite"` // "" if only this machine can connect
	URL    string `json:"url"`    // the owner's
}

// announce prints the owner's URL first, where scripts look for it.
func (c *console) announce(own string, invites []string, config web.Config, open bool) error {
	url := own + "/"
	if config.OwnerKey != "" {
		url = web.OwnerLink(own, config.OwnerKey)
	}
	if c.json {
		_ = c.object(serveReport{config.Invite, url}) // The flush below meets any error again.
	} else {
		c.line(c.Say("command.serving", "url", c.Paint(ink.Bold, url)))
		if config.OwnerKey != "" {
			c.invite(invites, config)
		}
	}
	if open {
		// Some openers wait for the browser to exit. If there is none, the URL is on the screen.
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go func() { _ = browser.OpenURL(url) }()
	}
	return c.out.Flush()
}

// invite prints the friends' link, and any others that may work if that one does not.
func (c *console) invite(invites []string, config web.Config) {
	if config.Proxy != nil {
		c.line(c.Say("hosting.own_elsewhere", "url", c.Paint(ink.Bold, web.OwnerLink(config.Invite, config.OwnerKey))))
	}
	c.line(c.Say("hosting.keep_key"))
	c.line("")
	if len(invites) == 0 {
		c.line(c.Say("hosting.no_network"))
		return
	}
	c.line(c.Say("hosting.friends_open", "url", c.Paint(ink.Bold, invites[0]+"/")))
	if code, err := qr.New(invites[0] + "/"); err == nil { // A link too long for a code can still be copied.
		// The colours are outside a theme's sixteen, since not every reader takes a negative.
		paper := lipgloss.NewStyle().Foreground(lipgloss.Color("231")).Background(lipgloss.Color("16"))
		for _, line := range code.Lines() {
			c.line(c.Paint(paper, line))
		}
	}
	if len(invites) > 1 {
		c.line(c.Say("hosting.other_addresses", "urls", invites[1:]))
	}
}
