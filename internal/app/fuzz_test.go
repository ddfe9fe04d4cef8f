package app

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// queryOf reads fields written as "name=value", one a line.
func queryOf(text string) Query {
	query := Query{}
	for line := range strings.SplitSeq(text, "\n") {
		name, value, _ := strings.Cut(line, "=")
		query[name] = value
	}
	return query
}

func refusedOrJSON(t *testing.T, answer any, err error) {
	t.Helper()
	if err == nil {
		_, err = json.Marshal(answer)
	}
	if err != nil && message.AsRefusal(err) == nil {
		t.Errorf("not a refusal: %v", err)
	}
}

// The slow searches are left out: the rules are a small game's, and no odds are asked for.
func FuzzAnalyses(f *testing.F) {
	f.Add("cards=T,6\nup=T\nremoved=5,5")
	f.Add("hand=3406m229p189s3z\nmelds=pon:777z\ndora=1p\nseen=99p1z\nseat=E")
	f.Add("hand=234m406p11178999s\nwin=9s\nby=tsumo\nflags=riichi,ippatsu\nura=3z\nhonba=2\ndouble_wind_fu=2")
	f.Add("hand=123456m229p1789s")
	analyses := Analyses()
	f.Fuzz(func(t *testing.T, text string) {
		for _, analysis := range analyses {
			query := queryOf(text)
			delete(query, "draws")
			if analysis.Name == "advise" {
				query["rules"] = "pocket"
			} else if analysis.Game != "riichi" {
				continue
			}
			answer, err := analysis.Answer(t.Context(), query)
			refusedOrJSON(t, answer, err)
		}
	})
}

func FuzzRiichiSetUp(f *testing.F) {
	f.Add("hand0=123456m229p1789s\ndraws=3z9m\ndora=1p\nround=S2\nhonba=1\nsticks=0\nscores=25000,25000,25000,25000")
	f.Add("length=east\nbots=passive\nseats=2\nclock=none\ncall_window=1\ncoach=no\nseed=")
	f.Fuzz(func(t *testing.T, text string) {
		tables := NewTables(nil, nil)
		defer tables.Close()
		query := queryOf(text)
		query["game"], query["bots"], query["pace"] = "riichi", "passive", "instant"
		delete(query, "retry")
		var state any
		seat, err := tables.SitAlone(t.Context(), store.Profile{}, query)
		if err == nil {
			state = seat.Answer()
		}
		refusedOrJSON(t, state, err)
	})
}

// Nothing is connected to or started.
func FuzzGuestFields(f *testing.F) {
	f.Add("connect=mjsonp://localhost:11600/default\nlevel=passive\ndialect=gimite\nseat=2\nseed=7")
	f.Fuzz(func(t *testing.T, text string) {
		_, address, err := NewGuest(queryOf(text))
		refusedOrJSON(t, address, err)
	})
}
