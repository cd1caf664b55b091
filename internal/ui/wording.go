package ui

import (
	"errors"
	"strings"

	"drl"
	"drl/engine/text"
	"drl/internal/store/save"
	"drl/internal/ui/view"
)

// quoted is a player's or a file's text as coded text.
func quoted(s string) string { return text.Escape(text.Line(s)) }

// describe words an error for a screen.
func describe(err error) string { return "@R" + text.Escape(err.Error()) + "@l" }

// describeFaults words an error of loading or building.
func describeFaults(err error) string {
	faults, fromScripts := errors.AsType[drl.Faults](err)
	if !fromScripts {
		return describe(err)
	}
	var reports []string
	for _, fault := range faults {
		reports = append(reports, view.Fault(fault, ""))
	}
	return strings.Join(reports, "\n\n")
}

func describeRecord(err error) string {
	if errors.Is(err, save.ErrCorrupt) || errors.Is(err, save.ErrOversized) {
		return describe(err) + "\n\nIt will be set aside, not lost, when there is something new to store."
	}
	return describe(err)
}
