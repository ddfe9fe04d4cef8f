// Package riichidrill makes, asks and marks the riichi drills.
package riichidrill

import (
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// The topics of decisions at a table. They are stored, so they never change.
const (
	topicShape   = "shape"
	topicValue   = "value"
	topicDefence = "defence"
	topicPush    = "push"
	topicRiichi  = "riichi"
	topicCalls   = "calls"
	topicEnding  = "ending"
)

// The topics that only drills have.
const (
	topicWaits   = "waits"
	topicShanten = "shanten"
	topicScoring = "scoring"
)

// endingTiles is how few tiles the wall holds when only the end of the hand is left to play for.
const endingTiles = 12

// TopicName names a topic that Classify or a question gave.
func TopicName(topic string) message.Message {
	switch topic {
	case topicShape, topicValue, topicDefence, topicPush, topicRiichi, topicCalls, topicEnding, topicWaits, topicShanten, topicScoring:
	default:
		topic = "other" // from a file that another version wrote
	}
	return message.New("riichi-drill.topic." + topic)
}

// Classify names the leak that a decision belongs to, by why the best option beats the
// one played or, if that was the best, its rival. A spot is "topic/reason", such as "shape/wider".
func Classify(view *riichi.View, advice *tablecoach.Advice, played riichi.Action) (topic, spot string) {
	option := advice.Find(played)
	if option == nil {
		option = &advice.Options[0]
	}
	code := tablecoach.Judgement
	for _, c := range option.Codes {
		if c != tablecoach.TooClose {
			code = c
			break
		}
	}
	topic = topicOf(view, advice.Options[0].Action, option.Action, code)
	return topic, topic + "/" + string(code)
}

func topicOf(view *riichi.View, best, played tablecoach.Action, code tablecoach.Code) string {
	switch code {
	case tablecoach.Wins, tablecoach.Abort, tablecoach.DrawPayments, tablecoach.Placement:
		return topicEnding
	}
	either := func(kind riichi.ActionKind) bool { return best.Kind == kind.String() || played.Kind == kind.String() }
	if view.Phase == riichi.Claiming || either(riichi.AddedKan) || either(riichi.ConcealedKan) {
		return topicCalls
	}
	switch code {
	case tablecoach.Calls, tablecoach.Passes, tablecoach.Kan, tablecoach.NoKan:
		return topicCalls
	case tablecoach.Declares, tablecoach.StaysQuiet:
		return topicRiichi
	case tablecoach.Safer, tablecoach.KeepsSafe, tablecoach.LaterRisk:
		return topicDefence
	case tablecoach.TooLate, tablecoach.TooWeak, tablecoach.WorthPushing:
		return topicPush
	case tablecoach.Dora, tablecoach.YakuRoute, tablecoach.Valuable, tablecoach.NoYaku:
		return topicValue
	}
	switch {
	case either(riichi.Riichi) && best.Kind != played.Kind && best.Tile == played.Tile:
		return topicRiichi
	case view.TilesLeft <= endingTiles && !view.Rules.Length.IsSolo():
		return topicEnding
	}
	return topicShape
}
