// Command parlor plays and coaches blackjack and riichi mahjong.
package main

import (
	"os"

	"github.com/parlor/parlor/internal/cli"
)

func main() { os.Exit(cli.Main()) }
