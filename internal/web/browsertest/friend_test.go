package browsertest

import (
	"net"
	"sync"
	"sync/atomic"
	"testing/cryptotest"
)

// A cable is one browser's own way to the site, which a test can pull out.
type cable struct {
	net.Listener
	site   atomic.Pointer[site]
	mu     sync.Mutex
	out    bool
	pulled bool // at any time, which excuses the console's complaints about the network
	conns  []net.Conn
}

// plugInto leads the cable to a site, as if it were new.
func (c *cable) plugInto(s *site) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.out, c.pulled = false, false
	c.site.Store(s)
}

func (c *cable) Accept() (net.Conn, error) {
	conn, err := c.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.conns = append(c.conns, conn); c.out {
		_ = conn.Close()
	}
	return laggingConn{conn}, nil
}

func (c *cable) set(out bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.out = out; !out {
		return
	}
	for _, conn := range c.conns {
		_ = conn.Close() // Some are closed already.
	}
	c.pulled, c.conns = true, nil
}

func (c *cable) wasPulled() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.pulled
}

// friend opens a path in a second browser, with storage and a connection of its own, on the same server.
func (p *tab) friend(size screen, path string) *tab {
	p.t.Helper()
	return openOn(p.site, size, path)
}

// drop cuts this browser's connections, and each new one until restore.
func (p *tab) drop() { p.cable.set(true) }

// restore lets the browser through again, and tells it so as a phone's system would.
func (p *tab) restore() {
	p.t.Helper()
	p.cable.set(false)
	eval[bool](p, `dispatchEvent(new Event("online"))`)
}

// openTable has the page at /KIND/friends open its table, and returns the link's path, from the waiting room.
func (p *tab) openTable(name string) string {
	p.t.Helper()
	cryptotest.SetGlobalRandom(p.t, 2) // A shared table takes no seed. This deal offers an early pon.
	p.sitDown(name)
	p.wait(".waiting-room")
	return p.address()
}

// sitDown gives a name at /KIND/friends, or at a table's link.
func (p *tab) sitDown(name string) {
	p.t.Helper()
	p.fill(".name-form input", name)
	p.click(".name-form button")
	p.waitGone(".name-form")
}

// startTable presses Start in the host's waiting room.
func (p *tab) startTable() {
	p.t.Helper()
	p.click(`.waiting-room [data-action="start"]`)
	p.waitGone(".waiting-room")
}
