package host

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"drl/lua"
)

// SourceLines returns the lines of the script of that name, or nil.
func (r *Runtime) SourceLines(file string) []string {
	for i := range r.Mods {
		for _, f := range r.Mods[i].Files {
			if f.Name == file {
				return lua.SourceLines(f.Source)
			}
		}
	}
	return nil
}

func (r *Runtime) sourceLine(at lua.Position) string {
	if lines := r.SourceLines(at.File); at.Line >= 1 && at.Line <= len(lines) {
		return strings.TrimSpace(lines[at.Line-1])
	}
	return ""
}

// Locate finds where the running call's file says something, as a mistake in a
// long table or map is on another line than the call that trips over it. It
// looks at the call's line, then down if the call goes on there, then up, then down.
func (c *Call) Locate(matches func(line string) bool) lua.Position {
	at := cmp.Or(c.Checking, c.VM.Where())
	c.VM.Spend(10 * len(c.SourceLines(at.File)))
	return c.LocateFrom(at, matches)
}

// LocateFrom is [Call.Locate] for a call at a given place. It returns no place if no line matches.
func (r *Runtime) LocateFrom(at lua.Position, matches func(line string) bool) lua.Position {
	lines := r.SourceLines(at.File)
	call, above := min(max(at.Line-1, 0), len(lines)), -1
	for i, line := range lines[:call] {
		if matches(line) {
			above = i
		}
	}
	below := slices.IndexFunc(lines[call:], matches)
	if below == 0 || below > 0 && (above < 0 || goesOn(lines[call], lines[call+1])) {
		return lua.Position{File: at.File, Line: call + below + 1}
	} else if above >= 0 {
		return lua.Position{File: at.File, Line: above + 1}
	}
	return lua.Position{}
}

// goesOn reports whether a call that begins on a line seems to reach the next.
func goesOn(line, next string) bool {
	open := strings.Count(line, "(") + strings.Count(line, "{") - strings.Count(line, ")") - strings.Count(line, "}")
	return open > 0 || strings.HasPrefix(strings.TrimSpace(next), "{")
}

// locateString finds a string literal, outside comments.
func (c *Call) locateString(literal string) lua.Position { return c.Locate(HasLiteral(literal)) }

// HasLiteral matches the lines that hold a string literal outside comments.
func HasLiteral(literal string) func(line string) bool {
	return func(line string) bool {
		code, _, _ := strings.Cut(line, "--")
		return strings.Contains(code, `"`+literal+`"`) || strings.Contains(code, "'"+literal+"'")
	}
}

// LocateField finds where a table's field is given.
func (c *Call) LocateField(name string) lua.Position {
	if c.Defining != nil {
		return c.Defining.fieldLine(name)
	}
	return c.locatePattern(`(^|[^\w.])` + regexp.QuoteMeta(name) + `\s*=[^=]`)
}

// LocateEntry finds a character's entry in a translation. Where several tables have the
// character, it prefers one that gives the field without braces.
func (c *Call) LocateEntry(char, field string) lua.Position {
	key := regexp.QuoteMeta(char)
	entry := `(\[\s*["']\\?` + key + `["']\s*\]|(^|[{,;])\s*` + key + `)\s*=[^=]`
	return cmp.Or(c.locatePattern(entry+`.*\b`+field+`\s*=\s*[^\s{]`), c.locatePattern(entry))
}

// locatePattern finds a regular expression, outside comments.
func (c *Call) locatePattern(pattern string) lua.Position {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return lua.Position{}
	}
	return c.Locate(func(line string) bool {
		code, _, _ := strings.Cut(line, "--")
		return wanted.MatchString(code + " ")
	})
}
