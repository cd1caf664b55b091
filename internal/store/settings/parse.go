package settings

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/unicode/norm"

	"drl/engine/text"
)

// Parse is [Load] for a file's content.
func Parse(name string, data []byte) (Settings, []error) {
	r := reader{name: name, source: cleaned(data), settings: Default()}
	var document map[string]any
	if err := toml.Unmarshal([]byte(r.source), &document); err != nil {
		line := 1
		if syntax, placed := errors.AsType[*toml.DecodeError](err); placed {
			line, _ = syntax.Position()
		}
		return r.settings, []error{fmt.Errorf("%s:%d: error: %s; the whole file is ignored", name, line, r.explain(err, line))}
	}
	r.read(document)
	return r.settings, r.problems
}

// Text that is pasted from a page brings no-break spaces, and a Mac may write é as two characters.
func cleaned(data []byte) string {
	return strings.ReplaceAll(norm.NFC.String(text.Clean(text.Decode(data))), "\u00a0", " ")
}

// slips are the usual causes of a syntax error, which the parser words in its own terms.
var slips = []struct {
	line  func() *regexp.Regexp
	cause string
}{
	{text.Pattern(`[=\[,] *[“”„‘’]|[“”‘’] *\]? *$`), `quotes must be straight ("), not curly`},
	{text.Pattern(`= *(\[.*)?"[^"\\]*\\[^\\]`), `a backslash between double quotes is written twice, "\\"`},
	{text.Pattern(`^[\w ]+= *[\pL][\pL+]* *(#|$)`),
		`a word or a key needs quotes, and only true and false, in small letters, go without`},
	{text.Pattern(`^[\w ]+:|^ *(;|//)`), `write name = value, and begin a comment with #`},
}

// explain words the syntax error on a line.
func (r *reader) explain(err error, line int) string {
	cause, lines := strings.TrimPrefix(err.Error(), "toml: "), strings.Split(r.source, "\n")
	if line > len(lines) || toml.Unmarshal([]byte(lines[line-1]), new(map[string]any)) == nil { // sound by itself, as a repeated key is
		return cause
	}
	for _, slip := range slips {
		if slip.line().MatchString(lines[line-1]) {
			return slip.cause
		}
	}
	return cause
}

type reader struct {
	name, source string
	section      int // where the part being read begins in source
	settings     Settings
	problems     []error
}

func (r *reader) read(document map[string]any) {
	s, names := &r.settings, []string{"keys"}
	for _, option := range Options {
		names = append(names, option.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(document)) {
		value := document[name]
		if i := slices.Index(names, name) - 1; i >= 0 && !Options[i].isSwitch() {
			if given := strings.ToLower(strings.TrimSpace(fmt.Sprint(value))); slices.Contains(Options[i].Values, given) {
				*Options[i].word(s) = given
			} else {
				r.complain(name, "%s must be one of %s, not %q", name, strings.Join(Options[i].Values, ", "), given)
			}
		} else if i >= 0 {
			if on, isSwitch := value.(bool); isSwitch {
				*Options[i].flag(s) = on
			} else {
				r.complain(name, "%s must be true or false, without quotes", name)
			}
		} else if slices.Contains(actionNames(), name) {
			r.complain(name, "%s is an action, so it belongs under a line [keys]", name)
		} else if name != "keys" {
			r.complain(name, "unknown setting %q%s", name, text.DidYouMean(name, names))
		}
	}
	s.Keys = preset(s.Preset == "doomrl")
	if table, isTable := document["keys"].(map[string]any); isTable {
		r.readKeys(table, names)
	} else if document["keys"] != nil {
		r.complain("keys", `keys must be a section, [keys]; for DoomRL's keys write preset = "doomrl"`)
	}
}

func actionNames() (names []string) {
	for _, entry := range Actions {
		names = append(names, string(entry.Action))
	}
	return names
}

func (r *reader) readKeys(table map[string]any, settingNames []string) {
	known, given := actionNames(), Bindings{}
	r.section = r.find("keys")
	for _, name := range slices.Sorted(maps.Keys(table)) {
		if slices.Contains(settingNames, name) {
			r.complain(name, "%s is a setting, so it belongs above the line [keys]", name)
		} else if !slices.Contains(known, name) {
			r.complain(name, "unknown action %q%s", name, text.DidYouMean(name, known))
		} else if keys, err := keysIn(table[name], given); err != nil {
			r.complain(name, "%s: %v", name, err)
		} else {
			given[Action(name)] = keys
			r.settings.Keys.bind(Action(name), keys)
		}
	}
}

func keysIn(value any, given Bindings) ([]Key, error) {
	names, isList := value.([]any)
	if !isList {
		names = []any{value}
	}
	var keys []Key
	for _, name := range names {
		key, err := parseKey(fmt.Sprint(name))
		if err != nil {
			return nil, err
		}
		if other := given.Action(key); other != "" {
			return nil, fmt.Errorf("%q is given to %s as well", key, other)
		}
		keys = append(keys, key)
	}
	return keys, nil
}

// find returns where the line that sets name begins, or else the section.
func (r *reader) find(name string) int {
	setting := regexp.MustCompile(`(?m)^([^#\n]*[\[{,. ])?["']?` + regexp.QuoteMeta(name) + `["']? *[=\].]`)
	if at := setting.FindStringIndex(r.source[r.section:]); at != nil {
		return r.section + at[0]
	}
	return r.section
}

// complain notes a problem on the line that sets name.
func (r *reader) complain(name, format string, args ...any) {
	line := 1 + strings.Count(r.source[:r.find(name)], "\n")
	r.problems = append(r.problems, fmt.Errorf("%s:%d: error: %s", r.name, line, fmt.Sprintf(format, args...)))
}
