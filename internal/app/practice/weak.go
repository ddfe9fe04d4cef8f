package practice

import "context"

const (
	// recent is how many of the latest answers say where a person is weak.
	recent = 300
	// mostDecisions is the most that the play at one spot counts for, so that practice can outweigh a long history.
	mostDecisions = 10
)

// weakSpots is, by spot, the share of decisions and recent answers that were wrong. Each spot
// starts with one right answer, so that one slip counts for less than a habit.
func (p Practice) weakSpots(ctx context.Context) (map[string]float64, error) {
	spots, err := p.profile.Spots(ctx, p.kind)
	if err != nil {
		return nil, err
	}
	answers, err := p.profile.LatestAnswers(ctx, p.kind, recent)
	wrong, all := map[string]float64{}, map[string]float64{}
	for _, s := range spots {
		weight := float64(min(s.Decisions, mostDecisions))
		all[s.Spot] += weight
		if s.Mistakes > 0 {
			wrong[s.Spot] += weight * float64(s.Mistakes) / float64(s.Decisions)
		}
	}
	for _, a := range answers {
		if all[a.Spot]++; !a.Correct {
			wrong[a.Spot]++
		}
	}
	for spot := range wrong {
		wrong[spot] /= all[spot] + 1
	}
	return wrong, err
}
