package check

import (
	"drl/api"
	"drl/engine/text"
)

// noteData keeps the faults that lie in data files as findings, each on its own, and returns the others.
func (c *checker) noteData(mods []api.Mod, faults []*api.Fault) (others []*api.Fault) {
	isData := map[string]bool{}
	for _, mod := range mods {
		for _, f := range mod.Data {
			isData[f.Name] = true
		}
	}
	for _, fault := range faults {
		if isData[fault.File] {
			c.inData = append(c.inData, findingOf(fault))
		} else {
			others = append(others, fault)
		}
	}
	return others
}

// findingOf returns the finding for a fault that no game has a part in.
func findingOf(fault *api.Fault) Finding {
	f := Finding{
		Severity: Error, Code: fault.Code, File: text.Line(fault.File), Line: fault.Line, Column: fault.Column,
		Message: text.Line(fault.Message),
	}
	if fault.Warning {
		f.Severity = Warning
	}
	if fault.Binary {
		f.Offset = &fault.Offset
	}
	return f
}
