package riichidrill

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/threat"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// An estimate ties with the least if it is within this share of it, plus this much.
const (
	tieShare  = 0.15
	tieChance = 0.003
)

// safety asks for the tile that is least likely to deal in to the one riichi.
type safety struct {
	view    games.RiichiView
	against int
	threats threat.Table
	risks   []Risk
}

func solveSafety(t *table) (*safety, error) {
	view, err := t.replay()
	if err != nil {
		return nil, err
	}
	known := view.Known
	if len(inRiichi(known)) != 1 || known.Phase != riichi.Choosing || known.Me().Riichi != riichi.NoRiichi {
		return nil, badPosition("events")
	}
	s := weighTiles(known)
	s.view = view
	return s, nil
}

func weighTiles(known *riichi.View) *safety {
	s := &safety{against: inRiichi(known)[0], threats: threat.Read(known)}
	for _, t := range slices.Compact(known.Hand()) {
		chance, _ := s.threats.RiskTo(s.against, t)
		s.risks = append(s.risks, Risk{Tile: t.String(), Chance: chance, Safety: message.New("riichi-drill.safety." + s.reason(t.String()).String())})
	}
	slices.SortStableFunc(s.risks, func(a, b Risk) int {
		return cmp.Or(cmp.Compare(a.Chance, b.Chance), cmp.Compare(s.reason(b.Tile), s.reason(a.Tile)))
	})
	limit := s.risks[0].Chance*(1+tieShare) + tieChance
	if s.reason(s.risks[0].Tile) == threat.Genbutsu {
		limit = 0
	}
	for i := range s.risks {
		s.risks[i].Right = s.risks[i].Chance <= limit
	}
	return s
}

func (s *safety) reason(name string) threat.Reason {
	return s.threats.Safety(s.against, kindNamed(name)).Reason
}

func (s *safety) spot() string { return topicDefence + "/" + s.reason(s.risks[0].Tile).String() }

// rival is the safest of the wrong tiles, or nil.
func (s *safety) rival() *Risk {
	if i := slices.IndexFunc(s.risks, func(r Risk) bool { return !r.Right }); i >= 0 {
		return &s.risks[i]
	}
	return nil
}

func (s *safety) ask() drill.Question {
	return drill.Question{
		Topic: topicDefence, Spot: s.spot(), Prompt: message.New("riichi-drill.ask.safe", "who", message.New("advice.riichi."+side(s.view.Known, s.against))),
		Input: drill.OneTile, Scene: Scene{Table: &s.view, Discards: discards(s.view.Known)},
	}
}

func (s *safety) mark(answer string) (drill.Verdict, error) {
	v := drill.Verdict{Details: Details{Risks: s.risks}}
	for _, r := range s.risks {
		if r.Right {
			v.Right = append(v.Right, r.Tile)
		}
	}
	right, wrong := &s.risks[0], s.rival()
	if answer != "" {
		t, err := readHeld(answer, s.view.Known.Hand())
		if err != nil {
			return drill.Verdict{}, err
		}
		given := &s.risks[slices.IndexFunc(s.risks, func(r Risk) bool { return r.Tile == t.String() })]
		if v.Given, v.Correct = given.Tile, given.Right; given.Right {
			right = given
		} else {
			wrong = given
		}
	}
	v.Reasons = []message.Message{s.explain(right)}
	if wrong != nil {
		v.Reasons = append(v.Reasons, s.explain(wrong))
	}
	return v, nil
}

// explain says which waits can take a tile, which is exact, and then the estimate.
func (s *safety) explain(r *Risk) message.Message {
	known, k := s.view.Known, kindNamed(r.Tile)
	player, name := &known.Players[s.against], riichicoach.TileName(k.Tile())
	// The two-sided waits on k, by the tile at their other end.
	var closed, open, scarce tile.Set
	unseen := known.Unseen()
	for _, step := range []int{-1, 1} {
		far := k.Number() + 3*step
		if k >= tile.East || far < 1 || far > 9 {
			continue
		}
		end, a, b := tile.NewKind(k.Suit(), far), tile.NewKind(k.Suit(), far-step), tile.NewKind(k.Suit(), far-2*step)
		switch {
		case (player.Discarded | player.Passed).Has(end):
			closed = closed.With(end)
		case unseen[a] < unseen[b]:
			open, scarce = open.With(end), scarce.With(a)
		default:
			open, scarce = open.With(end), scarce.With(b)
		}
	}
	var why message.Message
	switch s.reason(r.Tile) {
	case threat.Genbutsu:
		if player.Discarded.Has(k) {
			return message.New("riichi-drill.safe.discarded", "tile", name)
		}
		return message.New("riichi-drill.safe.passed", "tile", name)
	case threat.Honour:
		why = message.New("riichi-drill.safe.honour", "tile", name, "unseen", int(unseen[k]))
		if unseen[k] == 0 {
			why = message.New("riichi-drill.safe.last_honour", "tile", name)
		}
	case threat.Suji:
		why = message.New("riichi-drill.safe.suji", "tile", name, "tiles", tileNames(closed))
	case threat.Wall:
		why = message.New("riichi-drill.safe.wall", "tile", name, "tiles", tileNames(scarce))
	case threat.OneChance:
		why = message.New("riichi-drill.safe.one_chance", "tile", name, "tiles", tileNames(scarce))
	case threat.HalfSuji:
		why = message.New("riichi-drill.safe.half_suji", "tile", name, "closed", tileNames(closed), "tiles", tileNames(open))
	default:
		why = message.New("riichi-drill.safe.none", "tile", name, "tiles", tileNames(open))
	}
	return message.New("riichi-drill.safe.estimate", "why", why, "risk", r.Chance)
}

// safety takes a turn under a bot's riichi. An easy one has genbutsu to find, and a hard one none.
func (d dealer) safety() candidate {
	certain := d.chance(byLevel(d, 1, 0.3, 0))
	t, view := d.moment(func(view *riichi.View) bool {
		seats := inRiichi(view)
		if view.Phase != riichi.Choosing || len(seats) != 1 {
			return false
		}
		player, hand := &view.Players[seats[0]], view.Counts()
		return len(player.River) >= 6 && certain == ((player.Discarded|player.Passed).Among(&hand) > 0)
	})
	s := weighTiles(view)
	rival := s.rival()
	if rival == nil {
		return candidate{}
	}
	ties := slices.IndexFunc(s.risks, func(r Risk) bool { return !r.Right })
	weight := 1 / float64(ties)
	if d.level != easy && !certain {
		weight *= 0.05 / (0.03 + rival.Chance - s.risks[0].Chance)
	}
	return candidate{position{Table: t}, s.spot(), weight}
}
