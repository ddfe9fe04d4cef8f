package cli

import (
	"net"
	"net/netip"
	"strings"
	"testing"
)

func TestFriendsGetTheLikeliestAddress(t *testing.T) {
	on := func(name, address string, flags net.Flags) network {
		return network{net.Interface{Name: name, Flags: flags}, netip.MustParseAddr(address)}
	}
	const up = net.FlagRunning
	list := func() []network {
		return []network{
			on("lo", "127.0.0.1", up), on("docker0", "172.17.0.1", up), on("eth0", "192.168.0.2", 0), on("tun0", "192.168.9.9", up|net.FlagPointToPoint),
			on("wlan0", "fe80::1", up), on("wlan0", "2001:db8::5", up), on("wlan0", "10.0.0.5", up), on("eth1", "169.254.3.3", up),
		}
	}
	for bound, want := range map[string]string{
		"[::]:80":      "http://127.0.0.1:80: http://10.0.0.5:80 http://192.168.9.9:80 http://172.17.0.1:80",
		"10.0.0.5:80":  "http://10.0.0.5:80: http://10.0.0.5:80",
		"127.0.0.1:80": "http://127.0.0.1:80: ",
		"[::1]:80":     "http://[::1]:80: ",
	} {
		if own, invites := reach(netip.MustParseAddrPort(bound), list); own+": "+strings.Join(invites, " ") != want {
			t.Errorf("bound to %s: %s and %v", bound, own, invites)
		}
	}
}

func FuzzReadPublicURL(f *testing.F) {
	for text, want := range map[string]string{
		"https://Parlor.Example/": "https://parlor.example", "https://parlor.example:443": "https://parlor.example", "http://[::1]:8080": "http://[::1]:8080",
		"parlor.example": "", "ftp://parlor.example": "", "https://me@parlor.example": "", "https://parlor.example/x": "",
		"https://parlor.example?x": "", "https://": "", "https://麻雀.example": "",
	} {
		f.Add(text)
		if got, err := readPublicURL(text); (err != nil) != (want == "") || err == nil && got.String() != want {
			f.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, _ := readPublicURL(text); got != nil {
			if again, err := readPublicURL(got.String()); err != nil || *again != *got {
				t.Errorf("%q gave %v, and that %v, %v", text, got, again, err)
			}
		}
	})
}
