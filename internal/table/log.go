package table

import (
	"slices"
	"time"
)

const (
	// keptEvents is how far back a reader can catch up. One further behind sees
	// a gap in the numbers, and takes the seat's state instead.
	keptEvents = 512
	// Views are for animating, and are most of a table's memory. So many of the latest keep theirs, for so long.
	keptViews    = 128
	viewsKeptFor = 5 * time.Second
)

// Frame is one numbered event of a seat.
type Frame struct {
	Seq   int `json:"seq"`
	Event any `json:"event"`
	View  any `json:"view,omitempty"` // just after the event; only recent frames have it
}

type eventLog struct {
	frames []Frame
	latest int
	added  []time.Time // of the last frames, which still have their views
}

func (l *eventLog) add(event, view any) {
	now := time.Now()
	for len(l.added) > 0 && (len(l.added) == keptViews || now.Sub(l.added[0]) > viewsKeptFor) {
		l.frames[len(l.frames)-len(l.added)].View = nil
		l.added = l.added[1:]
	}
	l.latest++
	l.frames, l.added = append(l.frames, Frame{Seq: l.latest, Event: event, View: view}), append(l.added, now)
	if len(l.frames) > keptEvents {
		l.frames[0] = Frame{}
		l.frames = l.frames[1:]
	}
}

func (l *eventLog) since(after int) []Frame {
	missed := min(l.latest-min(max(after, 0), l.latest), len(l.frames))
	return slices.Clone(l.frames[len(l.frames)-missed:])
}
