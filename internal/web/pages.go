package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/message"
)

//go:embed static
var static embed.FS

// mediaTypes are fixed here because the system's own table is sometimes wrong
// about JavaScript, and a browser then refuses the modules.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".svg":  "image/svg+xml",
}

func (s *Server) routePages() {
	s.route(http.MethodGet, "/messages/{language}", func(r *http.Request) (any, error) {
		language, err := locale.Parse(r.PathValue("language"))
		if err != nil {
			return nil, err
		}
		return language.Templates(), nil
	})
	s.mux.HandleFunc("/", s.servePage)
}

// servePage answers a file's path with the file, and any other with the page, which routes itself.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	isPage := path.Ext(name) == "" && !strings.HasPrefix(name, "api/")
	if isPage {
		name = indexPage
	}
	content, err := readStatic(name)
	mediaType := mediaTypes[path.Ext(name)]
	if err != nil || mediaType == "" || r.Method != http.MethodGet && r.Method != http.MethodHead {
		s.fail(w, r, message.Refuse("refusals/http.no_route", "path", r.Method+" "+r.URL.Path))
		return
	}
	if isPage {
		language := cmp.Or(s.config.Language, locale.FromHeader(r.Header.Get("Accept-Language")))
		content = bytes.Replace(content, []byte(`<html lang="en"`), []byte(`<html lang="`+language+`"`), 1)
		w.Header().Set("Vary", "Accept-Language")
	}
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
