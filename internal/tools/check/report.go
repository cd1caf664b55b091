package check

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"drl/api"
	"drl/engine/text"
	"drl/internal/tools/lint"
	"drl/internal/tools/solve"
)

// Severity says whether a finding is a certain fault or a doubt.
type Severity string

// The severities, which sort with the graver first.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Report is the result of a check. As JSON, fields may be added to it but not changed.
type Report struct {
	Levels   []Level   `json:"levels"`
	Findings []Finding `json:"findings"`
	// Interrupted is set if it holds only what was known when the check was stopped.
	Interrupted bool `json:"interrupted,omitempty"`
	// Program is the scripts as they were read, and Loads is set if they have no error at loading.
	Program *lint.Program `json:"-"`
	Loads   bool          `json:"-"`
}

// Level is how one level has fared.
type Level struct {
	ID     string `json:"id"`
	OK     bool   `json:"ok"` // it has no error
	Builds int    `json:"builds"`
	Plays  int    `json:"plays"` // games that have been searched
	// Solved counts the builds that are known to have a route, and Settled those of which all is known.
	Solved  int `json:"solved"`
	Settled int `json:"settled"`
	Refused int `json:"-"` // games that its canGenerate has kept it out of

	episode bool // it stands for a module's generated floors, and the way through all its levels
}

// Finding is one cause. Its texts are safe to print.
type Finding struct {
	Severity Severity `json:"severity"`
	Code     string   `json:"code"`
	File     string   `json:"file"`
	Line     int      `json:"line"`
	// Column and End are the characters of the line that it is about, from 1 and without End, where they are known.
	Column int `json:"column,omitempty"`
	End    int `json:"end_column,omitempty"`
	// Fix is what was likely meant in their place.
	Fix    string `json:"fix,omitempty"`
	Offset *int   `json:"offset,omitempty"` // in a binary file, which has no line
	Level  string `json:"level,omitempty"`
	// Seed, Difficulty and Depth give the first game that met it, if any did.
	Seed          *uint64 `json:"seed,omitempty"`
	Difficulty    int     `json:"difficulty,omitempty"`
	ModDifficulty string  `json:"mod_difficulty,omitempty"`
	Depth         int     `json:"depth,omitempty"` // of an episode's generated floor
	Seeds         int     `json:"seeds,omitempty"` // how many it has shown on
	// Difficulties lists those that a verdict of the search has shown on, unless that is all that were tried.
	Difficulties []int  `json:"difficulties,omitempty"`
	Message      string `json:"message"`
	// Command shows it; the caller fills it in.
	Command string   `json:"command,omitempty"`
	Callers []string `json:"callers,omitempty"`
	Map     []string `json:"map,omitempty"`
	// Route leads to it, if the search has found it.
	Route solve.Route `json:"route,omitempty"`

	// Source is the text of the line.
	Source string `json:"-"`
	// Module is the id of the module that the game was of, or "".
	Module string `json:"-"`
	// Built is set if building the level is enough to see it.
	Built bool `json:"-"`
	// Searched is set for a verdict of the search, DeadEnd is its number there, and Picture has the route beside the map.
	Searched bool     `json:"-"`
	DeadEnd  int      `json:"-"`
	Picture  []string `json:"-"`
}

// Unread is the report on sources that cannot be read, for the reason that a fault gives.
func Unread(fault *api.Fault) *Report {
	return &Report{Levels: []Level{}, Findings: []Finding{findingOf(fault)}}
}

func (c *checker) report() *Report {
	r, failed := &Report{Levels: []Level{}, Findings: []Finding{}, Interrupted: c.ctx.Err() != nil}, map[string]bool{}
	r.Program, r.Loads = c.program, !c.partial
	for _, cause := range c.merged() {
		f, t := cause.Finding, cause.trial
		f.Level = c.program.LevelAt(f.position())
		if t.target != nil {
			f.Level, f.Seed, f.Difficulty, f.Depth, f.Seeds = t.target.ID, &t.seed, t.difficulty.number, t.depth(), len(cause.seeds)
			f.ModDifficulty, f.Module = t.difficulty.mod, t.target.module.ID
			if f.Searched {
				f.Difficulties = cause.someDifficulties()
			}
			f.Built = !t.searched && !t.tours() && (cause.flaw != nil || isBuilder(cause.hook) || f.Code == "unfilled" || f.Code == "never-fits")
		}
		if f.Severity == Warning && c.silenced(f.position(), f.Code) ||
			c.Level != "" && t.target == nil && f.Level != "" && f.Level != c.Level {
			continue
		}
		if f.Severity == Error {
			failed[f.Level] = true
			for level := range cause.levels {
				failed[level.ID] = true
			}
		}
		f.Source = strings.TrimSpace(text.Line(c.program.Line(f.position())))
		f.File, f.Level, f.Message = text.Line(f.File), text.Line(f.Level), text.Line(f.Message)
		r.Findings = append(r.Findings, f)
	}
	for _, f := range c.inData {
		r.Findings, failed[""] = append(r.Findings, f), failed[""] || f.Severity == Error
	}
	for _, t := range c.targets {
		// An error outside any level may strike them all.
		level := t.Level
		level.ID, level.OK = text.Line(t.ID), !failed[t.ID] && !failed[""] && len(t.difficulties) > 0
		level.episode = t.isEpisode()
		r.Levels = append(r.Levels, level)
	}
	return r
}

func (a *cause) someDifficulties() (numbers []int) {
	all := true
	for _, d := range a.trial.target.difficulties {
		if a.numbers&(1<<d.number) == 0 {
			all = false
		} else if !slices.Contains(numbers, d.number) {
			numbers = append(numbers, d.number)
		}
	}
	if all {
		return nil
	}
	return numbers
}

// Count returns how many findings have that severity.
func (r *Report) Count(severity Severity) int {
	count := 0
	for _, f := range r.Findings {
		if f.Severity == severity {
			count++
		}
	}
	return count
}

// WriteJSON writes the report as one line.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

// WriteText writes each finding, and a line that sums up.
func (r *Report) WriteText(w io.Writer) error {
	var b strings.Builder
	for _, f := range r.Findings {
		f.describe(&b)
	}
	builds, plays, solved, settled := 0, 0, 0, 0
	for _, level := range r.Levels {
		builds, plays, solved, settled = builds+level.Builds, plays+level.Plays, solved+level.Solved, settled+level.Settled
	}
	if builds > 0 {
		fmt.Fprintf(&b, "The search settled %d of %s, and has a route for %d.\n", settled, text.Count(builds, "build"), solved)
	}
	if settled < builds && !r.Interrupted {
		b.WriteString("It says nothing of the others; --states gives it more time.\n")
	}
	verdict := "no findings"
	if len(r.Findings) > 0 {
		verdict = text.Count(r.Count(Error), "error") + ", " + text.Count(r.Count(Warning), "warning")
	}
	if r.Interrupted {
		verdict += " so far"
	}
	fmt.Fprintf(&b, "%s, %s, %s played: %s\n", r.subjects(), text.Count(builds, "build"), text.Count(plays, "game"), verdict)
	_, err := io.WriteString(w, b.String())
	return err
}

// subjects counts the levels, and apart from them any episodes.
func (r *Report) subjects() string {
	levels := len(slices.DeleteFunc(slices.Clone(r.Levels), func(l Level) bool { return l.episode }))
	if levels == len(r.Levels) {
		return text.Count(levels, "level")
	}
	return text.Count(levels, "level") + ", " + text.Count(len(r.Levels)-levels, "episode")
}

var legend = []struct{ mark, meaning string }{
	{"X", "the fault"}, {"x", "sealed for good"}, {"?", "a script may open it"}, {":", "behind a destructible wall"},
	{"~", "behind a hazard"},
}

func (f *Finding) describe(b *strings.Builder) {
	place := cmp.Or(f.File, "drl")
	if f.Line > 0 {
		place += ":" + strconv.Itoa(f.Line)
	} else if f.Offset != nil {
		place += ": offset " + strconv.Itoa(*f.Offset)
	}
	fmt.Fprintf(b, "%s: %s: %s [%s]\n", place, f.Severity, f.Message, f.Code)
	if f.Source != "" {
		fmt.Fprintf(b, "%6d | %.200s\n", f.Line, f.Source)
	}
	for _, caller := range f.Callers {
		fmt.Fprintf(b, "  called from %s\n", text.Line(caller))
	}
	for _, line := range f.illustration() {
		fmt.Fprintln(b, strings.TrimRight("  "+line, " "))
	}
	if f.Seed != nil {
		games := text.Count(f.Seeds, "seed")
		for i, number := range f.Difficulties {
			games += []string{" of difficulty ", ", "}[min(i, 1)] + strconv.Itoa(number)
		}
		fmt.Fprintf(b, "  on %s; see it with: %s\n", games, f.Command)
	}
}

func (f *Finding) illustration() []string {
	if f.Searched {
		return f.Picture
	} else if len(f.Route) > 0 {
		return []string{"after: " + f.Route.String()}
	}
	var meanings []string
	for _, l := range legend {
		if strings.Contains(strings.Join(f.Map, ""), l.mark) {
			meanings = append(meanings, l.mark+" "+l.meaning)
		}
	}
	if len(meanings) == 0 {
		return f.Map
	}
	return append(slices.Clip(f.Map), strings.Join(meanings, "   "))
}
