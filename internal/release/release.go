package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// release is one version of a program.
type release struct {
	root          string // the module's folder
	command       string // the main package
	name, version string
	variable      string   // the string that the linker sets to the version
	files         []string // under root, packed beside the program
	targets       []target
}

type target struct{ system, arch string }

// write puts an archive for each target and checksums.txt in a folder, and reports each checksum as it goes.
func (r release) write(folder string, report io.Writer) error {
	if !regexp.MustCompile(`^\w[\w.+-]*$`).MatchString(r.version) {
		return fmt.Errorf("%q is not a version such as v1.0.0", r.version)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, t := range r.targets {
		entries, err := r.contents(t)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", t.system, t.arch, err)
		}
		name, archive, err := pack(strings.Join([]string{r.name, r.version, t.system, t.arch}, "_"), t, entries)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), archive, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(io.MultiWriter(&sums, report), "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(folder, "checksums.txt"), sums.Bytes(), 0o666)
}

func (r release) contents(t target) ([]entry, error) {
	program, err := r.build(t)
	if err != nil {
		return nil, err
	}
	entries := []entry{program}
	for _, path := range r.files {
		data, err := os.ReadFile(filepath.Join(r.root, path))
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry{filepath.ToSlash(path), 0o644, data})
	}
	licences, err := r.licences(t)
	return append(entries, licences...), err
}

func (r release) build(t target) (entry, error) {
	scratch, err := os.MkdirTemp("", "release")
	if err != nil {
		return entry{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	program := entry{name: r.name, mode: 0o755}
	if t.system == "windows" {
		program.name += ".exe"
	}
	path := filepath.Join(scratch, program.name)
	_, err = r.goTool(t, "build", "-trimpath", "-ldflags=-s -w -X "+r.variable+"="+r.version, "-o", path, r.command)
	if err == nil {
		program.data, err = os.ReadFile(path)
	}
	return program, err
}

// goTool runs the go command for a target, with the builder's own settings overridden.
func (r release) goTool(t target, args ...string) (string, error) {
	var complaint strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = r.root, &complaint
	cmd.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.arch,
		"CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-buildvcs=false", "GOWORK=off")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaint)
	}
	return strings.TrimSpace(string(out)), nil
}
