package settings

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// File is the text of a settings file that is being changed. All but the changed lines stay as they were, comments too.
type File struct {
	text string
	crlf bool
}

// ErrUnreadable is the error of changing a file that has a syntax error, in which no change would take effect.
var ErrUnreadable = errors.New("the settings file has a syntax error; mend or delete it first")

// NewFile takes a file's bytes, which may be none.
func NewFile(data []byte) *File {
	return &File{cleaned(data), slices.Contains(data, '\r')}
}

// Bytes returns the file as UTF-8, with the line ends that it had.
func (f *File) Bytes() []byte {
	if f.crlf {
		return []byte(strings.ReplaceAll(f.text, "\n", "\r\n"))
	}
	return []byte(f.text)
}

// Settings returns what the file sets.
func (f *File) Settings() Settings {
	s, _ := Parse("", []byte(f.text)) // its problems were told when it was loaded
	return s
}

// Set gives an option one of its values.
func (f *File) Set(option Option, value string) error {
	if !option.isSwitch() {
		value = strconv.Quote(value)
	}
	return f.put(value, option.Name)
}

// Bind gives an action these keys, and returns the other action that has lost one of them, if any.
func (f *File) Bind(action Action, keys []Key) (loser Action, err error) {
	before := f.Settings().Keys
	for _, key := range keys {
		if _, err := parseKey(string(key)); err != nil {
			return "", err
		}
	}
	for _, key := range keys {
		if other := before.Action(key); other != "" && other != action {
			loser, before[other] = other, slices.DeleteFunc(before[other], func(k Key) bool { return k == key })
			if err := f.putKeys(other, before[other]); err != nil {
				return "", err
			}
		}
	}
	return loser, f.putKeys(action, keys)
}

func (f *File) putKeys(action Action, keys []Key) error {
	quoted := make([]string, len(keys))
	for i, key := range keys {
		quoted[i] = strconv.Quote(string(key))
	}
	return f.put("["+strings.Join(quoted, ", ")+"]", "keys", string(action))
}

// An assignment is one "name = value" of the file.
type assignment struct {
	path       []string
	equals, to int // where its sign is, and where its value ends
	prefix     string
	inline     bool
}

// put replaces the value at a path, or else adds it after its last sibling.
func (f *File) put(value string, path ...string) error {
	all, sectionEnd, err := f.scan()
	if err != nil {
		return ErrUnreadable
	}
	insert := func(at int, added string) { f.text = f.text[:at] + added + f.text[at:] }
	lineEnd := func(at int) int { return at + strings.IndexByte(f.text[at:]+"\n", '\n') }
	var sibling *assignment
	for _, a := range all {
		if slices.Equal(a.path, path) {
			f.text = f.text[:a.equals] + "= " + value + f.text[a.to:]
			return nil
		} else if len(a.path) == len(path) && slices.Equal(a.path[:len(path)-1], path[:len(path)-1]) && !slices.Equal(a.path, []string{"keys"}) {
			sibling = &a
		}
	}
	line := fmt.Sprintf("%s = %s", path[len(path)-1], value)
	switch table := slices.IndexFunc(all, func(a assignment) bool { return slices.Equal(a.path, []string{"keys"}) }); {
	case sibling != nil && sibling.inline:
		insert(sibling.to, ", "+line)
	case sibling != nil:
		insert(lineEnd(sibling.to), "\n"+sibling.prefix+line)
	case len(path) == 1:
		insert(0, line+"\n")
	case table >= 0:
		f.text = f.text[:all[table].equals] + "= { " + line + " }" + f.text[all[table].to:]
	case sectionEnd > 0:
		insert(lineEnd(sectionEnd), "\n"+line)
	default:
		f.text = strings.TrimLeft(strings.TrimRight(f.text, "\n")+"\n\n[keys]\n"+line+"\n", "\n")
	}
	return nil
}

// scan lists the assignments, and finds the heading [keys] or else 0.
func (f *File) scan() (all []assignment, section int, err error) {
	var parser unstable.Parser
	var table []string
	keyOf := func(n *unstable.Node) (parts []string, end int) {
		for key := n.Key(); key.Next(); {
			parts, end = append(parts, string(key.Node().Data)), int(key.Node().Raw.Offset+key.Node().Raw.Length)
		}
		return parts, end
	}
	var note func(n *unstable.Node, within []string, inline bool)
	note = func(n *unstable.Node, within []string, inline bool) {
		parts, end := keyOf(n)
		a := assignment{path: slices.Concat(within, parts), to: int(n.Raw.Offset + n.Raw.Length), inline: inline}
		if a.equals = end + strings.IndexByte(f.text[end:], '='); len(parts) > 1 {
			a.prefix = "keys."
		}
		all = append(all, a)
		for inner := n.Value().Children(); n.Value().Kind == unstable.InlineTable && inner.Next(); {
			note(inner.Node(), a.path, true)
		}
	}
	for parser.Reset([]byte(f.text)); parser.NextExpression(); {
		if n := parser.Expression(); n.Kind == unstable.KeyValue {
			note(n, table, false)
		} else if parts, end := keyOf(n); slices.Equal(parts, []string{"keys"}) {
			table, section = parts, end
		} else {
			table = parts
		}
	}
	return all, section, toml.Unmarshal([]byte(f.text), new(map[string]any))
}
