package web

import (
	"path"
	"regexp"
	"slices"
	"sync"
)

const (
	indexPage = "static/index.html"
	// allStyles is no file: it is the sheets that the page links and those that they import, in
	// order. Nothing is drawn until every sheet has come, and one answer comes sooner than seventy.
	allStyles = "static/css/all.css"
)

var (
	styleLink   = lazyPattern(`\s*<link rel="stylesheet" href="/([^"]+)"(?: media="([^"]+)")?>`)
	styleImport = lazyPattern(`@import (?:url\()?"([^"]+)"\)?;`)
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// readStatic gives a file as it is served. The caller must not change it.
func readStatic(name string) ([]byte, error) {
	if name == indexPage || name == allStyles {
		files, err := joinStyles()
		return files[name], err
	}
	return static.ReadFile(name)
}

// joinStyles makes allStyles, and the page that links it in place of its parts.
var joinStyles = sync.OnceValues(func() (map[string][]byte, error) {
	source, err := static.ReadFile(indexPage)
	if err != nil {
		return nil, err
	}
	var styles []byte
	for _, link := range styleLink().FindAllSubmatch(source, -1) {
		sheet, err := withImports(string(link[1]))
		if err != nil {
			return nil, err
		}
		if media := link[2]; media != nil {
			sheet = slices.Concat([]byte("@media "), media, []byte(" {\n"), sheet, []byte("}\n"))
		}
		styles = append(styles, sheet...)
	}
	first := styleLink().FindIndex(source)[0]
	link := []byte("\n    <link rel=\"stylesheet\" href=\"/" + allStyles + "\">")
	page := slices.Concat(source[:first], link, styleLink().ReplaceAll(source[first:], nil))
	return map[string][]byte{indexPage: page, allStyles: styles}, nil
})

// withImports gives a style sheet with each @import replaced by what it names.
func withImports(name string) ([]byte, error) {
	source, err := static.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var sheet []byte
	done := 0
	for _, at := range styleImport().FindAllSubmatchIndex(source, -1) {
		imported, err := withImports(path.Join(path.Dir(name), string(source[at[2]:at[3]])))
		if err != nil {
			return nil, err
		}
		sheet, done = slices.Concat(sheet, source[done:at[0]], imported), at[1]
	}
	return append(sheet, source[done:]...), nil
}
