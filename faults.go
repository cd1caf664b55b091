package drl

import (
	"slices"
	"strings"

	"drl/api"
)

// Fault is one mistake in a script.
type Fault = api.Fault

// Faults is the error of a call in which scripts went wrong.
type Faults []*api.Fault

// Error returns a line "file:line: error: cause" for each fault.
func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}

// add keeps one fault of each place and cause, and a hundred at most.
func (f *Faults) add(fault *api.Fault) {
	if len(*f) < 100 &&
		!slices.ContainsFunc(*f, func(o *api.Fault) bool { return o.Position == fault.Position && o.Message == fault.Message }) {
		*f = append(*f, fault)
	}
}

func (f Faults) err() error {
	if len(f) == 0 {
		return nil
	}
	return f
}

// TakeFaults returns, and forgets, the faults that no call has returned yet:
// those of hooks that the caller has set off through [Game.Rules].
func (g *Game) TakeFaults() Faults {
	faults := g.faults
	g.faults = nil
	return faults
}
