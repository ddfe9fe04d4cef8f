package web

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"slices"
	"sync"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/qr"
	"github.com/parlor/parlor/internal/store"
)

// mostOwners is how many browsers stay signed in. The earliest gives way.
const mostOwners = 20

// welcome tells a browser what it may do here.
type welcome struct {
	Owner  bool   `json:"owner"`
	Shared bool   `json:"shared"` // the owner is known by a secret, and not by being at this machine
	Invite string `json:"invite"` // see Config.Invite
}

// ownerKey is what signs another of the owner's browsers in.
type ownerKey struct {
	Link string `json:"link"` // "" if no other device can connect
	QR   string `json:"qr"`   // the link, as SVG
}

// OwnerLink is the address that signs a browser in. The key is in the fragment, which a browser never sends.
func OwnerLink(base, key string) string { return base + "/#owner=" + key }

// owners is the key, and the browsers that have shown it. They stay signed in after a restart, though the key is then another.
type owners struct {
	changing sync.Mutex // held until a change is stored, which readers need not wait for
	mu       sync.RWMutex
	key      string
	secrets  []store.Secret
}

// has may take a time that depends on the hash, which says nothing of a secret.
func (o *owners) has(secret store.Secret) bool {
	o.mu.RLock()
	defer o.mu.RUnlock()
	return slices.Contains(o.secrets, secret)
}

func (o *owners) get() (key string, secrets []store.Secret) {
	o.mu.RLock()
	defer o.mu.RUnlock()
	return o.key, o.secrets
}

func (o *owners) set(key string, secrets []store.Secret) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.key, o.secrets = key, secrets
}

func (s *Server) routeOwner() {
	if s.isShared() {
		known, _ := s.config.Store.Owners(context.Background()) // If they cannot be read, the key still signs in.
		s.owners.set(s.config.OwnerKey, known)
	}
	s.route(http.MethodGet, "/server", func(r *http.Request) (any, error) { return s.welcome(visitorOf(r).owner), nil })
	s.route(http.MethodGet, "/server/key", func(*http.Request) (any, error) { return s.ownerKey() })
	s.route(http.MethodPost, "/server/sign-in", s.signIn)
	s.route(http.MethodPost, "/server/sign-out", s.signOthersOut)
}

func (s *Server) welcome(owner bool) welcome { return welcome{owner, s.isShared(), s.config.Invite} }

func (s *Server) ownerKey() (any, error) {
	key, _ := s.owners.get()
	if key == "" || s.config.Invite == "" {
		return ownerKey{}, nil
	}
	link := OwnerLink(s.config.Invite, key)
	code, err := qr.New(link)
	if err != nil {
		return nil, err
	}
	return ownerKey{link, string(code.SVG())}, nil
}

type signingIn struct {
	Key string `json:"key"`
}

// signIn makes the request's secret one of the owner's, in exchange for the key.
func (s *Server) signIn(r *http.Request) (any, error) {
	var body signingIn
	if err := readJSON(r, &body); err != nil {
		return nil, err
	}
	v := visitorOf(r)
	if v.owner {
		return s.welcome(true), nil
	} else if v.secret == nil {
		return nil, message.Refuse("refusals/hosting.bad_secret", "least", shortestSecret, "most", longestSecret)
	}
	s.owners.changing.Lock()
	defer s.owners.changing.Unlock()
	key, secrets := s.owners.get()
	if key == "" || subtle.ConstantTimeCompare([]byte(body.Key), []byte(key)) == 0 {
		return nil, message.Refuse("refusals/hosting.bad_key")
	}
	if !slices.Contains(secrets, *v.secret) {
		secrets = append(slices.Clone(secrets[max(len(secrets)-mostOwners+1, 0):]), *v.secret)
	}
	s.owners.set(key, secrets)
	_ = s.config.Store.SetOwners(secrets) // If it fails, the browser is the owner's until the server stops.
	return s.welcome(true), nil
}

// signOthersOut also changes the key, so that an old link cannot sign them in again.
func (s *Server) signOthersOut(r *http.Request) (any, error) {
	s.owners.changing.Lock()
	defer s.owners.changing.Unlock()
	var kept []store.Secret
	if s.isShared() {
		if kept = append(kept, *visitorOf(r).secret); !s.owners.has(kept[0]) { // It was itself signed out meanwhile.
			return nil, message.Refuse("refusals/hosting.owner_only")
		}
		s.owners.set(rand.Text(), kept)
	}
	if err := s.config.Store.SetOwners(kept); err != nil {
		return nil, err
	}
	return s.ownerKey()
}
