// Package syntax reads Lua 5.1 source into gopher-lua's syntax tree.
//
// It accepts the 5.1 grammar and a lone ";", takes files as editors save them, and words its errors for authors.
// It knows no bytecode, and runs nothing.
package syntax

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"drl/internal/charset"
)

// MaxSource is the size in bytes of the largest source that is read.
const MaxSource = 1 << 20

// Error is a fault in the source.
type Error struct {
	Line    int
	Column  int // in characters from 1, or 0 if only the line is known
	Message string
	offset  int
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Fail abandons the work on a source; a deferred Catch receives the error.
func Fail(line int, format string, args ...any) {
	panic(&Error{Line: line, Message: fmt.Sprintf(format, args...)})
}

func (s *scanner) errorAt(offset int, format string, args ...any) *Error {
	before := s.text[:offset]
	column := 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return &Error{1 + strings.Count(before, "\n"), column, fmt.Sprintf(format, args...), offset}
}

// slip is Fail for the byte at an offset of the text. Under [Recover] it returns, and the caller must carry on.
func (s *scanner) slip(offset int, format string, args ...any) {
	if s.recovery == nil {
		panic(s.errorAt(offset, format, args...))
	} else if !s.recovery.exhausted() {
		s.recovery.note(s.errorAt(offset, format, args...))
	}
}

// Catch stores the error of a Fail. It must be deferred.
func Catch(err **Error) {
	switch r := recover().(type) {
	case nil:
	case *Error:
		*err = r
	default:
		panic(r)
	}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n")

// Decode returns a file's text with "\n" line ends and without byte order mark, shebang or trailing ^Z.
// UTF-16 becomes UTF-8; any other bytes stay as they are. Line numbers do not change.
func Decode(text string) string {
	text = strings.TrimPrefix(charset.Decode(text), "\ufeff") // a tool may have added a second mark
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	if trimmed := strings.TrimRight(text, "\x1a\x00\n "); strings.Contains(text[len(trimmed):], "\x1a") {
		text = trimmed
	}
	if strings.HasPrefix(text, "#") {
		_, rest, _ := strings.Cut(text, "\n")
		text = "\n" + rest
	}
	return text
}

// Number reads a decimal or hexadecimal numeral with an optional sign and blanks around it.
func Number(text string) (float64, bool) {
	text = strings.Trim(text, " \t\n\v\f\r")
	digits := strings.TrimLeft(text, "+-")
	if digits == "" || !isDigit(digits[0]) && digits[0] != '.' || strings.Contains(digits, "_") {
		return 0, false
	}
	if len(digits) > 2 && digits[1]|0x20 == 'x' && !strings.ContainsAny(digits, "pP") {
		text += "p0"
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil || n != 0 // out of range is infinity
}
