package parlor_test

import (
	"fmt"
	"io"
	"testing/iotest"

	"github.com/parlor/parlor"
	"github.com/parlor/parlor/riichi/record"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

func ExampleRefusal() {
	tiles, _ := tile.Parse("234m067p22345789s")
	hand := score.Hand{Win: tiles[0], Seat: tile.South, Round: tile.East, Flags: score.FlagHaitei}
	hand.Add(tiles...)
	_, err := score.Of(&hand, score.Rules{})
	fmt.Println(err)
	fmt.Println(parlor.Refusal(err))

	for _, err := range record.Read(iotest.ErrReader(io.ErrClosedPipe)) {
		_, refused := parlor.Refusal(err)
		fmt.Println(err, refused)
	}
	// Output:
	// haitei is a win on your own draw, so it needs tsumo, not ron.
	// score.needs_tsumo true
	// io: read/write on closed pipe false
}
