package cli

import (
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// release is set by the linker in the archives of internal/release.
var release string

type versionReport struct {
	Version string `json:"version"`
}

// addVersion gives the root --version. Cobra's own would take -v, and ignore --json.
func (c *console) addVersion(root *cobra.Command) {
	asked, otherwise := root.Flags().Bool("version", false, c.Say("command.flag.version")), root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if !*asked {
			return otherwise(cmd, args)
		}
		version := release
		if version == "" {
			version = versionOf(debug.ReadBuildInfo())
		}
		if c.json {
			return c.object(versionReport{version})
		}
		c.line("parlor", version)
		return nil
	}
}

// versionOf is the tag that a binary was built from, else its commit, else "devel".
func versionOf(build *debug.BuildInfo, known bool) string {
	if !known || !strings.HasPrefix(build.Main.Version, "v") {
		return "devel"
	}
	for _, setting := range build.Settings {
		// For a commit with no tag, Go makes up a version that ends in 12 digits of it, and "+dirty" if files differ.
		if setting.Key == "vcs.revision" && len(setting.Value) >= 12 {
			if at := strings.Index(build.Main.Version, setting.Value[:12]); at >= 0 {
				return build.Main.Version[at:]
			}
		}
	}
	return build.Main.Version
}
