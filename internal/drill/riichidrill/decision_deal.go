package riichidrill

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/riichi"
)

// fussyTries is how many positions are turned down for a detail, such as their difficulty, before any of the topic will do.
const fussyTries = 6

// likely says cheaply whether a decision could belong to a topic, since asking the coach is slow.
func likely(topic string, view *riichi.View) bool {
	offers := func(kinds ...riichi.ActionKind) bool {
		return slices.ContainsFunc(view.Actions(), func(a riichi.Action) bool { return slices.Contains(kinds, a.Kind) })
	}
	if view.Phase != riichi.Choosing {
		return topic == topicCalls && view.Shanten() <= 2 && offers(riichi.Chi, riichi.Pon)
	}
	threatened := len(inRiichi(view)) > 0
	switch topic {
	case topicRiichi:
		return offers(riichi.Riichi)
	case topicPush:
		return threatened && view.Shanten() <= 1
	case topicEnding:
		return view.TilesLeft <= endingTiles && view.Shanten() <= 1
	}
	return topic != topicCalls && !threatened && len(view.Me().River) >= 3 && view.Shanten() == 1
}

// decisions picks one of the topics, the weaker more often, and makes decisions in which an error of that topic tempts.
func (d dealer) decisions(topics []string) func() candidate {
	topic, total := "", 0.0
	for _, each := range topics {
		wrong := 0.0
		for spot, share := range d.weak {
			if strings.HasPrefix(spot, each+"/") && share > wrong {
				wrong = share
			}
		}
		if total += pull(wrong); d.random.Float64()*total < pull(wrong) {
			topic = each
		}
	}
	// Left to chance, passing would nearly always be right, and so would riichi.
	declares, tries := d.chance(0.5), 0
	return func() candidate {
		t, view := d.moment(func(view *riichi.View) bool { return likely(topic, view) })
		advice := advise(view)
		for i := range advice.Options {
			o := &advice.Options[i]
			played, _ := o.Action.Parse()
			found, spot := Classify(view, &advice, played)
			if isRight(o) || found != topic {
				continue
			}
			best := advice.Options[0].Action.Kind
			declared := best != riichi.Pass.String() && best != riichi.Discard.String()
			suits := byLevel(d, o.Grade != coach.Inaccuracy, o.Grade != coach.Blunder, o.Grade == coach.Inaccuracy) &&
				(topic != topicCalls && topic != topicRiichi || declared == declares)
			if tries++; !suits && tries <= fussyTries {
				break
			}
			t.Played = &o.Action
			return candidate{position{Table: t}, spot, 1}
		}
		return candidate{}
	}
}
