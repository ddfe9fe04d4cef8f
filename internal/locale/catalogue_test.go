package locale

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/message"
)

func placeholders(template string) []string {
	var names []string
	message.Expand(template, func(p message.Placeholder) string {
		names = append(names, p.Name)
		return ""
	})
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryMessageIsInEveryLanguage(t *testing.T) {
	categories := map[Language][]string{"en": {"one", "other"}, "ru": {"few", "many", "one", "other"}}
	for id, entry := range message.Catalogue() {
		if len(entry) != len(Languages()) {
			t.Errorf("%s has the languages %v", id, slices.Sorted(maps.Keys(entry)))
		}
		want := placeholders(entry["en"]["other"])
		for _, language := range Languages() {
			forms := entry[string(language)]
			if forms["other"] == "" {
				t.Errorf("%s is missing in %s", id, language)
			}
			if got := slices.Sorted(maps.Keys(forms)); len(got) > 1 && !slices.Equal(got, categories[language]) {
				t.Errorf("%s in %s has the plural forms %v", id, language, got)
			}
			for _, template := range forms {
				if got := placeholders(template); !slices.Equal(got, want) {
					t.Errorf("%s in %s fills %v, but English fills %v", id, language, got, want)
				}
			}
		}
	}
}

// idsInSource finds the string literals that start with a topic of the
// catalogue. One that ends in a dot or an underscore is a prefix, completed at run time.
func idsInSource(t *testing.T, catalogue map[string]message.Entry) map[string]string {
	topics := map[string]bool{}
	for id := range catalogue {
		topic, _, _ := strings.Cut(id, ".")
		topics[topic] = true
	}
	literal := regexp.MustCompile("[\"'`]((?:refusals/)?[a-z-]+)\\.([a-z0-9_.:-]*)(?:[\"'`]|\\$\\{)")
	fileName := regexp.MustCompile(`\.(js|json|css|html|svg|go|ts|toml)$`)
	found := map[string]string{}
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && name != "." && (entry.Name() == "node_modules" || entry.Name()[0] == '.') {
			return fs.SkipDir
		}
		if !slices.Contains([]string{".go", ".js", ".html"}, path.Ext(name)) || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		source, err := fs.ReadFile(root, name)
		for _, match := range literal.FindAllStringSubmatch(string(source), -1) {
			id := match[1] + "." + match[2]
			if (topics[match[1]] || strings.HasPrefix(id, "refusals/")) && !fileName.MatchString(id) {
				found[id] = name
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestSourceAndCatalogueNameTheSameMessages(t *testing.T) {
	catalogue := message.Catalogue()
	unused := maps.Clone(catalogue)
	for used, file := range idsInSource(t, catalogue) {
		isPrefix := strings.HasSuffix(used, ".") || strings.HasSuffix(used, "_")
		_, matched := catalogue["refusals/"+used] // A refusal's code is its id without the folder.
		for id := range catalogue {
			if id == used || isPrefix && strings.HasPrefix(id, used) {
				matched = true
				delete(unused, id)
			}
		}
		if !matched {
			t.Errorf("%s uses %q, which the catalogue lacks", file, used)
		}
	}
	for id := range unused {
		t.Errorf("nothing uses %s", id)
	}
}
