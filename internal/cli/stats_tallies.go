package cli

import (
	"math"
	"strings"

	"github.com/parlor/parlor/internal/app/progress"
	"github.com/parlor/parlor/internal/ink"
)

func (s statsSheet) houseTallies() {
	if len(s.Purse.Tallies) == 0 {
		return
	}
	rows := [][]string{{"", s.Say("felt.tally.wins"), s.Say("felt.tally.losses"), s.Say("felt.tally.draws")}}
	for _, t := range s.Purse.Tallies {
		rows = append(rows, []string{
			s.Say("blackjack.preset." + t.Preset),
			s.Number(float64(t.Wins), ""), s.Number(float64(t.Losses), ""), s.Number(float64(t.Draws), ""),
		})
	}
	s.heading(s.Say("progress.tallies"))
	s.table("lrrr", rows)
}

func (s statsSheet) rates() {
	hands := s.Rates.Hands
	if len(hands) == 0 {
		s.heading(s.Say("progress.rates"))
		s.prose(s.Say("progress.no_rates"))
		return
	}
	rows := [][]string{{"", s.Say("progress.you"), s.Say("progress.range"), s.Say("progress.strong"), ""}}
	for _, rate := range hands {
		rows = append(rows, []string{
			s.rateName(rate), s.Number(rate.Value, "%1"), s.Number(rate.Range[0], "%0") + "-" + s.Number(rate.Range[1], "%0"),
			s.Number(rate.Strong, "%1"), s.Say("progress.versus." + rate.Versus),
		})
	}
	if mean := s.Rates.MeanWin; mean != nil {
		rows = append(rows, []string{s.rateName(*mean), s.Number(mean.Value, ".0"), "", s.Number(mean.Strong, ".0"), s.Say("progress.n_wins", "n", mean.Of)})
	}
	s.heading(s.Say("progress.rates"), s.Say("progress.n_hands", "n", hands[0].Of))
	s.table("lrrrl", rows)
	s.prose(s.Say("progress.strong_source"))
}

func (s statsSheet) places() {
	if mean := s.Rates.Place; mean != nil {
		var rows [][]string
		for _, place := range s.Rates.Places {
			bar := strings.Repeat("█", int(math.Round(40*place.Value)))
			rows = append(rows, []string{s.rateName(place), s.Number(place.Value, "%0"), s.Paint(ink.Yellow, bar)})
		}
		s.heading(s.Say("progress.places"), s.Say("progress.n_games", "n", mean.Of))
		s.table("lrl", rows)
		s.prose(s.Say("progress.place_range", "mean", mean.Value, "low", mean.Range[0], "high", mean.Range[1]))
	}
	if solo := s.Rates.Solo; solo != nil {
		s.heading(s.rateName(*solo), s.Say("progress.n_hands", "n", solo.Of))
		s.prose(s.Number(solo.Value, "%1"))
	}
}

func (s statsSheet) rateName(rate progress.Rate) string { return s.Say("progress.rate." + rate.Name) }
