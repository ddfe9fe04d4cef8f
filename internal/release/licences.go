package main

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)licen[sc]e|^(copying|copyright|notice|patents)`)

// licences gathers the terms of Go and of each module that is linked for a target. A module with none is an error.
func (r release) licences(t target) (entries []entry, err error) {
	goRoot, err := r.goTool(t, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	linked, err := r.goTool(t, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", r.command)
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines("go " + goRoot + "\n" + linked + "\n"))) {
		module, folder, found := strings.Cut(strings.TrimSpace(line), " ")
		if !found {
			continue
		}
		own, err := licencesIn(folder, path.Join("licences", module))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", module, err)
		}
		entries = append(entries, own...)
	}
	return entries, nil
}

func licencesIn(folder, packedIn string) (entries []entry, err error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if name := file.Name(); !file.IsDir() && licenceFile.MatchString(name) && path.Ext(name) != ".go" {
			data, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil {
				return nil, err
			}
			entries = append(entries, entry{path.Join(packedIn, name), 0o644, data})
		}
	}
	if entries == nil {
		return nil, fmt.Errorf("no licence in %s", folder)
	}
	return entries, nil
}
