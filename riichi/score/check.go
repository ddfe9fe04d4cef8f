package score

import (
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

const (
	maxMelds      = 4
	maxIndicators = 1 + maxMelds
)

func (s *scorer) checkAndScore() error {
	s.load()
	if err := s.checkTiles(); err != nil {
		return err
	}
	if s.hand.Flags != 0 || len(s.hand.Ura) > 0 {
		if err := s.checkFlags(); err != nil {
			return err
		}
	}
	if !s.score() {
		return s.incomplete()
	}
	return nil
}

func (s *scorer) checkTiles() error {
	h := s.hand
	switch {
	case h.Seat < tile.East || h.Seat > tile.North:
		return message.Refuse("refusals/score.not_a_wind", "name", "seat", "value", h.Seat.String())
	case h.Round < tile.East || h.Round > tile.North:
		return message.Refuse("refusals/score.not_a_wind", "name", "round", "value", h.Round.String())
	case len(h.Melds) > maxMelds:
		return message.Refuse("refusals/riichi.too_many_melds", "text", h.Melds[maxMelds].String())
	case max(len(h.Dora), len(h.Ura)) > maxIndicators:
		return message.Refuse("refusals/riichi.too_many_indicators", "most", maxIndicators, "count", max(len(h.Dora), len(h.Ura)))
	}
	seen, over, red := s.all, s.over, s.reds > 0 || h.Win.IsRed()
	for _, indicators := range [...][]tile.Tile{h.Dora, h.Ura} {
		for _, t := range indicators {
			kind := only(t.Kind())
			over |= seen.four & kind
			seen, red = seen.plus(kind), red || t.IsRed()
		}
	}
	if over != 0 {
		return message.Refuse("refusals/score.fifth_copy", "tile", first(over).String())
	}
	if red && s.rules.NoRedFives {
		return message.Refuse("refusals/score.red_five_off")
	}
	for suit, reds := range h.Reds {
		if five := tile.Kind(9*suit + 4); reds > h.Concealed[five] {
			return message.Refuse("refusals/score.red_without_five", "tile", five.String())
		}
	}
	return nil
}

func (s *scorer) checkFlags() error {
	const (
		firstDraw = FlagTenhou | FlagChiihou
		drawn     = FlagRinshan | FlagHaitei | firstDraw
		claimed   = FlagChankan | FlagHoutei
	)
	h, f := s.hand, s.hand.Flags
	name := func(flags Flags) message.Message { return message.New("yaku.name." + (flags & -flags).String()) }
	// Each of these says where the winning tile came from.
	sources := f & (drawn | claimed)
	switch {
	case f&riichiFlags != 0 && s.open:
		return message.Refuse("refusals/score.open_riichi", "flag", name(f&riichiFlags))
	case f&riichiFlags == 0 && f&FlagIppatsu != 0:
		return message.Refuse("refusals/score.ippatsu_without_riichi")
	case f&riichiFlags == 0 && len(h.Ura) > 0:
		return message.Refuse("refusals/score.ura_without_riichi")
	case f&drawn != 0 && !h.Tsumo:
		return message.Refuse("refusals/score.needs_tsumo", "flag", name(f&drawn))
	case f&claimed != 0 && h.Tsumo:
		return message.Refuse("refusals/score.needs_ron", "flag", name(f&claimed))
	case sources&(sources-1) != 0:
		return message.Refuse("refusals/score.exclusive", "flag", name(sources), "other", name(sources&(sources-1)))
	case f&FlagRinshan != 0 && s.kans == 0:
		return message.Refuse("refusals/score.rinshan_without_kan")
	case f&FlagRinshan != 0 && f&FlagIppatsu != 0:
		return message.Refuse("refusals/score.ippatsu_after_kan")
	case f&FlagChankan != 0 && s.all.two&s.win != 0:
		return message.Refuse("refusals/score.chankan_copy", "tile", first(s.win).String())
	case f&FlagTenhou != 0 && h.Seat != tile.East:
		return message.Refuse("refusals/score.tenhou_not_dealer")
	case f&FlagChiihou != 0 && h.Seat == tile.East:
		return message.Refuse("refusals/score.chiihou_dealer")
	case f&firstDraw != 0 && len(h.Melds) > 0:
		return message.Refuse("refusals/score.first_draw_meld", "flag", name(f&firstDraw))
	case f&firstDraw != 0 && f&riichiFlags != 0:
		return message.Refuse("refusals/score.exclusive", "flag", name(f&firstDraw), "other", name(f&riichiFlags))
	}
	return nil
}

// incomplete says why no reading was found.
func (s *scorer) incomplete() error {
	h := s.hand
	if want := handSize - 3*len(h.Melds); s.concealed.len() != want {
		return message.Refuse("refusals/score.size", "want", want, "count", s.concealed.len())
	}
	if s.concealed.one&s.win == 0 {
		return message.Refuse("refusals/score.win_not_held", "tile", h.Win.String())
	}
	return message.Refuse("refusals/score.incomplete", "hand", h.Concealed.String())
}
