package web

import (
	"bufio"
	"net/http"
	"strings"
	"testing"
)

func TestAFullQueueRefusesAndHoldsUpNeitherPlayNorTheCoach(t *testing.T) {
	owner := onLAN(t)
	q := owner.server.queues[study]
	for range cap(q.slots) {
		q.slots <- struct{}{}
	}
	q.places.each = 1
	leave, _ := q.places.take(room)
	guest := owner.guest(room.String())
	for _, request := range []string{"POST /blackjack/chart", "POST /drills/riichi/next", "GET /tables/any/comparison", "POST /riichi/records/read"} {
		guest.expect(guest.call(request, "{}"), 429, "hosting.busy")
	}
	waiting := make(chan answer)
	go func() { waiting <- owner.call("POST /blackjack/advise", `{"cards":"T,3","up":6}`) }()
	table, seat := guest.blunder("Ana")
	seat.expect(seat.call("GET "+table+"/coach", ""), 200, `"played":"hit"`)
	select {
	case got := <-waiting:
		t.Fatalf("an analysis ran out of turn: %v", got)
	case <-q.slots:
		owner.expect(<-waiting, 200, `"best":"stand"`)
	}
	if leave(); q.places.total != 0 || len(q.places.held) != 0 {
		t.Errorf("places are still held: %v", q.places.held)
	}
}

func TestALongSimulationGivesWay(t *testing.T) {
	s := serve(t)
	s.server.queues[study].slots = make(chan struct{}, 1)
	reply, err := http.Post(s.url+"/api/v1/blackjack/sim", "", strings.NewReader(`{"rules":"pocket","rounds":2e9,"others":6}`))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = reply.Body.Close() }()
	s.expect(s.call("POST /api/v1/blackjack/advise", `{"cards":"T,3","up":6}`), 200, `"best":"stand"`)
	s.expect(s.call("POST /api/v1/blackjack/sim", `{"rules":"pocket","rounds":1000}`), 200, `"done":true`)
	if line, err := bufio.NewReader(reply.Body).ReadString('\n'); err != nil || strings.Contains(line, `"done":true`) {
		t.Errorf("the long one stopped: %s, %v", line, err)
	}
}
