// Command generate writes the tables of package distance into the folder "tables".
package main

import (
	"encoding/binary"
	"log"
	"os"
	"path/filepath"
	"slices"
)

func main() {
	for name, table := range tables() {
		if err := os.WriteFile(filepath.Join("tables", name), table, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// The sizes that package distance reads the tables with.
const (
	lowPatterns = 5 * 5 * 5 * 5
	lowSlots    = 1024
	highSlots   = 4096
	classSlots  = 256

	numberHighs = 5 * 5 * 5 * 5 * 5
	honourHighs = 5 * 5 * 5
)

// classes numbers the distinct vectors in the order that they are met.
type classes struct {
	vectors []vector
	number  map[vector]byte
}

func (c *classes) of(v vector) byte {
	n, ok := c.number[v]
	if !ok {
		if len(c.vectors) == classSlots {
			log.Fatal("the classes do not fit in a byte")
		}
		n = byte(len(c.vectors))
		c.number[v], c.vectors = n, append(c.vectors, v)
	}
	return n
}

func tilesIn(pattern int) (n int) {
	for ; pattern > 0; pattern /= 5 {
		n += pattern % 5
	}
	return n
}

// tables returns each table by file name. Package distance describes them.
func tables() map[string][]byte {
	lows := make([]int, lowPatterns)
	for low := range lows {
		lows[low] = low
	}
	slices.SortStableFunc(lows, func(a, b int) int { return tilesIn(a) - tilesIn(b) })
	ranks := make([]byte, 2*lowSlots)
	for rank, low := range lows {
		binary.LittleEndian.PutUint16(ranks[2*low:], uint16(rank))
	}

	all := classes{number: map[vector]byte{}}
	rows := make([]byte, 4*highSlots)
	var patterns []byte
	addRows := func(s *suit, firstRow, highs int) {
		for high := range highs {
			binary.LittleEndian.PutUint32(rows[4*(firstRow+high):], uint32(len(patterns)))
			for _, low := range lows {
				if tilesIn(low)+tilesIn(high) > mostHeld {
					break
				}
				patterns = append(patterns, all.of(s.vector(high*lowPatterns+low)))
			}
		}
	}
	addRows(newSuit(9, 2), 0, numberHighs)
	addRows(newSuit(7, 0), numberHighs, honourHighs)

	// Merging meets new vectors, which are merged in their turn.
	merges := make([]byte, classSlots*classSlots)
	for a := 0; a < len(all.vectors); a++ {
		for b := range a + 1 {
			merged := all.of(merge(all.vectors[a], all.vectors[b]))
			merges[a*classSlots+b], merges[b*classSlots+a] = merged, merged
		}
	}

	missing := make([]byte, (sets+1)*classSlots)
	for class, v := range all.vectors {
		for s := range v {
			missing[s*classSlots+class] = v[s][1]
		}
	}
	return map[string][]byte{"ranks.bin": ranks, "rows.bin": rows, "patterns.bin": patterns, "merges.bin": merges, "missing.bin": missing}
}
