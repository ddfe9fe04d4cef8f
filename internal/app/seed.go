package app

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/typed"
)

// shortSeeds is how many seeds are picked from at random. They are short enough to type again or pass on.
const shortSeeds = 1_000_000_000

// readSeed picks a seed if none is given.
func readSeed(query Query) (uint64, error) {
	seed, err := typed.Int("--seed", cmp.Or(query["seed"], strconv.Itoa(rand.N(shortSeeds))), 0, math.MaxInt)
	return uint64(seed), err
}

// seeded returns the source for a typed seed, or nil for none.
func seeded(text string) (rand.Source, error) {
	if text == "" {
		return nil, nil
	}
	seed, err := typed.Int("seed", text, 0, math.MaxInt)
	return rand.NewPCG(uint64(seed), 0), err
}

// readWallKey returns a seed to show only for a solo game.
func readWallKey(link *table.Link, text string, solo bool) (key [32]byte, shown string, err error) {
	key = randomKey(link)
	if text == "" && !solo {
		return key, "", nil
	}
	random := strconv.FormatUint(binary.LittleEndian.Uint64(key[:])%shortSeeds, 10)
	seed, err := typed.Int("seed", cmp.Or(text, random), 0, math.MaxInt)
	key = [32]byte{}
	binary.LittleEndian.PutUint64(key[:], uint64(seed))
	if solo {
		shown = strconv.Itoa(seed)
	}
	return key, shown, err
}
