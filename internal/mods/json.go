package mods

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"drl/engine/data"
)

// JSON reads a file that holds one object of strict JSON. Bytes that are not
// UTF-8 are read as Windows-1252. It reports false after noting an error.
func (f *File) JSON() (data.Value, bool) {
	if !f.Readable() {
		return data.Value{}, false
	}
	r := jsonReader{file: f, text: Decode(f.Bytes), line: 1, column: 1}
	if !utf8.ValidString(r.text) {
		r.text, _ = charmap.Windows1252.NewDecoder().String(r.text) // every byte has a character
	}
	var syntax *json.SyntaxError
	if err := json.Unmarshal([]byte(r.text), new(json.RawMessage)); errors.As(err, &syntax) {
		r.explain(syntax)
		return data.Value{}, false
	}
	root := r.value(1)
	if !r.failed && root.Kind != data.Object {
		f.Errorf(root.Line, "bad-json", "the file must hold an object, { … }, but holds %s", root.Kind)
		r.failed = true
	}
	return root, !r.failed
}

// jsonReader walks text that encoding/json has found valid, for the lines and
// the order that it does not give.
type jsonReader struct {
	file             *File
	text             string
	at, line, column int
	failed           bool
}

func (r *jsonReader) advance(to int) {
	for ; r.at < to; r.at++ {
		if c := r.text[r.at]; c == '\n' {
			r.line, r.column = r.line+1, 1
		} else if utf8.RuneStart(c) {
			r.column++
		}
	}
}

func (r *jsonReader) fail(code, message string) {
	r.file.Errorf(r.line, code, "column %d: %s", r.column, message)
	r.failed = true
}

const tooDeep = "lists and objects may lie %d deep at most"

func (r *jsonReader) explain(err *json.SyntaxError) {
	at := max(int(err.Offset)-1, 0)
	before, rest, message := strings.TrimRight(r.text[:at], " \t\n"), r.text[at:], err.Error()
	switch {
	case strings.TrimSpace(r.text) == "":
		at, message = 0, "the file is empty"
	case strings.Contains(message, "unexpected end"):
		at, message = len(strings.TrimRight(r.text, " \t\n")), "the file ends before its last string, list or object is closed"
	case strings.Contains(message, "max depth"):
		message = fmt.Sprintf(tooDeep, MaxNesting)
	case strings.Contains(message, "in string"):
	case strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "/*"), rest[0] == '#':
		message = "JSON allows no comment"
	case strings.HasSuffix(before, ",") && (rest[0] == '}' || rest[0] == ']'):
		at, message = len(before)-1, "JSON allows no trailing comma before "+rest[:1]
	case rest[0] == '\'', strings.HasPrefix(rest, "“"):
		message = `JSON strings need plain double quotes, "like this"`
	case rest[0] == '"' && strings.Contains(message, "after") && !strings.HasSuffix(message, "key"):
		message += "; is a comma missing?"
	}
	r.advance(at)
	r.fail("bad-json", message)
}

// next skips blanks and separators, and returns the byte after them.
func (r *jsonReader) next() byte {
	r.advance(len(r.text) - len(strings.TrimLeft(r.text[r.at:], " \t\n,:")))
	return r.text[r.at]
}

func (r *jsonReader) value(depth int) data.Value {
	first := r.next()
	v := data.Value{Line: r.line, Column: r.column}
	switch first {
	case '{', '[':
		r.container(&v, depth)
	case '"':
		v.Kind, v.Text = data.Text, r.quoted()
	default:
		word := r.text[r.at:]
		if end := strings.IndexAny(word, " \t\n,]}"); end >= 0 {
			word = word[:end]
		}
		var err error
		if word == "null" {
			v.Kind = data.Null
		} else if v.Bool = word == "true"; v.Bool || word == "false" {
			v.Kind = data.Bool
		} else if v.Number, err = strconv.ParseFloat(word, 64); err == nil {
			v.Kind = data.Number
		} else {
			r.fail("bad-json", "this number is too large")
		}
		r.advance(r.at + len(word))
	}
	return v
}

func (r *jsonReader) container(v *data.Value, depth int) {
	if v.Kind = data.List; r.text[r.at] == '{' {
		v.Kind = data.Object
	}
	if depth > MaxNesting {
		r.fail("over-limit", fmt.Sprintf(tooDeep, MaxNesting))
	}
	for r.advance(r.at + 1); !r.failed; {
		if c := r.next(); c == '}' || c == ']' {
			r.advance(r.at + 1)
			return
		}
		key := ""
		if v.Kind == data.Object {
			key = r.quoted()
		}
		v.Items = append(v.Items, r.value(depth+1).As(key))
	}
}

func (r *jsonReader) quoted() (s string) {
	end := r.at + 1
	for ; r.text[end] != '"'; end++ {
		if r.text[end] == '\\' {
			end++
		}
	}
	_ = json.Unmarshal([]byte(r.text[r.at:end+1]), &s) // the whole text is valid
	r.advance(end + 1)
	return s
}
