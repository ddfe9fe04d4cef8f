package web

import (
	"net/http"
	"net/url"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// profileHeader names the owner's profile that a request is for, percent-encoded. Without it, the server's own is meant.
const profileHeader = "Parlor-Profile"

// profile is whose history a request reads. A guest's is their own, whatever they ask for.
func (s *Server) profile(r *http.Request) (store.Profile, error) {
	if v := visitorOf(r); !v.owner && v.secret == nil {
		return s.config.Store.Stranger(), nil
	} else if !v.owner {
		return s.config.Store.Guest(r.Context(), *v.secret)
	}
	name := s.config.Profile
	if _, named := r.Header[profileHeader]; named {
		var err error
		if name, err = url.PathUnescape(r.Header.Get(profileHeader)); err != nil {
			return store.Profile{}, message.Refuse("refusals/input.bad_type", "name", profileHeader)
		}
	}
	return s.config.Store.Profile(r.Context(), name)
}

// keeper is profile for a request that stores something. A guest gets a profile only then, so that looking leaves nothing.
func (s *Server) keeper(r *http.Request) (store.Profile, error) {
	profile, err := s.profile(r)
	if err != nil || !profile.IsStranger() {
		return profile, err
	}
	v := visitorOf(r)
	if v.secret == nil {
		return profile, message.Refuse("refusals/hosting.stranger")
	}
	if err := s.limits.guests.take(v.address); err != nil {
		return profile, err
	}
	return s.config.Store.AddGuest(*v.secret)
}

// player is keeper for play, which goes on unstored for a guest who can have no profile.
func (s *Server) player(r *http.Request) (store.Profile, error) {
	profile, err := s.keeper(r)
	if profile.IsStranger() && message.AsRefusal(err) != nil {
		return profile, nil
	}
	return profile, err
}

// mine answers from the request's own profile.
func (s *Server) mine(answer func(*http.Request, store.Profile) (any, error)) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		profile, err := s.profile(r)
		if err != nil {
			return nil, err
		}
		return answer(r, profile)
	}
}
