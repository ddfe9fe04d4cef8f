package cli

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/web"
)

const (
	loopback = "127.0.0.1"
	// defaultPort is fixed so that bookmarks, and what a browser remembers, last.
	defaultPort    = "2121"
	defaultAddress = loopback + ":" + defaultPort
)

// listen binds loopback, or with lan any address. With none given, a busy default port gives way to a free one.
func listen(address string, lan bool) (net.Listener, error) {
	host, port, err := net.SplitHostPort(cmp.Or(address, ":"+defaultPort))
	if !lan {
		host = cmp.Or(host, loopback)
	}
	if err != nil {
		return nil, message.Refuse("refusals/command.bad_address", "address", address)
	} else if !lan && !web.IsLoopback(host) {
		return nil, message.Refuse("refusals/hosting.needs_lan", "address", address)
	}
	listener, err := bind(host, port)
	if err != nil && address == "" {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return nil, message.Refuse("refusals/command.cannot_listen", "address", address, "cause", err.Error())
	}
	return listener, nil
}

// bind takes a port for busy if loopback's is. macOS and Windows would bind every
// other address, and the owner's link would then open somebody else's program.
func bind(host, port string) (net.Listener, error) {
	if host == "" {
		trial, err := net.Listen("tcp", net.JoinHostPort(loopback, port))
		if err != nil {
			return nil, err
		}
		_ = trial.Close()
	}
	return net.Listen("tcp", net.JoinHostPort(host, port))
}

// readPublicURL returns an origin as a browser writes it, or nil for no text.
func readPublicURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(strings.ToLower(strings.TrimSuffix(text, "/")))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" ||
		*u != (url.URL{Scheme: u.Scheme, Host: u.Host}) || strings.ContainsFunc(u.Host, func(r rune) bool { return r > unicode.MaxASCII }) {
		return nil, message.Refuse("refusals/hosting.bad_url", "url", text)
	}
	u.Host = strings.TrimSuffix(strings.TrimSuffix(u.Host, ":"), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return u, nil
}

// network is one address of one of the machine's interfaces.
type network struct {
	net.Interface
	address netip.Addr
}

// networks asks the system, and sends nothing.
func networks() (found []network) {
	interfaces, _ := net.Interfaces() // With none, the owner is told that there is no network.
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				found = append(found, network{i, prefix.Addr()})
			}
		}
	}
	return found
}

// reach returns where the owner opens a listener, and where friends may, the likeliest first.
func reach(bound netip.AddrPort, list func() []network) (own string, invites []string) {
	base := func(address netip.Addr) string { return "http://" + netip.AddrPortFrom(address, bound.Port()).String() }
	if address := bound.Addr().Unmap(); address.IsLoopback() {
		return base(address), nil
	} else if !address.IsUnspecified() {
		return base(address), []string{base(address)}
	}
	usable := slices.DeleteFunc(list(), func(n network) bool { return n.Flags&net.FlagRunning == 0 || !n.address.IsGlobalUnicast() })
	slices.SortStableFunc(usable, func(a, b network) int { return a.unlikeliness() - b.unlikeliness() })
	for i, n := range usable {
		if i == 0 || n.address.Is4() {
			invites = append(invites, base(n.address))
		}
	}
	return base(netip.MustParseAddr(loopback)), invites
}

// unlikeliness is least for a home's Wi-Fi, and most for a VPN or a container's bridge.
func (n network) unlikeliness() (rank int) {
	virtual := []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vboxnet", "virtualbox", "podman", "cni", "lxc", "lxd", "tailscale", "zt"}
	if n.Flags&net.FlagPointToPoint != 0 || slices.ContainsFunc(virtual, func(name string) bool { return strings.HasPrefix(strings.ToLower(n.Name), name) }) {
		rank = 10
	}
	for _, block := range []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0"} {
		if netip.MustParsePrefix(block).Contains(n.address) {
			break
		}
		rank++
	}
	return rank
}
