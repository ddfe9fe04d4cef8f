package message

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

// The refusals are embedded apart, so that a program which imports only the
// public packages links none of the other words.
var (
	//go:embed catalogue/refusals/*.json
	refusalFiles embed.FS
	//go:embed catalogue/*.json
	wordFiles embed.FS
)

const refusalFolder = "refusals/"

// Entry is one message in every language, by language code.
type Entry map[string]Forms

// Forms holds a message's templates by CLDR plural category. In the catalogue
// a plain string stands for the category "other".
type Forms map[string]string

// UnmarshalJSON reads a string, or an object of plural categories.
func (f *Forms) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return json.Unmarshal(data, (*map[string]string)(f))
	}
	var text string
	err := json.Unmarshal(data, &text)
	*f = Forms{"other": text}
	return err
}

// loaded maps a topic to its entries. Topics are parsed on first use, to keep start-up short.
var loaded sync.Map

func load(files embed.FS, topic string) map[string]Entry {
	if entries, ok := loaded.Load(topic); ok {
		return entries.(map[string]Entry)
	}
	data, err := files.ReadFile("catalogue/" + topic + ".json")
	if err != nil {
		return nil
	}
	var entries map[string]Entry
	if err := json.Unmarshal(data, &entries); err != nil {
		panic(fmt.Sprintf("message: catalogue/%s.json: %v", topic, err))
	}
	loaded.Store(topic, entries)
	return entries
}

func filesOf(topic string) embed.FS {
	if strings.HasPrefix(topic, refusalFolder) {
		return refusalFiles
	}
	return wordFiles
}

// Lookup returns the entry with that ID, or nil.
func Lookup(id string) Entry {
	topic, key, _ := strings.Cut(id, ".")
	return load(filesOf(topic), topic)[key]
}

// Catalogue returns every entry by ID.
func Catalogue() map[string]Entry {
	words, _ := fs.Glob(wordFiles, "catalogue/*.json")
	refusals, _ := fs.Glob(refusalFiles, "catalogue/"+refusalFolder+"*.json")
	all := map[string]Entry{}
	for _, path := range append(words, refusals...) {
		topic := strings.TrimSuffix(strings.TrimPrefix(path, "catalogue/"), ".json")
		for key, entry := range load(filesOf(topic), topic) {
			all[topic+"."+key] = entry
		}
	}
	return all
}
