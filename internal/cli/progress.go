package cli

import (
	"fmt"
	"os"
	"time"
)

const (
	eraseLine      = "\r\x1b[K"
	statusInterval = 100 * time.Millisecond
)

// status rewrites one line of standard error, if that is a terminal. An empty text erases it.
func (c *console) status(text string) {
	if takesEscapes(os.Stderr) {
		fmt.Fprint(c.errors, eraseLine, text)
	}
}

// timeLeft guesses how long a job has to go, from the share of it done since it started.
func timeLeft(start time.Time, share float64) string {
	left := int(time.Since(start).Seconds() * (1 - share) / share)
	return fmt.Sprintf("%d:%02d:%02d", left/3600, left/60%60, left%60)
}
