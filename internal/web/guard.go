package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/message"
)

// Limits on a request, in bytes. The longest real body lists an eight-deck shoe, about 2 KB.
const (
	maxBody   = 64 << 10
	maxHeader = 32 << 10
)

// admit refuses requests that another site makes through the person's browser:
// by a name of its own that resolves to this machine, or from its own pages.
func (s *Server) admit(r *http.Request) error {
	if !s.isOwnHost(hostName(r)) {
		return message.Refuse("refusals/http.foreign_host", "host", r.Host)
	}
	if origin := r.Header.Get("Origin"); origin != "" && !s.isOwnOrigin(origin, r.Host) {
		return message.Refuse("refusals/http.foreign_origin", "origin", origin)
	}
	return nil
}

// isOwnHost passes only what no other site can point at this machine: an address, or a name of its own.
func (s *Server) isOwnHost(host string) bool {
	if !s.isShared() || IsLoopback(host) {
		return IsLoopback(host)
	}
	short, _, _ := strings.Cut(s.machine, ".")
	names := []string{s.machine, short, short + ".local"}
	if s.config.Proxy != nil {
		names = append(names, s.config.Proxy.Hostname())
	}
	_, err := netip.ParseAddr(host)
	return err == nil || host != "" && slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(host, name) })
}

// isOwnOrigin passes the proxy's pages under any Host, since a proxy may rewrite that.
func (s *Server) isOwnOrigin(origin, host string) bool {
	if proxy := s.config.Proxy; proxy != nil {
		if own := strings.EqualFold(origin, proxy.String()); own || strings.EqualFold(host, proxy.Host) {
			return own
		}
	}
	return strings.EqualFold(origin, "http://"+host)
}

// IsLoopback reports whether a host name or address can only mean this machine.
func IsLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

// protect sets the headers that every answer carries.
func protect(header http.Header) {
	header.Set("Content-Security-Policy",
		"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
}
