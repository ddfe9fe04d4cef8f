package web

import (
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/parlor/parlor/internal/app/backup"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// unsavedHeader is on each answer while progress is not being saved, so that no page has to ask.
const unsavedHeader = "Parlor-Unsaved"

// storage says where the data is and whose it is.
type storage struct {
	File     string              `json:"file"`
	Trouble  *message.Message    `json:"trouble"` // why progress is not being saved
	Profiles []store.ProfileSums `json:"profiles"`
}

// chosen is a profile's settings.
type chosen struct {
	Profile  string         `json:"profile"`
	Served   string         `json:"served"` // the profile that the server was started with
	Settings map[string]any `json:"settings"`
}

func (s *Server) routeStorage() {
	s.route(http.MethodGet, "/storage", s.storage)
	s.route(http.MethodGet, "/settings", s.mine(s.settings))
	s.route(http.MethodPost, "/settings/change", s.changeSettings)
	s.routeProfiles("create", func(name, _ string) error { return s.config.Store.CreateProfile(name) })
	s.routeProfiles("rename", func(name, to string) error { return s.config.Store.RenameProfile(name, to) })
	s.routeProfiles("delete", func(name, _ string) error { return s.config.Store.DeleteProfile(name) })
	s.route(http.MethodGet, "/export", func(*http.Request) (any, error) { return streamed(s.export), nil })
	s.routeUpTo(backup.LargestFile, http.MethodPost, "/import", func(*http.Request) (any, error) { return streamed(s.importBackup), nil })
}

func (s *Server) flagTrouble(w http.ResponseWriter) {
	if s.config.Store != nil && s.config.Store.Trouble() != nil {
		w.Header().Set(unsavedHeader, "1")
	}
}

func (s *Server) storage(r *http.Request) (any, error) {
	answer := storage{File: s.config.Store.Path()}
	if trouble := message.AsRefusal(s.config.Store.Trouble()); trouble != nil {
		answer.Trouble = &trouble.Message
	}
	var err error
	answer.Profiles, err = s.config.Store.Profiles(r.Context())
	return answer, err
}

func (s *Server) settings(r *http.Request, profile store.Profile) (any, error) {
	settings, err := profile.Settings(r.Context())
	answer := chosen{Profile: profile.Name, Settings: map[string]any{}}
	if visitorOf(r).owner {
		answer.Served = s.config.Profile
	}
	for name, value := range settings {
		answer.Settings[name] = value
	}
	return answer, err
}

func (s *Server) changeSettings(r *http.Request) (any, error) {
	var settings map[string]json.RawMessage
	if err := readJSON(r, &settings); err != nil {
		return nil, err
	}
	profile, err := s.keeper(r)
	if err == nil {
		err = profile.Choose(settings)
	}
	if err != nil {
		return nil, err
	}
	return s.settings(r, profile)
}

type profileChange struct {
	Name *string `json:"name"` // "" is a profile, so a missing name must not mean it
	To   string  `json:"to"`
}

func (s *Server) routeProfiles(verb string, change func(name, to string) error) {
	s.route(http.MethodPost, "/profiles/"+verb, func(r *http.Request) (any, error) {
		var body profileChange
		if err := readJSON(r, &body); err != nil {
			return nil, err
		}
		if body.Name == nil {
			return nil, message.Refuse("refusals/store.no_name")
		}
		if err := change(*body.Name, body.To); err != nil {
			return nil, err
		}
		return s.storage(r)
	})
}

func (s *Server) export(w http.ResponseWriter, r *http.Request) {
	_ = http.NewResponseController(w).SetReadDeadline(time.Time{}) // It would cancel the request.
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "application/jsonl")
	w.Header().Set("Content-Disposition", "attachment; filename=parlor-"+time.Now().Format(time.DateOnly)+".jsonl")
	if _, err := backup.Export(r.Context(), s.config.Store, w); err != nil {
		panic(http.ErrAbortHandler) // Breaking the connection is the only way left to tell the browser that the download failed.
	}
}

func (s *Server) importBackup(w http.ResponseWriter, r *http.Request) {
	if r.ContentLength > backup.LargestFile {
		s.fail(w, r, backup.TooLarge())
		return
	}
	body := steady{r.Body, http.NewResponseController(w)}
	done, err := backup.Import(r.Context(), s.config.Store, body)
	if s.flagTrouble(w); err != nil {
		_, _ = io.Copy(io.Discard, body) // A browser reads no answer until it has sent everything.
		s.fail(w, r, err)
		return
	}
	reply(w, http.StatusOK, done)
}

// steady is a body that may take any time but must not stall, since an import holds up every other write.
type steady struct {
	body    io.Reader
	control *http.ResponseController
}

func (s steady) Read(p []byte) (int, error) {
	_ = s.control.SetReadDeadline(time.Now().Add(10 * time.Second)) // A test's recorder has no deadlines.
	n, err := s.body.Read(p)
	if err == nil || err == io.EOF {
		_ = s.control.SetReadDeadline(time.Time{})
	}
	return n, err
}
