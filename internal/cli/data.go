package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/store"
)

// withProfile opens the data folder for as long as a command runs.
func (c *console) withProfile(cmd *cobra.Command, run func(store.Profile) error) error {
	opened, err := c.openStore()
	if err != nil {
		return err
	}
	profile, err := opened.Profile(cmd.Context(), c.profile)
	if err == nil {
		err = run(profile)
	}
	return cmp.Or(err, opened.Close())
}

// dataFolder is the flag's, else PARLOR_DATA, else the platform's.
func dataFolder(flag string) (string, error) {
	if folder := cmp.Or(flag, os.Getenv("PARLOR_DATA")); folder != "" {
		return folder, nil
	}
	base, err := os.UserConfigDir() // Windows and macOS keep data there too.
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		if base, err = os.Getenv("XDG_DATA_HOME"), nil; !filepath.IsAbs(base) {
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "share")
		}
	}
	return filepath.Join(base, "parlor"), err
}

// withStore opens the data folder for a command that is about the file itself, for which memory cannot stand in.
func (c *console) withStore(run func(*store.Store) error) error {
	s, err := c.openStore()
	if err != nil {
		return err
	}
	defer func() { _ = s.Close() }() // Each change has been committed.
	if !s.OnDisk() {
		return s.Trouble()
	}
	return run(s)
}

func (c *console) openStore() (*store.Store, error) {
	folder, err := dataFolder(c.data)
	if err != nil {
		return nil, err
	}
	return store.Open(folder)
}
