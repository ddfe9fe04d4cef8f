package app

import (
	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
)

// RiichiCoaching is what the coach has to say to one seat.
type RiichiCoaching struct {
	Decision int                `json:"decision"`
	Now      *RiichiTableAdvice `json:"now"`  // on the decision that the seat owes
	Last     *RiichiVerdict     `json:"last"` // on its last move of this hand
}

// RiichiTableAdvice is advice on one basis.
type RiichiTableAdvice struct {
	tablecoach.Advice
	// Basis is "value" against opponents, and wherever a claim, a kan or a win is offered. A solo discard's is
	// "odds", whose values and costs are expected points, or "tiles", where they are useful tiles
	// and Parts has no chances.
	Basis string `json:"basis"`
}

// RiichiVerdict is a move, and the advice that grades it.
type RiichiVerdict struct {
	Decision int               `json:"decision"`
	Played   tablecoach.Action `json:"played"` // exactly as one of Advice.Options has it
	Advice   RiichiTableAdvice `json:"advice"`
}

// RiichiComparison is a finished solo hand beside the coach's play of the same wall.
type RiichiComparison struct {
	Basis string     `json:"basis"` // tiles or odds
	Mine  RiichiLine `json:"mine"`
	Coach RiichiLine `json:"coach"`
}

// RiichiLine is one way that a solo hand went.
type RiichiLine struct {
	Turns  []RiichiTurn            `json:"turns"`
	Tenpai int                     `json:"tenpai"` // the turn that first left the hand tenpai, from 1; 0 for none
	Won    int                     `json:"won"`    // the turn of the win, which is the last; 0 for none
	Points int                     `json:"points"`
	Sheet  *riichicoach.ScoreSheet `json:"sheet"` // of the win
	Hand   []string                `json:"hand"`  // the concealed tiles at the end
}

// RiichiTurn is a tile taken, and what was done then.
type RiichiTurn struct {
	Draw    string `json:"draw"`    // drawn, called or won on
	Call    string `json:"call"`    // chi, pon, open-kan or ron if Draw was another seat's; else ""
	Kind    string `json:"kind"`    // discard, riichi, added-kan, concealed-kan, open-kan, ron or tsumo
	Discard string `json:"discard"` // "" after a kan or a win
	Shanten int    `json:"shanten"` // afterwards; -1 for a win
}
