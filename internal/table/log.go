package table

import "time"

const (
	// keptEvents is how far back a reader can catch up. One further behind sees
	// a gap in the numbers, and takes the seat's state instead.
	keptEvents = 512
	// Views are for animating, and are large. So many of the latest keep theirs, for so long.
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
	events []any // a ring: event n is at (n-1) % keptEvents
	latest int
	views  []keptView // the oldest first
}

type keptView struct {
	seq   int
	view  any
	added time.Time
}

func (l *eventLog) add(event, view any) {
	if len(l.events) < keptEvents {
		l.events = append(l.events, nil)
	}
	l.events[l.latest%keptEvents] = event
	if l.latest++; view == nil {
		return
	}
	now := time.Now()
	for len(l.views) > 0 && (len(l.views) == keptViews || now.Sub(l.views[0].added) > viewsKeptFor) {
		l.views[0], l.views = keptView{}, l.views[1:]
	}
	l.views = append(l.views, keptView{l.latest, view, now})
}

func (l *eventLog) since(after int) []Frame {
	frames := make([]Frame, min(l.latest-min(max(after, 0), l.latest), len(l.events)))
	first := l.latest - len(frames) + 1
	for i := range frames {
		frames[i] = Frame{Seq: first + i, Event: l.events[(first+i-1)%keptEvents]}
	}
	for _, kept := range l.views {
		if kept.seq >= first {
			frames[kept.seq-first].View = kept.view
		}
	}
	return frames
}
