package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tiny is a program in a folder of its own, which links one of the two modules that it requires.
func tiny(t *testing.T) release {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"go.mod":       "module tiny\ngo 1.26\nrequire (\nx.test/used v0.0.0\nx.test/idle v0.0.0\n)\nreplace x.test/used => ./used\nreplace x.test/idle => ./idle\n",
		"main.go":      "package main\nimport _ \"x.test/used\"\nvar version string\nfunc main() { print(version) }\n",
		"LICENSE":      "ours",
		"used/go.mod":  "module x.test/used\n",
		"used/used.go": "package used\n",
		"used/COPYING": "theirs",
		"idle/go.mod":  "module x.test/idle\n",
		"idle/LICENSE": "not linked",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	root := t.TempDir()
	must(0, os.CopyFS(root, files))
	return release{
		root: root, command: ".", name: "tiny", version: "v1.2.3", variable: "main.version",
		files: []string{"LICENSE"}, targets: []target{{runtime.GOOS, runtime.GOARCH}},
	}
}

func unpack(name string, data []byte) fs.FS {
	if strings.HasSuffix(name, ".zip") {
		return must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
	}
	files, archive := fstest.MapFS{}, tar.NewReader(must(gzip.NewReader(bytes.NewReader(data))))
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		files[header.Name] = &fstest.MapFile{Data: must(io.ReadAll(archive)), Mode: fs.FileMode(header.Mode)}
	}
	return files
}

func TestAReleaseRunsAndRepeats(t *testing.T) {
	out, again := t.TempDir(), new(strings.Builder)
	must(0, tiny(t).write(out, io.Discard))
	must(0, tiny(t).write(t.TempDir(), again))
	sums := string(must(os.ReadFile(filepath.Join(out, "checksums.txt"))))
	name := strings.Fields(sums)[1]
	archive := must(os.ReadFile(filepath.Join(out, name)))
	if want := fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name); sums != want || again.String() != want {
		t.Errorf("checksums are %q, and from another folder %q; want %q", sums, again, want)
	}

	files := must(fs.Sub(unpack(name, archive), "tiny_v1.2.3_"+runtime.GOOS+"_"+runtime.GOARCH))
	for path, want := range map[string]string{"LICENSE": "ours", "licences/x.test/used/COPYING": "theirs", "licences/go/LICENSE": "The Go Authors"} {
		if text, err := fs.ReadFile(files, path); !strings.Contains(string(text), want) {
			t.Errorf("%s is %q, %v", path, text, err)
		}
	}
	if _, err := fs.Stat(files, "licences/x.test/idle"); err == nil {
		t.Error("a module that is not linked has its licence packed")
	}
	must(0, os.CopyFS(out, files))
	if said, err := exec.Command(filepath.Join(out, "tiny")).CombinedOutput(); string(said) != "v1.2.3" {
		t.Errorf("the program said %q, %v", said, err)
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	name, data, err := pack("tiny", target{"windows", "arm64"}, []entry{{"tiny.exe", 0o755, []byte("MZ")}})
	if name != "tiny.zip" || err != nil || string(must(fs.ReadFile(unpack(name, data), "tiny/tiny.exe"))) != "MZ" {
		t.Errorf("got %s, %v", name, err)
	}
}

func TestNothingShipsWithoutItsLicence(t *testing.T) {
	r := tiny(t)
	must(0, os.Remove(filepath.Join(r.root, "used", "COPYING")))
	if _, err := r.licences(r.targets[0]); err == nil || !strings.Contains(err.Error(), "x.test/used: no licence") {
		t.Errorf("got %v", err)
	}
}
