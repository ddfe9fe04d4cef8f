package web

import (
	"encoding/json"
	"testing"

	"github.com/parlor/parlor/internal/app/review"
)

func TestAGameIsReviewedAndDeletedOnlyByItsProfile(t *testing.T) {
	s := serve(t)
	path, token := s.sit(`{"game": "blackjack", "stack": "T,6,K,9,5"}`)
	for _, move := range []string{`{"decision": 1, "action": {"type": "bet", "amount": 50}}`, `{"decision": 2, "action": {"type": "hit"}}`} {
		s.expect(s.call("POST "+path+"/act", move, "Authorization", "Bearer "+token), 200, "")
	}
	var listed review.History
	if err := json.Unmarshal([]byte(s.call("GET /api/v1/history/blackjack?wait=true", "").body), &listed); err != nil || len(listed.Games) != 1 {
		t.Fatalf("the history is %+v (%v)", listed, err)
	}
	if got := listed.Games[0]; got.Net != -1 || got.Mistakes != 1 || got.Cost < 1.5 {
		t.Errorf("busting 20 against a 6 is listed as %+v", got)
	}
	game := "/api/v1/games/" + listed.Games[0].ID
	s.expect(s.call("GET /api/v1/history/riichi", ""), 200, `"games":[]`)
	s.expect(s.call("GET /api/v1/history/blackjack", "", profileHeader, "other"), 200, `"games":[]`)
	for _, request := range []string{"GET " + game, "GET " + game + "/blackjack/1", "POST " + game + "/delete"} {
		s.expect(s.call(request, "", profileHeader, "other"), 404, "not_found")
	}
	for request, status := range map[string]int{
		"/api/v1/history/poker": 404, "/api/v1/history/blackjack?after=nothing": 404, "/api/v1/history/blackjack?wait=soon": 400,
		game + "/blackjack/2": 404, game + "/blackjack/0": 400, game + "/blackjack/first": 400, game + "/riichi/1": 404, game + "/delete": 405,
	} {
		s.expect(s.call("GET "+request, ""), status, `"error"`)
	}
	s.expect(s.call("GET "+game, ""), 200, `"grade":"blunder"`)
	s.expect(s.call("GET "+game+"/blackjack/1", ""), 200, `"played":"hit"`)
	s.expect(s.call("POST "+game+"/delete", ""), 200, "{}")
	s.expect(s.call("GET "+game, ""), 404, "not_found")
}
