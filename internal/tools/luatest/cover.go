package luatest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"drl"
	"drl/api"
	"drl/engine/text"
	"drl/lua"
)

// Coverage notes which lines and hooks of the content the tests run.
type Coverage struct {
	files []api.File

	lock  sync.Mutex
	lines map[lua.Position]int
	calls map[lua.Position]int    // by where the function is written
	hooks map[lua.Position]string // their names
}

// NewCoverage covers the content's mods or, with none, the stock content.
func NewCoverage(content *drl.Content) *Coverage {
	c := &Coverage{lines: map[lua.Position]int{}, calls: map[lua.Position]int{}, hooks: map[lua.Position]string{}}
	for _, mod := range content.Mods() {
		c.files = append(c.files, mod.Files...)
	}
	if stock, _ := drl.Stock(); len(c.files) == 0 {
		c.files = stock.Files
	}
	return c
}

// watch follows one runtime, and returns the function that adds up what it ran.
func (c *Coverage) watch(r *api.Runtime) func() {
	lines, calls, trace := map[lua.Position]int{}, map[lua.Position]int{}, r.Trace
	r.VM().TraceLines(func(at lua.Position) { lines[at]++ })
	r.Trace = func(call api.HookCall) func() {
		calls[call.At]++
		return trace(call)
	}
	return func() {
		c.lock.Lock()
		defer c.lock.Unlock()
		for at, n := range lines {
			c.lines[at] += n
		}
		for at, n := range calls {
			c.calls[at] += n
		}
		c.noteHooks(r)
	}
}

func (c *Coverage) noteHooks(r *api.Runtime) {
	note := func(id string, owner *lua.Table) {
		for key, value := range lua.Pairs(owner) {
			name, _ := key.(lua.String)
			fn, isFunction := value.(*lua.Function)
			// The stock Lua calls OnFirstPickup, so no trace shows it.
			isHook := strings.HasPrefix(string(name), "On") && name != "OnFirstPickup" || name == "Create" || name == "canGenerate" ||
				name == "run"
			if full := id + "." + string(name); isFunction && isHook && !fn.IsG {
				c.hooks[lua.Defined(fn)] = min(cmp.Or(c.hooks[lua.Defined(fn)], full), full)
			}
		}
	}
	for _, registry := range []string{"levels", "beings", "items", "cells", "affects", "perks", "ais", "chal"} {
		for _, proto := range r.Prototypes(registry) {
			note(proto.Text("id"), proto.Table)
		}
	}
	module := r.Ledger().Setup.Module
	if hooks, running := r.VM().Globals().RawGetString(module).(*lua.Table); running {
		note(module, hooks)
	}
}

// FileCoverage is what the tests ran of one file.
type FileCoverage struct {
	File  string  `json:"file"`
	Lines []Count `json:"lines"`
	Hooks []Count `json:"hooks"`
}

// Count is how often a line, or the hook that begins on it, was run.
type Count struct {
	Line int    `json:"line"`
	Name string `json:"name,omitempty"`
	Runs int    `json:"runs"`
}

// Files returns the coverage of each file; none for a nil Coverage.
func (c *Coverage) Files() (files []FileCoverage) {
	if c == nil {
		return nil
	}
	hooks := slices.SortedFunc(maps.Keys(c.hooks), func(a, b lua.Position) int { return a.Line - b.Line })
	for _, file := range c.files {
		covered := FileCoverage{File: text.Line(file.Name), Lines: []Count{}, Hooks: []Count{}}
		chunk, err := lua.Compile(file.Name, file.Source, file.Library)
		if err != nil {
			continue // nothing requires it, or a test has failed on it
		}
		for _, line := range chunk.Lines() {
			covered.Lines = append(covered.Lines, Count{Line: line, Runs: c.lines[lua.Position{File: file.Name, Line: line}]})
		}
		for _, at := range hooks {
			if at.File == file.Name {
				covered.Hooks = append(covered.Hooks, Count{at.Line, text.Line(c.hooks[at]), c.calls[at]})
			}
		}
		files = append(files, covered)
	}
	return files
}

func ran(counts []Count) (n int) {
	for _, count := range counts {
		n += min(count.Runs, 1)
	}
	return n
}

// String gives the totals, and then the lines and hooks that no test ran.
func (f FileCoverage) String() string {
	var report strings.Builder
	fmt.Fprintf(&report, "cover %s: %d of %d lines, %d of %d hooks\n", f.File, ran(f.Lines), len(f.Lines), ran(f.Hooks), len(f.Hooks))
	var gaps []string
	for i := 0; i < len(f.Lines); i++ {
		from := i
		for f.Lines[from].Runs == 0 && i+1 < len(f.Lines) && f.Lines[i+1].Runs == 0 {
			i++
		}
		if i > from {
			gaps = append(gaps, fmt.Sprintf("%d-%d", f.Lines[from].Line, f.Lines[i].Line))
		} else if f.Lines[i].Runs == 0 {
			gaps = append(gaps, fmt.Sprint(f.Lines[i].Line))
		}
	}
	if len(gaps) > 0 {
		fmt.Fprintf(&report, "  lines not run: %s\n", strings.Join(gaps, ", "))
	}
	for _, hook := range f.Hooks {
		if hook.Runs == 0 {
			fmt.Fprintf(&report, "  %s:%d: %s was not run\n", f.File, hook.Line, hook.Name)
		}
	}
	return report.String()
}

// LCOV returns the coverage as an LCOV trace file, with hooks for its functions.
func LCOV(files []FileCoverage) []byte {
	var trace []byte
	for _, f := range files {
		trace = fmt.Appendf(trace, "TN:\nSF:%s\n", f.File)
		for _, hook := range f.Hooks {
			trace = fmt.Appendf(trace, "FN:%d,%s\nFNDA:%d,%[2]s\n", hook.Line, hook.Name, hook.Runs)
		}
		trace = fmt.Appendf(trace, "FNF:%d\nFNH:%d\n", len(f.Hooks), ran(f.Hooks))
		for _, line := range f.Lines {
			trace = fmt.Appendf(trace, "DA:%d,%d\n", line.Line, line.Runs)
		}
		trace = fmt.Appendf(trace, "LF:%d\nLH:%d\nend_of_record\n", len(f.Lines), ran(f.Lines))
	}
	return trace
}
