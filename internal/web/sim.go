package web

import (
	"net/http"

	"github.com/parlor/parlor/internal/app"
)

const maxSimRounds = 2_000_000_000

// routeSim serves a simulation as one app.SimAnswer a line: the results so far, and last the one that is Done.
func (s *Server) routeSim() { s.handle(http.MethodPost, "/blackjack/sim", s.simulate) }

func (s *Server) simulate(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	query, err := readQuery(r)
	if err != nil {
		return err
	}
	return s.runLengthy(w, r, func(job lengthyJob) error {
		if err := job.wait(job.ctx); err != nil {
			return err
		}
		simulation, err := app.NewSim(query, maxSimRounds)
		if err != nil {
			return err
		}
		simulation.LimitWorkers(spareCores())
		job.send(simulation.Run(job.ctx, func(answer app.SimAnswer) { job.report(answer) }))
		return nil
	})
}
