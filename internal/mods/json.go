package mods

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"drl/engine/data"
	"drl/engine/text"
)

// JSON reads a file that holds one object of strict JSON. It reports false after noting an error.
func (f *Document) JSON() (data.Value, bool) {
	if !f.Readable(1) {
		return data.Value{}, false
	}
	r := jsonReader{file: f, text: text.Decode(f.Source), line: 1, column: 1}
	// Only a check of the whole text gives a mistake its right offset.
	if syntax, wrong := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(r.text), new(json.RawMessage))); wrong {
		r.explain(syntax)
		return data.Value{}, false
	}
	r.tokens = json.NewDecoder(strings.NewReader(r.text))
	root := r.value(1)
	if !r.failed && root.Kind != data.Object {
		f.Errorf(root.Line, "bad-json", "the file must hold an object, { … }, but holds %s", root.Kind)
		r.failed = true
	}
	return root, !r.failed
}

// jsonReader keeps the lines and the order of members, which unmarshalling loses.
type jsonReader struct {
	file             *Document
	text             string
	tokens           *json.Decoder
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
	fault := r.file.FaultAt(r.line, 0, code, "column %d: %s", r.column, message)
	fault.Column = r.column
	r.file.Report(fault)
	r.failed = true
}

const tooDeep = "lists and objects may lie %d deep at most"

// isCutShort reports whether a text is JSON as far as it goes, but lacks its end.
func isCutShort(text string) bool {
	return errors.Is(json.NewDecoder(strings.NewReader(text)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}

var openEscape = text.Pattern(`\\(u[[:xdigit:]]{0,3})?$`)

// explain finds what kind of mistake it is by trying what else could stand in its place.
func (r *jsonReader) explain(err *json.SyntaxError) {
	at := max(int(err.Offset)-1, 0)
	for at > 0 && !utf8.RuneStart(r.text[at]) { // Go's releases differ in which byte of a character they blame
		at--
	}
	before, rest, message := strings.TrimRight(r.text[:at], " \t\n"), r.text[at:], err.Error()
	fits := func(instead string) bool { return isCutShort(r.text[:at] + instead) }
	switch {
	case strings.TrimSpace(r.text) == "":
		at, message = 0, "the file is empty"
	case isCutShort(r.text):
		at, message = len(strings.TrimRight(r.text, " \t\n")), "the file ends before its last string, list or object is closed"
	case fits("?"): // a control character in a string, which encoding/json names well
	case (rest[0] == '[' || rest[0] == '{') && fits("null"):
		message = fmt.Sprintf(tooDeep, MaxNesting)
	case openEscape().MatchString(r.text[:at]):
		message = `a backslash in a string must be doubled, \\; a path can have / instead`
	case strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "/*"), rest[0] == '#':
		message = "JSON allows no comment"
	case strings.HasSuffix(before, ",") && (rest[0] == '}' || rest[0] == ']'):
		at, message = len(before)-1, "JSON allows no trailing comma before "+rest[:1]
	case rest[0] == '\'', strings.HasPrefix(rest, "“"):
		message = `JSON strings need plain double quotes, "like this"`
	case rest[0] >= utf8.RuneSelf: // encoding/json names only its first byte
		first, _ := utf8.DecodeRuneInString(rest)
		message = fmt.Sprintf("JSON allows the character %q only in a string", first)
	case rest[0] == '"' && fits(","):
		message += "; is a comma missing?"
	}
	r.advance(at)
	r.fail("bad-json", message)
}

func (r *jsonReader) value(depth int) data.Value {
	r.advance(len(r.text) - len(strings.TrimLeft(r.text[r.tokens.InputOffset():], " \t\n,:")))
	token, err := r.tokens.Token()
	if err != nil { // the syntax is valid
		r.fail("bad-json", "this number is too large")
	}
	v, line, column := data.Value{Kind: data.Null}, r.line, r.column
	switch token := token.(type) {
	case json.Delim:
		v = r.container(token, depth)
	case string:
		v = data.OfText(token)
	case bool:
		v = data.OfBool(token)
	case float64:
		v = data.Of(token)
	}
	v.Line, v.Column = line, column
	return v
}

func (r *jsonReader) container(opening json.Delim, depth int) data.Value {
	v := data.Value{Kind: data.List}
	if opening == '{' {
		v.Kind = data.Object
	}
	if depth > MaxNesting {
		r.fail("over-limit", fmt.Sprintf(tooDeep, MaxNesting))
	}
	for !r.failed && r.tokens.More() {
		key := ""
		if v.Kind == data.Object {
			key = r.value(depth).Text
		}
		v.Items = append(v.Items, r.value(depth+1).As(key))
	}
	_, _ = r.tokens.Token() // the closing bracket
	if v.Kind == data.Object {
		r.file.WarnOfRepeats(v)
	}
	return v
}
