package browsertest

import (
	"math/rand/v2"
	"net"
	"os"
	"time"
)

// lag is the longest wait before each write to the browser. A test that leans on the order of replies fails under it.
var lag, _ = time.ParseDuration(os.Getenv("PARLOR_TEST_LAG"))

type laggingConn struct{ net.Conn }

func (c laggingConn) Write(data []byte) (int, error) {
	if lag > 0 {
		time.Sleep(rand.N(lag))
	}
	return c.Conn.Write(data)
}
