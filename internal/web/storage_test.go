package web

import (
	"strings"
	"testing"
)

func TestSettingsFollowTheirProfileIntoABackup(t *testing.T) {
	s, mei := serve(t), []string{profileHeader, "%E3%83%A1%E3%82%A4"}
	s.expect(s.call("POST /api/v1/profiles/create", `{"name":"メイ"}`), 200, `"name":"メイ"`)
	s.expect(s.call("POST /api/v1/profiles/create", `{"name":"メイ"}`), 409, "store.name_taken")
	s.expect(s.call("POST /api/v1/profiles/delete", `{}`), 400, "store.no_name")
	s.expect(s.call("GET /api/v1/settings", "", profileHeader, "%1B"), 400, "store.bad_name")
	s.expect(s.call("POST /api/v1/settings/change", `{"muted":true}`, mei...), 200, `"settings":{"muted":true}`)
	s.expect(s.call("GET /api/v1/settings", ""), 200, `"settings":{}`)

	backup := s.call("GET /api/v1/export", "")
	if !strings.HasPrefix(backup.header.Get("Content-Disposition"), "attachment") || backup.header.Get(unsavedHeader) != "" {
		t.Errorf("the backup came with %v", backup.header)
	}
	other := serve(t)
	other.expect(other.call("POST /api/v1/import", backup.body[:len(backup.body)-9]), 400, "cut short")
	other.expect(other.call("POST /api/v1/import", backup.body+strings.Repeat("\n", 2*maxBody)), 200, `"added":{"profiles":1,"settings":1`)
	other.expect(other.call("GET /api/v1/settings", "", mei...), 200, `"muted":true`)
}
