package table

import "slices"

const (
	// keptEvents is how far back a reader can catch up. One further behind sees
	// a gap in the numbers, and takes the seat's state instead.
	keptEvents = 1024
	// keptViews is how many of the latest events keep their view, for animating.
	keptViews = 64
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
	more   chan struct{} // nil until a reader waits
}

func (l *eventLog) add(event, view any) {
	l.latest++
	l.frames = append(l.frames, Frame{Seq: l.latest, Event: event, View: view})
	if old := len(l.frames) - 1 - keptViews; old >= 0 {
		l.frames[old].View = nil
	}
	if len(l.frames) > keptEvents {
		l.frames = l.frames[1:]
	}
	if l.more != nil {
		close(l.more)
		l.more = nil
	}
}

func (l *eventLog) since(after int) ([]Frame, <-chan struct{}) {
	if l.more == nil {
		l.more = make(chan struct{})
	}
	missed := min(l.latest-min(max(after, 0), l.latest), len(l.frames))
	return slices.Clone(l.frames[len(l.frames)-missed:]), l.more
}
