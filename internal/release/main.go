// Command release builds parlor for every platform, as archives with a file of
// checksums. Run it from the repository's root:
//
//	go run ./internal/release [-out FOLDER] [VERSION]
//
// The same source, version and Go toolchain give the same bytes on any machine.
package main

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	out := flag.String("out", "dist", "the folder to write to")
	flag.Parse()
	if err := run(*out, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(out string, args []string) error {
	if len(args) == 0 {
		described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
		if err != nil {
			return fmt.Errorf("give a version, since git describe failed: %w", err)
		}
		args = []string{strings.TrimSpace(string(described))}
	}
	if len(args) > 1 {
		return fmt.Errorf("want flags and then one version, not %q", args)
	}
	docs, err := filesUnder("docs") // for the README's links
	if err != nil {
		return fmt.Errorf("run this from the repository's root: %w", err)
	}
	r := release{
		root: ".", command: "./cmd/parlor", name: "parlor", version: args[0],
		variable: "github.com/parlor/parlor/internal/cli.release",
		files:    append([]string{"LICENSE", "README.md"}, docs...),
	}
	for _, system := range []string{"darwin", "linux", "windows"} {
		r.targets = append(r.targets, target{system, "amd64"}, target{system, "arm64"})
	}
	return r.write(out, os.Stdout)
}

func filesUnder(folder string) (paths []string, _ error) {
	err := filepath.WalkDir(folder, func(path string, file fs.DirEntry, err error) error {
		if err == nil && !file.IsDir() {
			paths = append(paths, path)
		}
		return err
	})
	return paths, err
}
