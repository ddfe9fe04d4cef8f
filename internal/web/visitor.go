package web

import (
	"context"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// secretHeader proves a browser. It is no cookie, since a browser would send that to every port of the host.
const secretHeader = "Parlor-Secret"

// The lengths of a secret. The least holds 128 bits in base 64.
const shortestSecret, longestSecret = 22, 128

// visitor is who makes a request. The zero value is a guest with no secret.
type visitor struct {
	owner   bool
	secret  *store.Secret
	address netip.Addr // that a guest's limits are kept for; not valid for the owner, who has none
}

type visitorKey struct{}

func visitorOf(r *http.Request) visitor {
	v, _ := r.Context().Value(visitorKey{}).(visitor)
	return v
}

// identify returns the request with its visitor.
func (s *Server) identify(r *http.Request) (*http.Request, error) {
	var v visitor
	if secret := r.Header.Get(secretHeader); len(secret) >= shortestSecret && len(secret) <= longestSecret {
		v.secret = new(store.HashSecret(secret))
	} else if secret != "" {
		return r, message.Refuse("refusals/hosting.bad_secret", "least", shortestSecret, "most", longestSecret)
	}
	peer := peerAddress(r.RemoteAddr)
	if s.isShared() {
		v.owner = v.secret != nil && s.owners.has(*v.secret)
	} else {
		v.owner = peer.IsLoopback() && IsLoopback(hostName(r)) && !isProxied(r)
	}
	if !v.owner {
		if s.config.Proxy != nil && peer.IsLoopback() {
			peer = forwardedFor(r.Header, peer)
		}
		v.address = household(peer)
	}
	return r.WithContext(context.WithValue(r.Context(), visitorKey{}, v)), nil
}

// isShared reports whether others can reach the server, so that coming over loopback proves nothing.
func (s *Server) isShared() bool { return s.config.OwnerKey != "" }

func hostName(r *http.Request) string { return (&url.URL{Host: r.Host}).Hostname() }

// isProxied looks for the headers that proxies and tunnels add. One that adds none and rewrites Host, as nginx does
// unless told otherwise, may still show by speaking HTTP/1.0, or by the page that the request comes from.
func isProxied(r *http.Request) bool {
	if page, err := url.Parse(r.Referer()); !r.ProtoAtLeast(1, 1) || err != nil || page.Host != "" && !strings.EqualFold(page.Host, r.Host) {
		return true
	}
	for name := range r.Header {
		for _, sign := range []string{"Forwarded", "Via", "X-Forwarded", "X-Real-", "X-Original-", "X-Envoy-", "Cf-", "Cdn-Loop", "Tailscale-", "Ngrok-"} {
			if strings.HasPrefix(name, sign) {
				return true
			}
		}
		if strings.HasSuffix(name, "Client-Ip") {
			return true
		}
	}
	return false
}

// peerAddress reads an address, with or without a port. What is none is the unspecified address.
func peerAddress(text string) netip.Addr {
	if peer, err := netip.ParseAddrPort(text); err == nil {
		return peer.Addr().Unmap()
	} else if address, err := netip.ParseAddr(text); err == nil {
		return address.Unmap()
	}
	return netip.IPv6Unspecified()
}

// forwardedFor is the last address listed, which is the proxy's own word. The client may have made up the rest.
func forwardedFor(header http.Header, proxy netip.Addr) netip.Addr {
	list := strings.Join(header.Values("X-Forwarded-For"), ",")
	if client := peerAddress(strings.TrimSpace(list[strings.LastIndexByte(list, ',')+1:])); !client.IsUnspecified() {
		return client
	}
	return proxy
}

// household takes an IPv6 /64 for one address, since one person may use all of it.
func household(address netip.Addr) netip.Addr {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}
