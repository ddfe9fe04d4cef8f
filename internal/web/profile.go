package web

import (
	"net/http"
	"net/url"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// profileHeader names the profile that a request is for, percent-encoded. Without it, the server's own is meant.
const profileHeader = "Parlor-Profile"

// profile is whose history a request reads and adds to.
func (s *Server) profile(r *http.Request) (store.Profile, error) {
	name := s.config.Profile
	if _, named := r.Header[profileHeader]; named {
		var err error
		if name, err = url.PathUnescape(r.Header.Get(profileHeader)); err != nil {
			return store.Profile{}, message.Refuse("refusals/input.bad_type", "name", profileHeader)
		}
	}
	return s.config.Store.Profile(r.Context(), name)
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
