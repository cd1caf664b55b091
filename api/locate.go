package api

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"drl/lua"
)

func (r *Runtime) sourceLines(file string) []string {
	for i := range r.mods {
		for _, f := range r.mods[i].Files {
			if f.Name == file {
				return lua.SourceLines(f.Source)
			}
		}
	}
	return nil
}

func (r *Runtime) sourceLine(at lua.Position) string {
	if lines := r.sourceLines(at.File); at.Line >= 1 && at.Line <= len(lines) {
		return strings.TrimSpace(lines[at.Line-1])
	}
	return ""
}

// locate finds where the running call's file says something, as a mistake in a
// long table or map is on another line than the call that trips over it. It
// looks at the call's line, then down if the call goes on there, then up, then down.
func (s *scope) locate(matches func(line string) bool) lua.Position {
	at := cmp.Or(s.checking, s.vm.Where())
	s.vm.Spend(10 * len(s.sourceLines(at.File)))
	return s.locateFrom(at, matches)
}

func (r *Runtime) locateFrom(at lua.Position, matches func(line string) bool) lua.Position {
	lines := r.sourceLines(at.File)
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
func (s *scope) locateString(literal string) lua.Position { return s.locate(hasLiteral(literal)) }

func hasLiteral(literal string) func(line string) bool {
	return func(line string) bool {
		code, _, _ := strings.Cut(line, "--")
		return strings.Contains(code, `"`+literal+`"`) || strings.Contains(code, "'"+literal+"'")
	}
}

// locateField finds where a table's field is given.
func (s *scope) locateField(name string) lua.Position {
	if s.defining != nil {
		return s.defining.fieldLine(name)
	}
	return s.locatePattern(`(^|[^\w.])` + regexp.QuoteMeta(name) + `\s*=[^=]`)
}

// locateEntry finds a character's entry in a translation. Where several tables have the
// character, it prefers one that gives the field without braces.
func (s *scope) locateEntry(char, field string) lua.Position {
	key := regexp.QuoteMeta(char)
	entry := `(\[\s*["']\\?` + key + `["']\s*\]|(^|[{,;])\s*` + key + `)\s*=[^=]`
	return cmp.Or(s.locatePattern(entry+`.*\b`+field+`\s*=\s*[^\s{]`), s.locatePattern(entry))
}

// locatePattern finds a regular expression, outside comments.
func (s *scope) locatePattern(pattern string) lua.Position {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return lua.Position{}
	}
	return s.locate(func(line string) bool {
		code, _, _ := strings.Cut(line, "--")
		return wanted.MatchString(code + " ")
	})
}
