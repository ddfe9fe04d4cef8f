package load

import (
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/store"
)

func TestMain(m *testing.M) {
	ServeIfChild()
	m.Run()
}

func TestNoAcknowledgedActionIsLostToAKill(t *testing.T) {
	t.Parallel()
	if err := Crash(t.Context(), 3, io.Discard); err != nil {
		t.Error(err)
	}
}

func TestTheCrashChecksNoticeALostMoveAndALostRound(t *testing.T) {
	t.Parallel()
	err := withServer(func(s *server) error {
		seats, err := sit(t.Context(), s, "alone", map[string]string{"game": "blackjack", "stack": "T,9,T,9"}, 1)
		p := &party{seats: seats}
		defer p.hangUp()
		if err := errors.Join(err, p.move(t.Context()), p.move(t.Context()), checkParties(t.Context(), s, []*party{p})); err != nil {
			return err
		}
		seats[0].state.Decision++ // as if one more had been acknowledged
		if err := p.resume(t.Context()); err == nil || !strings.Contains(err.Error(), "came back to") {
			t.Errorf("a lost move gave %v", err)
		}
		stored, err := store.Open(s.folder)
		if err != nil {
			return err
		}
		profile, err := stored.Profile(t.Context(), seats[0].profile)
		err = errors.Join(err, profile.Delete(seats[0].state.GameID))
		if err := p.checkStored(t.Context(), stored); err == nil || !strings.Contains(err.Error(), "0 rounds are stored") {
			t.Errorf("a lost round gave %v", err)
		}
		return errors.Join(err, stored.Close())
	})
	if err != nil {
		t.Error(err)
	}
}

func TestASmallCrowdPlaysWithoutErrors(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	err := Hold(t.Context(), Plan{Blackjack: 3, Riichi: 1, Every: 20 * time.Millisecond, For: 500 * time.Millisecond, Coach: true}, &out)
	if err != nil && !errors.Is(err, ErrMissed) { // Speed is no test's business.
		t.Fatal(err)
	}
	if figures := strings.Fields(strings.TrimPrefix(out.String(), stageHeading)); figures[0] != "4" || figures[5] != "0" {
		t.Errorf("the report is\n%s", &out)
	}
}

func TestARunPastALimitIsRefused(t *testing.T) {
	for _, plan := range []Plan{
		{Every: time.Second, For: time.Second},
		{Blackjack: MostTables, Riichi: 1, Every: time.Second, For: time.Second},
		{Blackjack: 2, Riichi: -1, Every: time.Second, For: time.Second},
		{Blackjack: 1, Every: ShortestPause - 1, For: time.Second},
		{Blackjack: 1, Every: time.Second, For: LongestStage + 1},
	} {
		if plan.check() == nil {
			t.Errorf("%+v was taken", plan)
		}
	}
	if Crash(t.Context(), MostKills+1, io.Discard) == nil {
		t.Error("too many kills were taken")
	}
}

func TestPercentilesAreWaitsThatHappened(t *testing.T) {
	var s stage
	for wait := range time.Duration(200) {
		s.waits = append(s.waits, wait+1)
	}
	if got := [...]time.Duration{s.percentile(50), s.percentile(99), s.percentile(100)}; got != [...]time.Duration{100, 198, 200} {
		t.Errorf("got %v", got)
	}
}
