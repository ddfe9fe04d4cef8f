package load

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"
)

// patience is how long an answer or an event may take before it counts as an error.
const patience = 30 * time.Second

// seat is one person's browser: a connection for requests, and a socket. One goroutine uses it.
type seat struct {
	server  *server
	client  *http.Client
	profile string
	path    string // of its table
	token   string
	state   state // as last answered
	socket  *socket
}

// state is the part of a seat's state that depends on neither the time nor who is connected.
type state struct {
	Seat     int               `json:"seat"`
	Seq      int               `json:"seq"`
	Decision int               `json:"decision"`
	Actions  []json.RawMessage `json:"actions"`
	View     json.RawMessage   `json:"view"`
	Over     bool              `json:"over"`
	GameID   string            `json:"game_id"`
	Room     struct {
		Game   string `json:"game"`
		Games  int    `json:"games"`
		Places []struct {
			Name    string `json:"name"`
			Bot     bool   `json:"bot"`
			Rematch bool   `json:"rematch"`
		} `json:"places"`
		Unsaved bool `json:"unsaved"`
	} `json:"room"`
}

// refusal is an answer with an error status.
type refusal struct {
	status int
	body   string
}

func (r refusal) Error() string { return fmt.Sprintf("status %d: %s", r.status, r.body) }

// sit opens a table, seats so many people with a profile each, connects them and starts the game.
func sit(ctx context.Context, s *server, name string, setup map[string]string, people int) (seats []*seat, err error) {
	for i := range people {
		// This transport knows no proxy, and the client follows no redirect.
		client := &http.Client{Transport: &http.Transport{}, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
		seats = append(seats, &seat{server: s, client: client, profile: fmt.Sprint(name, " ", i)})
	}
	var opened struct{ ID string }
	err = seats[0].call(ctx, http.MethodPost, "/tables", setup, &opened)
	for i := 0; i < people && err == nil; i++ {
		err = seats[i].join(ctx, opened.ID)
	}
	if err == nil {
		err = seats[0].post(ctx, move{route: "/start"})
	}
	return seats, err
}

func (s *seat) join(ctx context.Context, table string) error {
	var joined struct{ Token string }
	s.path = "/tables/" + table
	if err := s.call(ctx, http.MethodPost, "/join", map[string]string{"name": s.profile}, &joined); err != nil {
		return err
	}
	s.token = joined.Token
	return s.listen(ctx)
}

// call asks for a route under the seat's table.
func (s *seat) call(ctx context.Context, method, route string, body, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var sent []byte
	if body != nil {
		sent, _ = json.Marshal(body) // Bodies are text, numbers and actions that came as JSON.
	}
	request, err := http.NewRequestWithContext(ctx, method, s.server.api()+s.path+route, bytes.NewReader(sent))
	if err != nil {
		return err
	}
	request.Header.Set("Parlor-Profile", s.profile)
	if s.token != "" {
		request.Header.Set("Authorization", "Bearer "+s.token)
	}
	response, err := s.client.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }() // It has been read.
	text, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return refusal{response.StatusCode, string(bytes.TrimSpace(text))}
	case answer == nil:
		return nil
	}
	return json.Unmarshal(text, answer)
}

func (s *seat) post(ctx context.Context, m move) error {
	return s.update(ctx, http.MethodPost, m.route, m.body)
}

func (s *seat) refresh(ctx context.Context) error { return s.update(ctx, http.MethodGet, "", nil) }

// update changes the seat's state only for a whole answer.
func (s *seat) update(ctx context.Context, method, route string, body any) error {
	var next state
	if err := s.call(ctx, method, route, body, &next); err != nil {
		return err
	}
	s.state = next
	return nil
}

// hangUp closes both connections, and keeps the seat.
func (s *seat) hangUp() {
	s.client.CloseIdleConnections()
	if s.socket != nil {
		s.socket.close()
	}
}
