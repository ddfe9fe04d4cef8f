package web

import (
	"errors"
	"io"
	"io/fs"
	"net"
	"net/http/httptest"
	"net/netip"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

var room = netip.MustParseAddr("192.0.2.7")

func TestTwentyPhonesBehindOneAddressMeetNoLimit(t *testing.T) {
	var files int
	for _, pattern := range []string{"static/*/*", "static/*/*/*", "static/*/*/*/*"} {
		names, _ := fs.Glob(static, pattern)
		files += len(names)
	}
	synctest.Test(t, func(t *testing.T) {
		l := newLimits()
		each := func(p *pace, times int) {
			for range 20 * times {
				if err := p.take(room); err != nil {
					t.Fatalf("at %v: %v", time.Now(), err)
				}
			}
		}
		each(&l.files, files)
		each(&l.guests, 1)
		for range 120 { // An hour, with a new table every 30 s and four requests a second.
			each(&l.tables, 1)
			for range 30 {
				each(&l.requests, 4)
				time.Sleep(time.Second)
			}
		}
	})
}

func TestManyAddressesTakeBoundedMemory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, refused := pace{burst: 1, every: time.Second}, 0
		for address, n := netip.MustParseAddr("10.0.0.0"), 0; n < 2*mostAddresses; address, n = address.Next(), n+1 {
			if p.take(address) != nil {
				refused++
			}
		}
		if len(p.limiters) != mostAddresses+1 || refused != mostAddresses-1 {
			t.Errorf("%d limiters, and %d refused", len(p.limiters), refused)
		}
		if time.Sleep(2 * time.Minute); p.take(room) != nil || len(p.limiters) != 1 {
			t.Errorf("%d limiters are left", len(p.limiters))
		}
	})
}

func TestAGuestWhoIsTooFastHoldsUpNobodyElse(t *testing.T) {
	for name, config := range map[string]Config{"lan": {OwnerKey: testKey}, "proxy": {OwnerKey: testKey, Proxy: testProxy}} {
		local := hosted(t, config)
		local.server.limits.requests = pace{burst: 1, every: time.Hour}
		owner := local.guest("192.0.2.1").signedIn(testKey)
		status := func(c caller, want int) {
			t.Helper()
			if got := c.call("GET /server", ""); got.status != want || (got.header.Get("Retry-After") != "") != (want == 429) {
				t.Errorf("%s: %s with %v got %d and %v, want %d", name, c.peer, c.headers, got.status, got.header, want)
			}
		}
		status(owner, 200)
		status(local.guest("192.0.2.7"), 200)
		status(local.guest("192.0.2.7").with("X-Forwarded-For", "192.0.2.8"), 429)
		status(local.guest("[2001:db8::1]"), 200)
		status(local.guest("[2001:db8::2]"), 429)
		status(local.with("X-Forwarded-For", "192.0.2.9"), 200)
		status(local.with("X-Forwarded-For", "192.0.2.10, 192.0.2.9"), 429)
		status(local.with("X-Forwarded-For", "192.0.2.9, 192.0.2.10"), map[string]int{"lan": 429, "proxy": 200}[name])
	}
}

func TestAnAddressOpensOnlySoManyTablesAndProfiles(t *testing.T) {
	owner := onLAN(t)
	owner.server.limits.tables, owner.server.limits.guests = pace{burst: 2, every: time.Hour}, pace{burst: 1, every: time.Hour}
	owner.guest("192.0.2.7").storedBlunder("Ana")
	late := owner.guest("192.0.2.7")
	late.blunder("Bo")
	late.expect(late.call("POST /settings/change", `{"muted":true}`), 429, "hosting.too_fast")
	late.expect(late.call("POST /tables", `{"game":"blackjack"}`), 429, "hosting.too_fast")
	for range 3 {
		owner.open(`{"game":"blackjack"}`)
	}
}

func TestSocketsBehindAProxy(t *testing.T) {
	c := hosted(t, Config{OwnerKey: testKey, Proxy: testProxy})
	c.server.limits.sockets.each = 1
	listening := httptest.NewServer(c.server)
	defer listening.Close()
	url := listening.URL + apiRoot + c.open(`{"game":"blackjack"}`) + "/events"
	dial := func(origin, client string, status int, greeting any) *websocket.Conn {
		t.Helper()
		options := &websocket.DialOptions{HTTPHeader: map[string][]string{"Origin": {origin}, "X-Forwarded-For": {client}}}
		conn, reply, err := websocket.Dial(t.Context(), url, options) //nolint:bodyclose // Dial closes it.
		if reply == nil || reply.StatusCode != status {
			t.Fatalf("from %s at %s: %v", origin, client, err)
		} else if err == nil {
			t.Cleanup(func() { _ = conn.CloseNow() })
			_ = wsjson.Write(t.Context(), conn, greeting) // The read meets any error again.
		}
		return conn
	}
	closedWith := func(conn *websocket.Conn, want websocket.StatusCode) {
		t.Helper()
		if _, _, err := conn.Read(t.Context()); websocket.CloseStatus(err) != want {
			t.Errorf("%v, want %v", err, want)
		}
	}
	own := testProxy.String()
	watching := dial(own, "192.0.2.7", 101, map[string]any{"token": "spectator", "room": true})
	c.readUntil(watching, `"room"`)
	dial(own, "192.0.2.7", 429, nil)
	dial("https://other.example", "192.0.2.8", 403, nil)
	closedWith(dial(own, "192.0.2.8", 101, nil), websocket.StatusPolicyViolation)
	c.server.Close()
	closedWith(watching, websocket.StatusGoingAway)
}

// pipes is a listener whose connections all come from one made-up address.
type pipes struct {
	net.Listener
	dialled chan net.Conn
}

type fromRoom struct{ net.Conn }

func (fromRoom) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(room, 50000))
}

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p.dialled; open {
		return fromRoom{conn}, nil
	}
	return nil, net.ErrClosed
}

func (pipes) Close() error { return nil }

func (p pipes) dial() net.Conn {
	client, server := net.Pipe()
	p.dialled <- server
	return client
}

func TestConnectionsAreCountedAndASlowReaderIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := pipes{dialled: make(chan net.Conn, 1)}
		listener := limitedListener{network, &gauge{most: 9, each: 1}}
		network.dial()
		first, _ := listener.Accept()
		accepted := make(chan net.Conn)
		go func() {
			conn, _ := listener.Accept()
			accepted <- conn
		}()
		if _, err := network.dial().Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
			t.Errorf("one too many got %v", err)
		}
		began := time.Now()
		if _, err := first.Write([]byte("unread")); !errors.Is(err, os.ErrDeadlineExceeded) || time.Since(began) != writeTimeout {
			t.Errorf("%v after %v", err, time.Since(began))
		}
		_ = first.Close()
		network.dial()
		_ = (<-accepted).Close()
	})
}
