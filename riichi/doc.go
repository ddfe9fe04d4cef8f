// Package riichi referees four-player riichi mahjong by Tenhou's rules, and a
// solo game for practice.
//
// A [Game] is pure: it has no clock, I/O or randomness, and plays each hand on
// the [Wall] that it is given. It answers each [Action] with the [Event] values
// that follow. A [View] is built from one seat's events alone, and is all that a
// player, bot or coach needs: it lists the seat's legal actions, and the referee
// itself takes them from there.
//
// Seats are numbered 0 to 3 in turn order, and seat 0 deals first.
package riichi
