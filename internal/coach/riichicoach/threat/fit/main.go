// Fit sets the threat model's weights from a folder of four-player records, in
// any format that package record reads, or measures the weights that are compiled in.
//
//	go run ./internal/coach/riichicoach/threat/fit FOLDER
//	go run ./internal/coach/riichicoach/threat/fit -report FOLDER
//
// The weights start from zero, so the same records always give the same file.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
)

func main() {
	measure := flag.Bool("report", false, "print calibration tables instead of fitting")
	output := flag.String("o", "internal/coach/riichicoach/threat/fitted.go", "the `file` of weights to rewrite")
	flag.Parse()
	if err := run(flag.Args(), *measure, *output); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

func run(folders []string, measure bool, output string) error {
	if len(folders) != 1 {
		return errors.New("give one folder of records")
	}
	games, err := readGames(folders[0], os.Stderr)
	if err != nil {
		return err
	}
	if measure {
		report(os.Stdout, games)
		return nil
	}
	source, err := write(fit(games), len(games))
	if err != nil {
		return err
	}
	return os.WriteFile(output, source, 0o644)
}
