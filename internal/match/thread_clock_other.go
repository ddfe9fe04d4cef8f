//go:build !(linux || darwin || freebsd)

package match

import "time"

// threadTime falls back on the clock, where a thread's CPU time is too coarse to time a decision.
func threadTime() time.Duration { return time.Duration(time.Now().UnixNano()) }
