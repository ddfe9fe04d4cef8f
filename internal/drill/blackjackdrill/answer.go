package blackjackdrill

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Keys are the letters of the moves.
var Keys = map[blackjack.Action]string{
	blackjack.Hit: "h", blackjack.Stand: "s", blackjack.Double: "d", blackjack.Split: "p",
	blackjack.Surrender: "r", blackjack.Insure: "i", blackjack.Decline: "n",
}

// otherNames are the messages, besides its own name, by which a move is known.
var otherNames = map[blackjack.Action]string{
	blackjack.Hit: "felt.pocket.hit", blackjack.Stand: "felt.pocket.stand", blackjack.Insure: "blackjack.switch.insurance",
}

func actionName(action blackjack.Action) message.Message {
	return message.New("blackjack.action." + string(action))
}

// inAnyLanguage lists a message's texts, folded.
func inAnyLanguage(id string) (texts []string) {
	for _, forms := range message.Lookup(id) {
		texts = append(texts, typed.Fold(forms["other"]))
	}
	return texts
}

// readAction knows a move by its key or its name in any language, and an offer's also as yes or no. No answer is "".
func readAction(view *blackjack.View, answer string) (blackjack.Action, error) {
	word, allowed := typed.Fold(strings.TrimSpace(typed.Narrow(answer))), view.Actions(0)
	if strings.TrimSpace(answer) == "" {
		return "", nil
	}
	if view.Phase != blackjack.Playing {
		// An offer comes before Decline.
		for i, id := range []string{"prompt.yes_words", "prompt.no_words"} {
			words := strings.Join(append(inAnyLanguage(id), []string{"y_yes", "n_no"}[i]), "_")
			if slices.Contains(strings.Split(words, "_"), word) {
				return allowed[i], nil
			}
		}
	}
	var names []string
	for _, action := range allowed {
		names = append(names, string(action))
	}
	for _, action := range slices.Concat(allowed, blackjack.Actions()) {
		known := append(inAnyLanguage(actionName(action).ID), Keys[action])
		if id, ok := otherNames[action]; ok {
			known = append(known, inAnyLanguage(id)...)
		}
		if slices.Contains(known, word) || action == blackjack.Double && word == "double_down" {
			return action, view.Check(0, action)
		}
	}
	return "", message.Refuse("refusals/blackjack-drill.move", "answer", answer, "hint", typed.Hint(word, names))
}

var (
	// Keyboards and input methods have many dashes for a minus, and their own full stops and commas.
	plainNumber = strings.NewReplacer(
		"−", "-", "–", "-", "—", "-", "‐", "-", "ー", "-", "ｰ", "-", "±0", "0", ",", ".", "。", ".", "、", ".", " ½", ".5", "½", ".5",
	)
	numberForm = regexp.MustCompile(`^([+-]?) *(\d{1,5}(?:\.\d{0,20})?|\.\d{1,20})$`)
)

// readNumber reads a count. It gives nil for no answer.
func readNumber(answer string) (*float64, error) {
	text := strings.TrimSpace(typed.Narrow(answer))
	if text == "" {
		return nil, nil
	}
	parts := numberForm.FindStringSubmatch(plainNumber.Replace(text))
	if parts == nil {
		return nil, message.Refuse("refusals/blackjack-drill.number", "answer", answer)
	}
	x, err := strconv.ParseFloat(parts[1]+parts[2], 64)
	return &x, err
}

// spell writes a count as "+3", "0" or "-1.5".
func spell(x float64) string {
	text := strconv.FormatFloat(x, 'f', -1, 64)
	switch {
	case x == 0:
		return "0"
	case x > 0:
		return "+" + text
	}
	return text
}

// signSpot parts a counting drill's questions by sign, since negative counts are a skill of their own.
func signSpot(name string, x float64) string {
	if x < 0 {
		return name + "/negative"
	}
	return name + "/positive"
}
