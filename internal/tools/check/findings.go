package check

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"drl/api"
	"drl/engine/text"
	"drl/internal/source"
	"drl/internal/tools/lint"
	"drl/lua"
)

// observation is a finding as one game gives it.
type observation struct {
	Finding
	raised bool   // it is a script's error
	hook   string // in which it was raised
	reason error  // the fault's Cause

	// These are set for what is wrong with a map, whose line is found later.
	flaw            *flaw
	level           *target
	certainIfAlways bool
}

// causeKey is the same for all observations of one cause.
type causeKey struct {
	code  string
	at    lua.Position
	level *target
	// A flaw's severity and doubt tell one cause from another; an error's do not.
	severity Severity
	doubtful bool
}

func (o *observation) key() causeKey {
	if o.flaw != nil {
		return causeKey{code: o.Code, level: o.level, severity: o.Severity, doubtful: o.flaw.doubtful}
	} else if o.Code == "unwinnable" { // what stands in the way may differ from seed to seed
		return causeKey{code: o.Code, level: o.level}
	}
	return causeKey{code: o.Code, at: o.position(), level: o.level}
}

func (f *Finding) position() lua.Position { return lua.Position{File: f.File, Line: f.Line} }

// cause is the first observation of something, and where else it has shown.
type cause struct {
	observation
	trial     trial
	seeds     map[uint64]bool
	numbers   uint64 // a bit for each stock difficulty
	levels    map[*target]bool
	dismissed bool
}

// observed returns an observation that is no more than its finding.
func observed(severity Severity, code string, at lua.Position, format string, args ...any) observation {
	return observation{Finding: Finding{Severity: severity, Code: code, File: at.File, Line: at.Line, Message: fmt.Sprintf(format, args...)}}
}

func fromFault(fault *api.Fault, severity Severity) observation {
	o := observation{
		Finding: Finding{Severity: severity, Code: fault.Code, File: fault.File, Line: fault.Line, Column: fault.Column, Message: fault.Message},
		hook:    fault.Hook, reason: fault.Cause,
	}
	for i := 1; i < len(fault.Traceback) && len(o.Callers) < 4; i++ {
		if frame := fault.Traceback[i]; !frame.Library && frame.Position != fault.Position {
			o.Callers = append(o.Callers, frame.Position.String())
		}
	}
	return o
}

// compare puts the gravest first, and then the game that is simplest to look at.
func (a *cause) compare(b *cause) int {
	rank := func(c *cause) []int {
		if c.trial.target == nil {
			return nil
		}
		played := 0
		if c.trial.searched {
			played = 1
		}
		return []int{played, c.trial.target.index, slices.Index(c.trial.target.difficulties, c.trial.difficulty), c.trial.difficulty.number}
	}
	return cmp.Or(cmp.Compare(a.Severity, b.Severity), slices.Compare(rank(a), rank(b)), cmp.Compare(a.trial.seed, b.trial.seed),
		cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message))
}

// absorb makes one cause of two.
func (a *cause) absorb(b *cause) {
	if b.compare(a) < 0 {
		a.observation, a.trial = b.observation, b.trial
	}
	a.numbers |= b.numbers
	maps.Copy(a.seeds, b.seeds)
	maps.Copy(a.levels, b.levels)
}

// confirm adds to what reading has found the games that have met it.
func (a *cause) confirm(run *cause) {
	if a.trial.target == nil {
		a.trial, a.Route = run.trial, run.Route
	}
	if a.Severity == Warning && run.Severity == Error {
		a.Severity, a.Message = Error, run.Message
	}
	maps.Copy(a.seeds, run.seeds)
	maps.Copy(a.levels, run.levels)
}

func (c *checker) record(t trial, o observation) {
	seen := &cause{observation: o, trial: t, seeds: map[uint64]bool{}, levels: map[*target]bool{}}
	if t.target != nil {
		seen.seeds[t.seed], seen.levels[t.target], seen.numbers = true, true, 1<<t.difficulty.number
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	if known := c.causes[o.key()]; known != nil {
		known.absorb(seen)
	} else {
		c.causes[o.key()] = seen
	}
}

// merged returns the causes of all three passes, each once, by file and line.
func (c *checker) merged() (all []*cause) {
	for _, next := range slices.SortedFunc(maps.Values(c.causes), (*cause).compare) {
		i := slices.IndexFunc(all, func(o *cause) bool {
			return o.Code == next.Code && o.position() == next.position() && o.level == next.level
		})
		if i >= 0 {
			all[i].absorb(next)
		} else {
			all = append(all, next)
		}
	}
	var read []*cause
	taken := map[*cause]bool{}
	for _, exact := range []bool{true, false} {
		for i, f := range c.program.Findings {
			if exact {
				read = append(read, fromLint(f))
			}
			for _, run := range all {
				if !taken[run] && isSameMistake(f, run, exact) {
					read[i].confirm(run)
					taken[run] = true
				}
			}
		}
	}
	all = append(slices.DeleteFunc(all, func(run *cause) bool { return taken[run] }), read...)
	slices.SortStableFunc(all, func(a, b *cause) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return all
}

func fromLint(f lint.Finding) *cause {
	o := observation{Finding: Finding{Severity: Warning, Code: f.Code, File: f.File, Line: f.Line, Column: f.Column, End: f.End, Fix: f.Fix, Message: f.Message}}
	if f.Certain {
		o.Severity = Error
	}
	return &cause{observation: o, seeds: map[uint64]bool{}, levels: map[*target]bool{}}
}

// symptoms lists the other codes under which a run may meet what reading finds.
var symptoms = map[string][]string{
	"unknown-method":   {"unknown-property", "script-error"},
	"unknown-property": {"script-error"},
	"unknown-id":       {"script-error"},
	"unknown-being":    {"script-error"},
	"unknown-item":     {"script-error"},
	"unknown-cell":     {"script-error"},
	"old-name":         {"script-error", "unknown-global"},
	"argument-count":   {"bad-argument", "script-error"},
	"colon-for-dot":    {"bad-argument", "script-error"},
	"dot-for-colon":    {"bad-argument", "script-error"},
	"bad-argument":     {"script-error"},
}

// isSameMistake compares lines exactly, or else allows for a call or a map of several lines.
func isSameMistake(f lint.Finding, run *cause, exact bool) bool {
	if exact && run.Line != f.Line || run.File != f.File || run.flaw != nil {
		return false
	}
	if !exact && run.Code == f.Code && errors.Is(run.reason, source.UnknownName(f.Literal)) {
		return true // the run blames the call that read a table, and reading the table itself
	}
	return f.From <= run.Line && run.Line <= f.To && (run.Code == f.Code || slices.Contains(symptoms[f.Code], run.Code))
}

var silencer = text.Pattern(`--.*\bcheck:\s*ignore\b([\w\s,-]*)`)

// silenced reports whether a line has the comment "check: ignore", with that code or with none.
func (c *checker) silenced(at lua.Position, code string) bool {
	match := silencer().FindStringSubmatch(c.program.Line(at))
	if match == nil {
		return false
	}
	named := slices.DeleteFunc(strings.Fields(strings.ReplaceAll(match[1], ",", " ")), func(word string) bool {
		return !slices.Contains(Codes, word)
	})
	return len(named) == 0 || slices.Contains(named, code)
}

// Codes lists the kinds of finding. They do not change from release to release.
var Codes = strings.Fields(`
	unreadable syntax unknown-file unknown-global unknown-method unknown-property read-only old-name unsupported other-game
	unknown-hook unknown-field missing-field bad-field duplicate-id
	unknown-cell unknown-being unknown-item unknown-id unknown-state unknown-arrival
	timeless-state wrong-flag parameter-order never-equal odd-value odd-area lost-at
	dot-for-colon colon-for-dot argument-count bad-argument ignored-argument ragged-map unmapped-character
	script-error off-map clipped-area gone-object away-object not-started not-now nothing-to-roll no-floor over-limit
	unfilled no-start arrival-in-wall start-in-wall start-on-hazard border-hole not-placed
	no-exit sealed-exit obstructed-exit unwinnable dead-end exit-never-opens sealed-item sealed-monster never-generated
	never-fits unknown-tag bad-map-file
	bad-json bad-spawnset leftover-spawns unknown-extension off-the-grid off-the-floor unused-file bad-picture unknown-biome
	bad-xml low-id bad-gvf bad-expression
	over-budget near-budget slow-tick engine-bug`)
