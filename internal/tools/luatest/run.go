// Package luatest runs Lua tests, each in a game of its own, and reports on
// them. It knows no command line or terminal.
package luatest

import (
	"context"
	"regexp"
	"runtime"
	"slices"
	"time"

	"drl"
	"drl/api"
	"drl/engine/text"
	"drl/internal/tools/parallel"
	"drl/lua"
)

// Options say which tests run, and how.
type Options struct {
	// Only, if set, picks tests by name.
	Only *regexp.Regexp
	// Cover, if set, notes what the tests run.
	Cover *Coverage

	outputRoom int // of each test
}

// Result is how one test went. Its text is safe to print.
type Result struct {
	Name    string   `json:"name"`
	File    string   `json:"file"`
	Line    int      `json:"line"`
	OK      bool     `json:"ok"`
	Seconds float64  `json:"seconds"`
	Output  []string `json:"output,omitempty"` // what scripts printed
	Failure *Failure `json:"failure,omitempty"`
}

// Failure is why a test failed, and how its game stood.
type Failure struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Detail  string `json:"detail"` // the diagnostic, with the source line and the traceback

	// These are set if the game had started.
	Level      string   `json:"level,omitempty"`
	Seed       uint64   `json:"seed,omitempty"`
	Difficulty int      `json:"difficulty,omitempty"`
	Tick       int      `json:"tick,omitempty"`
	Messages   []string `json:"messages,omitempty"`
	Map        []string `json:"map,omitempty"`
}

// Run runs the tests of the files, on all cores, and returns their results in
// the order of their definition. A file that does not load is a failed test.
// If the context ends, the results are those of the tests before the first that it cut short.
func Run(ctx context.Context, content *drl.Content, files []api.File, options Options) []Result {
	var jobs []func() Result
	options.outputRoom = min(mostOutputOfTest, mostOutputOfRun/max(len(files), 1))
	for _, file := range files {
		h, fault := load(ctx, content, file, options)
		if fault != nil {
			jobs = append(jobs, func() Result { return h.result(file.Name, lua.Position{File: file.Name, Line: 1}, fault) })
			continue
		}
		for i, test := range h.tests {
			if options.Only == nil || options.Only.MatchString(test.name) {
				jobs = append(jobs, func() Result { return runOne(ctx, content, file, i, options) })
			}
		}
	}
	options.outputRoom = min(mostOutputOfTest, mostOutputOfRun/max(len(jobs), 1))
	return slices.Collect(parallel.Map(ctx, runtime.GOMAXPROCS(0), slices.Values(jobs), func(_ context.Context, job func() Result) Result {
		start := time.Now()
		result := job()
		result.Seconds = time.Since(start).Round(time.Millisecond).Seconds()
		return result
	}))
}

// load runs the content and then a test file in a new runtime.
func load(ctx context.Context, content *drl.Content, file api.File, options Options) (*harness, *api.Fault) {
	h := &harness{ctx: ctx, content: content, output: output{room: options.outputRoom}}
	game, err := content.Reload(func(r *api.Runtime) {
		r.VM().Print, r.Trace = h.output.print, h.trace
		if options.Cover != nil {
			h.covered = options.Cover.watch(r)
		}
	})
	h.game, game.Prompter, game.Observer = game, h, h.observe
	game.Rules().Observer = h.observe
	game.InterruptIf(func() bool { return ctx.Err() != nil })
	if fault := firstFault(err); fault != nil {
		return h, fault
	}
	h.tester = game.Scripts().Attach(h, file)
	if _, err := game.Scripts().Run(file); err != nil {
		return h, game.Scripts().Fault(err)
	}
	return h, nil
}

func runOne(ctx context.Context, content *drl.Content, file api.File, index int, options Options) Result {
	h, fault := load(ctx, content, file, options)
	if fault == nil && index >= len(h.tests) {
		fault = &api.Fault{Code: "test", ScriptError: lua.Error{Message: "the file defined fewer tests when it was loaded again"}}
	}
	if fault != nil { // only a guard makes one load differ from another
		return h.result(file.Name, lua.Position{File: file.Name, Line: 1}, fault)
	}
	test, scripts := h.tests[index], h.game.Scripts()
	_, err := scripts.VM().Call(test.body, lua.BuildBudget, h.tester)
	h.note(firstFault(h.game.TakeFaults()))
	// A hook's fault comes first: the test's own failure is likely its result.
	if h.fault == nil && err != nil {
		h.fault = scripts.Fault(err)
	}
	return h.result(test.name, lua.Defined(test.body), h.fault)
}

const shownMessages = 8

func (h *harness) result(name string, at lua.Position, fault *api.Fault) Result {
	if h.covered != nil {
		h.covered()
	}
	result := Result{Name: text.Line(name), File: text.Line(at.File), Line: at.Line, OK: fault == nil, Output: h.output.lines()}
	if fault == nil {
		return result
	}
	if fault.Line == 0 {
		fault.Position = at
	}
	f := &Failure{File: text.Line(fault.File), Line: fault.Line, Message: text.Line(fault.Message), Detail: fault.Explain()}
	if rules := h.game.Rules(); rules.Level.ID != "" {
		f.Level, f.Seed, f.Difficulty, f.Tick = text.Line(h.game.LevelID()), rules.Seed, rules.Difficulty.Number, rules.Time
		f.Messages, f.Map = slices.Clone(h.messages[max(len(h.messages)-shownMessages, 0):]), h.game.Overview()
	}
	if h.illustration != nil && fault.Code == "test" {
		f.Map = h.illustration
	}
	result.Failure = f
	return result
}
