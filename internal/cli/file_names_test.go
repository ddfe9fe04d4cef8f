package cli

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// An archive from a Japanese Windows unpacks to names in Shift JIS.
func TestAFolderOfRecordsMayHaveAnyNames(t *testing.T) {
	t.Chdir(t.TempDir())
	folder := "\x94\x76\x95\x88"
	if os.MkdirAll(filepath.Join(".saved", folder), 0o777) != nil || os.Symlink(".saved", "link") != nil {
		t.Skip("this file system has no such names, or no links")
	}
	for _, name := range []string{"a *\n.xml", ".hidden"} {
		if err := os.WriteFile(filepath.Join("link", folder, name), nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, root := range []string{".saved", "link", "link/"} {
		var found []string
		for path, err := range recordPaths(root) {
			if found = append(found, path); err != nil {
				t.Error(err)
			}
		}
		if !slices.Equal(found, []string{filepath.Join(root, folder, "a *\n.xml")}) {
			t.Errorf("%s holds %q", root, found)
		}
	}
}
