package web

import (
	"net/http"
	"net/netip"
	"net/url"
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
func admit(r *http.Request) error {
	if !IsLoopback((&url.URL{Host: r.Host}).Hostname()) {
		return message.Refuse("refusals/http.foreign_host", "host", r.Host)
	}
	if origin := r.Header.Get("Origin"); origin != "" && !strings.EqualFold(origin, "http://"+r.Host) {
		return message.Refuse("refusals/http.foreign_origin", "origin", origin)
	}
	return nil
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
