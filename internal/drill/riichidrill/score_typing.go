package riichidrill

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/score"
)

// declared is a score as a player says it.
type declared struct {
	han, fu int   // fu is 0 if it was left out
	shares  []int // one sum, or the shares of a tsumo, the smallest first
	each    bool  // the one sum is what each player pays
}

var (
	digits    = regexp.MustCompile(`\d+`)
	eachWords = regexp.MustCompile(`all|each|オール|おーる|올|각|各|每|∀|кажд|по |олл|[x×*х] ?3$`)
	// Besides numbers, a score has words and separators. A sign or a fraction would be misread.
	notAScore = regexp.MustCompile(`^-|\d[.,]\d\d?k|\d{7}`)
)

// readScore reads "3 30 3900", "3 han 30 fu 3,900", "30符3翻 1000/2000", "2 40 1300 all" and, at a limit, "6 12000".
func readScore(text string) (declared, error) {
	refusal := message.Refuse("refusals/riichi-drill.no_score", "text", text)
	d := declared{each: eachWords.MatchString(text)}
	words := digits.FindAllString(eachWords.ReplaceAllString(text, " "), -1)
	if len(words) < 2 || notAScore.MatchString(text) {
		return d, refusal
	}
	number := func(i int) int {
		n, _ := strconv.Atoi(words[i])
		return n
	}
	// Whether a number is the thousands of the next, as in "12,000". No fu is under 20.
	thousands := func(i int) bool { return i+1 < len(words) && len(words[i]) <= 2 && len(words[i+1]) == 3 }
	at := 1
	switch d.han = number(0); {
	case len(words) > 2 && d.han >= 20 && number(1) < 20:
		d.han, d.fu, at = number(1), d.han, 2
	case len(words) > 2 && number(1) < 200 && (!thousands(1) || number(1) >= 20 && words[2] != "000"):
		d.fu, at = number(1), 2
	}
	for ; at < len(words); at++ {
		sum := number(at)
		if thousands(at) {
			at++
			sum = 1000*sum + number(at)
		}
		d.shares = append(d.shares, sum)
	}
	slices.Sort(d.shares)
	if len(d.shares) == 3 && d.shares[0] == d.shares[1] {
		d.shares = d.shares[1:]
	}
	if len(d.shares) == 2 && d.shares[0] == d.shares[1] {
		d.shares, d.each = d.shares[1:], true
	}
	if d.han > 99 || len(d.shares) > 2 || d.shares[0] < 200 {
		return d, refusal
	}
	d.each = d.each && len(d.shares) == 1
	return d, nil
}

func sharesOf(p score.Payment) []int {
	return slices.DeleteFunc([]int{p.Discarder, p.NonDealer, p.Dealer}, func(points int) bool { return points == 0 })
}

// pays accepts the total, or the shares of a tsumo.
func (d declared) pays(p score.Payment) bool {
	if !d.each && slices.Equal(d.shares, []int{p.Total}) {
		return true
	}
	return p.Discarder == 0 && slices.Equal(d.shares, sharesOf(p))
}

// points is "3900", "1000/2000" or "2000×3".
func (d declared) points() string {
	text := strconv.Itoa(d.shares[0])
	switch {
	case len(d.shares) > 1:
		return text + "/" + strconv.Itoa(d.shares[1])
	case d.each:
		return text + "×3"
	}
	return text
}

func (d declared) String() string {
	if d.fu == 0 {
		return fmt.Sprint(d.han, " ", d.points())
	}
	return fmt.Sprint(d.han, " ", d.fu, " ", d.points())
}
