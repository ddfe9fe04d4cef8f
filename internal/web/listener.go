package web

import (
	"net"
	"net/netip"
	"time"
)

// writeTimeout ends a connection whose client has stopped reading.
const writeTimeout = 30 * time.Second

// limitedListener hangs up on connections beyond its gauge. Loopback may be a proxy, so only the total binds it.
type limitedListener struct {
	net.Listener
	open *gauge
}

func (l limitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		var address netip.Addr
		if peer := peerAddress(conn.RemoteAddr().String()); !peer.IsLoopback() {
			address = household(peer)
		}
		if release, err := l.open.take(address); err == nil {
			return &limitedConn{conn, release}, nil
		}
		_ = conn.Close()
	}
}

type limitedConn struct {
	net.Conn
	release func()
}

// Write has a deadline of its own, so that a long answer may take any time while it keeps moving.
func (c *limitedConn) Write(p []byte) (int, error) {
	_ = c.SetWriteDeadline(time.Now().Add(writeTimeout)) // If it fails, so does the write.
	return c.Conn.Write(p)
}

func (c *limitedConn) Close() error {
	c.release()
	return c.Conn.Close()
}

// CloseWrite lets net/http deliver a refusal to a client that is still sending.
func (c *limitedConn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}
