package store

import "encoding/json"

// Record is one item of all that a store holds, in a form that does not depend on its tables. One field is set.
// A round belongs to the last game before it, and everything to the last profile.
// The JSON of these types is the backup format, which docs/storage.md promises.
type Record struct {
	Profile *ProfileRecord `json:"profile,omitempty"`
	Setting *SettingRecord `json:"setting,omitempty"`
	Game    *GameRecord    `json:"game,omitempty"`
	Round   *RoundRecord   `json:"round,omitempty"`
	Card    *CardRecord    `json:"card,omitempty"`
	Answer  *AnswerRecord  `json:"answer,omitempty"`
}

// ProfileRecord begins a profile.
type ProfileRecord struct {
	Name string `json:"name"`
}

// SettingRecord is one choice.
type SettingRecord struct {
	Name    string          `json:"name"`
	Changed Time            `json:"changed"`
	Value   json.RawMessage `json:"value"`
}

func (s *SettingRecord) fields() []any { return []any{&s.Name, &s.Changed, (*[]byte)(&s.Value)} }

// GameRecord is a Game, and what tells the later of two copies: when its last round ended, and then how many follow.
type GameRecord struct {
	ID      string          `json:"id"`
	Kind    string          `json:"kind"`
	Began   Time            `json:"began"`
	Ended   Time            `json:"ended"`
	Rounds  int             `json:"rounds"`
	Counted bool            `json:"counted"`
	Version int             `json:"version"`
	Header  json.RawMessage `json:"header"`
}

// RoundRecord is a Round and its grading.
type RoundRecord struct {
	Number    int              `json:"number"`
	Ended     Time             `json:"ended"`
	Net       Amount           `json:"net"`
	Tallies   map[string]int64 `json:"tallies"`
	Graded    bool             `json:"graded"`
	Expected  Amount           `json:"expected"`
	Decisions []DecisionRecord `json:"decisions,omitempty"`
	Play      json.RawMessage  `json:"play"` // a Round's Events
}

// DecisionRecord is a Decision.
type DecisionRecord struct {
	Event   int    `json:"event"`
	Topic   string `json:"topic"`
	Spot    string `json:"spot"`
	Played  string `json:"played"`
	Best    string `json:"best"`
	Grade   string `json:"grade"`
	Mistake bool   `json:"mistake"`
	Cost    Amount `json:"cost"`
}

// CardRecord is a Card.
type CardRecord struct {
	Kind       string          `json:"kind"`
	Key        string          `json:"key"`
	Topic      string          `json:"topic"`
	Game       string          `json:"game"`
	Round      int             `json:"round"`
	Event      int             `json:"event"`
	Changed    Time            `json:"changed"`
	Due        Time            `json:"due"`
	Reviewed   Time            `json:"reviewed"`
	Stability  float64         `json:"stability"`
	Difficulty float64         `json:"difficulty"`
	Reviews    int             `json:"reviews"`
	Lapses     int             `json:"lapses"`
	Version    int             `json:"version"`
	Position   json.RawMessage `json:"position"`
}

// AnswerRecord is an Answer.
type AnswerRecord struct {
	ID      string `json:"id"`
	Kind    string `json:"kind"`
	At      Time   `json:"at"`
	Drill   string `json:"drill"`
	Topic   string `json:"topic"`
	Spot    string `json:"spot"`
	Correct bool   `json:"correct"`
	Millis  int    `json:"millis"`
}
