package tui

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
)

func (b *blackjackGame) draw(width, height int) []string {
	keys := keyBar(b.Pen, width, "?", b.Say("felt.hint"), "M", b.Say("felt.coach"), "B", b.Say("felt.basis."+string(b.Basis)))
	return arrange(b.Pen, b.felt, b.panel(), b.Coach, keys, width, height)
}

func (b *blackjackGame) felt(spare int) []string {
	gap, wide := make([]string, min(1, spare/4)), make([]string, min(1, spare/6))
	dealer := b.view.Dealer
	label := b.Paint(ink.Bold, b.Dealer(b.view))
	if dealer.Hidden == 0 && len(dealer.Cards) > 1 {
		label = dotted(label, b.Total(dealer))
	}
	return slices.Concat(
		[]string{rule(b.Pen, b.title(), b.standing(), leastWidth)}, gap,
		[]string{apart(centre(label, leastWidth), b.shoe(), leastWidth-1)},
		b.spread(dealer.Cards, dealer.Hidden, ink.Red, ink.Plain, leastWidth), gap,
		[]string{centre(b.banner(), leastWidth)}, gap,
		b.hands(), wide,
		[]string{centre(b.Paint(ink.Cyan, clip(b.notice, leastWidth)), leastWidth), centre(b.buttons(), leastWidth)}, gap,
	)
}

func (b *blackjackGame) title() string {
	name, round := b.Say("blackjack.preset."+b.view.Preset), ""
	if rules, _ := blackjack.Preset(b.view.Preset); rules != b.view.Known.Rules {
		name = b.Say("felt.changed_game", "name", name)
	}
	if b.view.Round > 0 {
		round = b.Say("prompt.round", "round", b.view.Round)
	}
	return dotted(b.Paint(ink.Bold, name), round)
}

func (b *blackjackGame) standing() string {
	seat := b.view.Seats[0]
	figure := func(id string, x float64) string { return b.Say(id) + " " + b.Paint(ink.Bold, b.Number(x, "")) }
	if t := seat.Tally; b.view.House {
		return dotted(figure("felt.tally.wins", float64(t.Wins)), figure("felt.tally.losses", float64(t.Losses)), figure("felt.tally.draws", float64(t.Draws)))
	}
	return dotted(figure("felt.bankroll", seat.Bankroll.Chips()), b.Change(seat.Winnings.Chips()))
}

func (b *blackjackGame) shoe() string {
	if b.view.Known.Rules.Penetration == 0 || b.view.Shoe.Size == 0 {
		return ""
	}
	return b.Paint(ink.Faint, b.Say("felt.shoe")+" "+strconv.Itoa(b.view.Shoe.Left)+"/"+strconv.Itoa(b.view.Shoe.Size))
}

// spread draws one side's cards in the middle of a width. Five-card shows its empty slots too.
func (b *blackjackGame) spread(cards blackjack.Hand, hidden int, back, border lipgloss.Style, width int) []string {
	var pictures [][]string
	for _, card := range cards {
		pictures = append(pictures, cardFace(b.Pen, card, border))
	}
	for range hidden {
		pictures = append(pictures, cardBack(b.Pen, back, "▒"))
	}
	for b.fiveCard() && len(pictures) < b.view.Known.Rules.CardLimit {
		pictures = append(pictures, cardBack(b.Pen, back.Faint(true), "░"))
	}
	for b.view.Round == 0 && len(pictures) < 2 {
		pictures = append(pictures, cardBack(b.Pen, ink.Faint, " "))
	}
	lines := fan(pictures, width-1)
	if lines == nil {
		lines = tall(ink.Wrap(b.Cards(cards...), width-1), cardHeight)
	}
	return centred(lines, width)
}

func (b *blackjackGame) hands() []string {
	hands := b.view.Seats[0].Hands
	if len(hands) == 0 {
		hands = []games.BlackjackHand{{}}
	}
	width := leastWidth / len(hands)
	var columns []column
	for i, hand := range hands {
		border, label := ink.Plain, b.handLabel(i, hand, width-3)
		if turn := b.view.Turn; len(hands) > 1 && turn != nil && turn.Hand == i {
			border, label = accent, b.Paint(accent, "▸ ")+label
		} else if len(hands) > 1 && turn != nil {
			border = ink.Faint
		}
		columns = append(columns, column{append(b.spread(hand.Cards, 0, ink.Blue, border, width), centre(label, width)), width})
	}
	return beside(columns...)
}

// handLabel is a hand's holder, total and stake or result, as fully as fits.
func (b *blackjackGame) handLabel(index int, hand games.BlackjackHand, width int) string {
	holder := b.Paint(ink.Bold, b.Holder(b.view, index))
	if len(hand.Cards) == 0 {
		return holder
	}
	stake, short := "", ""
	switch {
	case b.view.House:
	case hand.Outcome != "":
		stake = b.Paint(ink.Fortune(hand.Net.Chips()), b.Number(hand.Net.Chips(), "+"))
		short = stake
	default:
		short = b.Number(hand.Bet.Chips(), "")
		stake = b.Say("felt.bet") + " " + short
	}
	total := b.Total(hand.BlackjackCards)
	for _, label := range []string{dotted(holder, total, stake), dotted(total, stake), dotted(total, short)} {
		if widthOf(label) <= width {
			return label
		}
	}
	return strconv.Itoa(hand.Total) + " " + short
}

// banner is the middle of the felt: a result, an offer, or the rules printed there.
func (b *blackjackGame) banner() string {
	seat, rules := b.view.Seats[0], b.view.Rules
	switch phase := b.view.Phase; {
	case phase == blackjack.Settled:
		return b.result(seat)
	case b.deciding() && phase == blackjack.Insuring:
		return b.Paint(accent, b.Say("felt.offer_insurance"))
	case b.deciding() && phase == blackjack.Surrendering:
		return b.Paint(accent, b.Say("felt.offer_surrender"))
	}
	pays, dealer := b.Say("felt.print_closest"), b.Say("felt.print_soft17."+rules["soft17"])
	if !b.view.House && rules["natural"] != "none" {
		pays = b.Say("felt.print_pays", "odds", rules["blackjack_pays"])
	}
	if blackjackcoach.SideAt(b.view.Preset) == blackjackcoach.Opponent {
		dealer = b.Say("felt.print_duel")
	}
	if b.view.Preset == "pocket" || widthOf(dotted(pays, dealer)) > leastWidth {
		dealer = ""
	}
	return b.Paint(ink.Green.Faint(true), dotted(pays, dealer))
}

func (b *blackjackGame) result(seat games.BlackjackSeat) string {
	net := seat.Net.Chips()
	text := b.Outcome(b.view, seat.Hands[0])
	if len(seat.Hands) > 1 {
		text = b.Paint(ink.Fortune(net), b.Say("felt.overall."+map[bool]string{true: "win", false: "lose"}[net > 0]))
		if net == 0 {
			text = b.Paint(ink.Fortune(net), b.Say("felt.overall.draw"))
		}
	}
	if b.view.House {
		return text
	}
	if text += " " + b.Change(net); seat.Insurance > 0 {
		text = dotted(text, b.Say("felt.insurance_net", "amount", seat.InsuranceNet.Chips()))
	}
	return text
}

func (b *blackjackGame) buttons() string {
	space := b.Say("felt.space_key")
	switch {
	case b.turning():
		return button(b.Pen, space, b.Say("felt.turn_card"))
	case len(b.waiting) > 0:
		return ""
	case b.deciding():
		return b.moveButtons()
	case b.view.Round == b.Rounds:
		return button(b.Pen, space, b.Say("terminal.quit"))
	case b.broke():
		return button(b.Pen, space, b.Say("felt.broke"))
	case b.fiveCard():
		return button(b.Pen, space, b.Say("felt.new_game"))
	case b.view.House && b.view.Round > 0:
		return button(b.Pen, space, b.Say("felt.again"))
	case b.view.House:
		return button(b.Pen, space, b.Say("felt.deal"))
	}
	bet := b.Paint(ink.Bold, b.Number(b.view.Affordable(b.Bet).Chips(), ""))
	return button(b.Pen, "←→↑↓", b.Say("felt.bet")+" "+pad(bet, 3)) + "    " + button(b.Pen, space, b.Say("felt.deal"))
}

// moveButtons keeps each move of a casino table in its place, faint while it is barred.
func (b *blackjackGame) moveButtons() string {
	moves := b.view.Known.Actions(0)
	if b.view.Phase == blackjack.Playing && !b.view.House {
		moves = []blackjack.Action{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}
	}
	var buttons []string
	for _, move := range moves {
		key := strings.ToUpper(ink.MoveKeys[move])
		if b.fiveCard() && move == blackjack.Stand {
			key = b.Say("felt.space_key")
		}
		if _, blocked := b.view.Blocked[move]; blocked {
			buttons = append(buttons, b.Paint(ink.Faint, " "+key+"  "+b.moveName(move)))
		} else {
			buttons = append(buttons, button(b.Pen, key, b.moveName(move)))
		}
	}
	return strings.Join(buttons, "  ")
}

func (b *blackjackGame) moveName(move blackjack.Action) string {
	if b.view.Preset == "pocket" && (move == blackjack.Hit || move == blackjack.Stand) {
		return b.Say("felt.pocket." + string(move))
	}
	return b.Move(move)
}

func (b *blackjackGame) panel() panel {
	now, last := b.coaching.Now, b.coaching.Last
	switch {
	case now != nil && b.deciding() && (b.hinted || b.Coach == coach.Always):
		c := b.weigh(*now, "")
		c.title = dotted(b.Paint(ink.Green.Bold(true), b.moveName(now.Best)), b.position(*now))
		c.text = []string{b.Render(now.Reason)}
		return c
	case last != nil && b.Coach != coach.Off:
		option, _ := last.Advice.Option(last.Played)
		c := b.weigh(last.Advice, last.Played)
		c.title = dotted(b.Grade(option.Grade), b.moveName(last.Played), b.position(last.Advice))
		if c.text = []string{b.Render(option.Reason)}; option.Grade != coach.Best {
			if !strings.HasSuffix(c.text[0], "。") { // This full stop brings its own space.
				c.text[0] += " "
			}
			c.text[0] += b.Say("coach.cost", "action", b.moveName(last.Played), "cost", option.Cost)
		}
		return c
	}
	return panel{extra: []string{b.Say("felt.mode_help." + string(b.Coach))}}
}

func (b *blackjackGame) position(a blackjackcoach.Advice) string {
	return b.Say("felt.against", "hand", blackjackcoach.Describe(a.Cards), "up", b.Cards(a.Up))
}

// weigh draws values on a scale from losing the bet to winning it, or further if an option does.
func (b *blackjackGame) weigh(a blackjackcoach.Advice, played blackjack.Action) panel {
	c := panel{extra: []string{b.DealerOdds(a)}}
	least, most := min(-1, a.Options[len(a.Options)-1].Value), max(1, a.Options[0].Value)
	for _, o := range a.Options {
		c.options = append(c.options, weighed{b.moveName(o.Action), b.Number(o.Value, "+.3"), (o.Value - least) / (most - least), o.Grade, o.Action == played})
	}
	return c
}

func (b *blackjackGame) help() (rows [][]string) {
	moves := blackjack.Actions()
	if b.view.House {
		moves = []blackjack.Action{blackjack.Hit, blackjack.Stand}
	}
	for _, move := range moves {
		key := strings.ToUpper(ink.MoveKeys[move])
		if b.view.House {
			key += map[blackjack.Action]string{blackjack.Hit: " Y", blackjack.Stand: " N"}[move]
		}
		rows = append(rows, []string{key, b.Labelled(b.moveName(move), b.Say("blackjack.help."+string(move)))})
	}
	if !b.view.House {
		rows = append(rows, []string{"← → ↓ ↑", b.Say("terminal.help.bet")})
	}
	return append(rows,
		[]string{b.Say("felt.space_key"), b.Say("felt.again_help")},
		[]string{"?", b.Say("felt.hint_help")},
		[]string{"M", b.Say("terminal.help.mode")},
		[]string{"B", b.Say("felt.basis_help")},
		[]string{"Q", b.Say("terminal.quit")},
	)
}
