package source

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"drl/engine/text"
	"drl/lua"
)

// The dialects: a few names mean one thing up to DRL 0.9.9.8a, and another in 0.10.
const (
	Old   = "old"
	Later = "0.10"
)

// DialectNamed returns the dialect that a word, such as a version, stands for; or "".
func DialectNamed(word string) string {
	switch {
	case strings.EqualFold(word, Old), strings.HasPrefix(word, "0.9.9."):
		return Old
	case word == Later, strings.HasPrefix(word, Later+"."):
		return Later
	}
	return ""
}

// Speaking returns a reader that gives every script a dialect, or with "" leaves each its own.
func (r Reader) Speaking(dialect string) Reader {
	r.dialect = dialect
	return r
}

var dialectComment = text.Pattern(`(?i)^\s*--.*\bdialect\b[\s:="']*(old|[\d.]*\d)`)

// DialectOf returns that of one of the mod's files: the one asked for, the one that its first line names, or else
// [Later] if the mod has a meta.lua, or the code one of that version's marks.
func (m *Mod) DialectOf(f File) string {
	firstLine, _, _ := bytes.Cut(f.Source, []byte("\n"))
	if named := dialectComment().FindStringSubmatch(lua.SourceLines(firstLine)[0]); named != nil {
		f.Dialect = cmp.Or(f.Dialect, DialectNamed(named[1]))
	}
	if f.Dialect != "" {
		return f.Dialect
	} else if m.Meta {
		return Later
	}
	tokens := lua.Tokens(f.Source)
	code := codeOf(tokens)
	for _, mark := range marks {
		if !strings.Contains(code, mark.sign) {
			continue
		}
		mends := func(other File) bool { return mark.unless().MatchString(codeOf(lua.Tokens(other.Source))) }
		if mark.use().MatchString(code) && !mark.unless().MatchString(code) && !slices.ContainsFunc(m.Files, mends) {
			return Later
		}
	}
	if entersLevel(tokens) {
		return Later
	}
	return Old
}

// marks are uses that fail in the old dialect, unless a script has given the name a meaning of its own. Perks as such are no
// mark, as old scripts have them too.
var marks = []mark{
	markOf(" level : fill ", `[^.] level : fill `, ` level [.:] fill =| function level [.:] fill | "fill `),
	markOf(" level : transmute ", `[^.] level : transmute `, ` level [.:] transmute =| function level [.:] transmute | "transmute `),
	markOf(" core . special_", ` core \. special_(create|complete) \(`, ` special_(create|complete) =| function core \. special_`),
	markOf(" drl . ", ` drl \. OnEnterLevel `, ` "drl | drl =`),
	markOf("_perk ( ", ` (add|is)_perk \( "(tired|enviro|perk_alt\w+) `, ` register_perk (\( )?("(tired|enviro|perk_alt)|[^"(])`),
	markOf(" coord ( ", `[^.:] coord \( [^)]`, `[^.:] coord [^.:(]| function coord \(`),
	markOf(" area ( ", `[^.:] area \( [^)]`, ` (local|function) area | setmetatable \( area | "area `),
}

// A mark's patterns are compiled only once some code has its sign, which spares most starts the time.
type mark struct {
	sign        string
	use, unless func() *regexp.Regexp
}

func markOf(sign, use, unless string) mark {
	return mark{sign, text.Pattern(use), text.Pattern(unless)}
}

// codeOf joins tokens with blanks, and empties the strings that have some.
func codeOf(tokens []string) string {
	var code strings.Builder
	code.WriteString(";")
	for _, token := range tokens {
		if strings.ContainsAny(token, " \n") {
			token = `"`
		}
		code.WriteString(" " + token)
	}
	return code.String() + " ;"
}

// entersLevel reports whether the definition of a level or a challenge has an OnEnterLevel, as that of a perk may in any dialect.
func entersLevel(tokens []string) bool {
	var tables []bool // for each that is open, whether it is such a definition
	for i, token := range tokens {
		switch {
		case token == "{":
			tables = append(tables, slices.ContainsFunc(tokens[max(i-4, 0):i], func(before string) bool {
				return before == "register_level" || before == "register_challenge"
			}))
		case token == "}" && len(tables) > 0:
			tables = tables[:len(tables)-1]
		case token == "OnEnterLevel" && len(tables) > 0 && tables[len(tables)-1] && (tokens[i-1] == "," || tokens[i-1] == "{"):
			return true
		}
	}
	return false
}

const metaFile = "meta.lua"

// IsMeta tells the description of a mod of DRL 0.10 from a script that just has its name, which could not assign that global.
func IsMeta(f File) bool {
	if !strings.EqualFold(f.Path, metaFile) {
		return false
	}
	code := codeOf(lua.Tokens(f.Source))
	return strings.Contains(code, " meta = ") && !strings.Contains(code, " local meta ") && !strings.Contains(code, ` "meta `)
}
