package syntax

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A keyword's or operator's kind is its own text; these are the other kinds.
const (
	kindName   = "<name>"
	kindNumber = "<number>"
	kindString = "<string>"
	kindEnd    = "<eof>"
)

type token struct {
	kind, text string
	line, from int // from is the offset of its first byte
}

func (t token) String() string {
	switch t.kind {
	case kindEnd:
		return "the end of the file"
	case kindString:
		return "the string " + strconv.Quote(t.text[:min(len(t.text), 20)])
	}
	return "'" + t.text[:min(len(t.text), 40)] + "'"
}

type scanner struct {
	text     string
	at, line int
	recovery *recovery // nil if the first error ends the work
}

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 || c == '_' }

func (s *scanner) peek(ahead int) byte {
	if s.at+ahead < len(s.text) {
		return s.text[s.at+ahead]
	}
	return 0
}

func (s *scanner) next() token {
	s.skipBlanks()
	start, line, c := s.at, s.line, s.peek(0)
	switch {
	case start >= len(s.text):
		code := strings.TrimRight(s.text, " \t\n")
		return token{kind: kindEnd, line: 1 + strings.Count(code, "\n"), from: len(code)}
	case isLetter(c):
		return s.word()
	case isDigit(c) || c == '.' && isDigit(s.peek(1)):
		return s.number()
	case c == '"' || c == '\'':
		return token{kindString, s.quoted(c), line, start}
	case c == '[':
		if text, ok := s.long("string"); ok {
			return token{kindString, text, line, start}
		}
	}
	return s.operator()
}

func (s *scanner) skipBlanks() {
	for {
		switch c := s.peek(0); {
		case c == '\n':
			s.line++
			s.at++
		case c == ' ' || c == '\t' || c == '\f' || c == '\v':
			s.at++
		case c == '-' && s.peek(1) == '-':
			s.at += 2
			if _, ok := s.long("comment"); !ok {
				comment, _, _ := strings.Cut(s.text[s.at:], "\n")
				s.at += len(comment)
			}
		default:
			return
		}
	}
}

func (s *scanner) word() token {
	start := s.at
	for isLetter(s.peek(0)) || isDigit(s.peek(0)) {
		s.at++
	}
	switch word := s.text[start:s.at]; word {
	case "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in",
		"local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while":
		return token{word, word, s.line, start}
	default:
		return token{kindName, word, s.line, start}
	}
}

func (s *scanner) number() token {
	start := s.at
	for isDigit(s.peek(0)) || s.peek(0) == '.' {
		s.at++
	}
	if s.peek(0)|0x20 == 'e' && (s.peek(1) == '-' || s.peek(1) == '+') {
		s.at += 2
	}
	for isLetter(s.peek(0)) || isDigit(s.peek(0)) {
		s.at++
	}
	t := token{kindNumber, s.text[start:s.at], s.line, start}
	if _, ok := Number(t.text); !ok {
		s.slip(start, "malformed number %s", t)
	}
	return t
}

func (s *scanner) operator() token {
	size := 1
	switch c := s.peek(0); {
	case c == '.':
		for size < 3 && s.peek(size) == '.' {
			size++
		}
	case (c == '=' || c == '~' || c == '<' || c == '>') && s.peek(1) == '=':
		size = 2
	case strings.IndexByte("+-*/%^#<>=(){}[];:,", c) < 0:
		size = s.refuseCharacter()
	}
	s.at += size
	text := s.text[s.at-size : s.at]
	return token{text, text, s.line, s.at - size}
}

func (s *scanner) refuseCharacter() (size int) {
	r, size := utf8.DecodeRuneInString(s.text[s.at:])
	hint := ""
	switch r {
	case utf8.RuneError:
		s.slip(s.at, "unexpected byte 0x%02X outside a string", s.peek(0))
		return size
	case 0:
		hint = "; is this a text file?"
	case '!', '~':
		hint = "; write '~=' for \"not equal\" and 'not' to negate"
	case '&', '|':
		hint = "; write 'and' or 'or'"
	case '“', '”', '‘', '’':
		hint = "; use straight quotes"
	case '\u00a0':
		hint = "; this is a no-break space, as pasted from a web page: use a plain one"
	}
	s.slip(s.at, "unexpected character %q%s", r, hint)
	return size
}

// long reads a long bracket if one starts here.
func (s *scanner) long(what string) (string, bool) {
	if s.peek(0) != '[' {
		return "", false
	}
	level := 0
	for s.peek(1+level) == '=' {
		level++
	}
	if s.peek(1+level) != '[' {
		return "", false
	}
	closer := "]" + strings.Repeat("=", level) + "]"
	body, _, closed := strings.Cut(s.text[s.at+len(closer):], closer)
	if !closed {
		s.slip(s.at, "unfinished long %s: its closing brackets are missing", what)
	}
	s.at = min(s.at+len(body)+2*len(closer), len(s.text))
	s.line += strings.Count(body, "\n")
	return strings.TrimPrefix(body, "\n"), true
}

func (s *scanner) quoted(quote byte) string {
	s.at++
	var unescaped []byte
	for start := s.at; ; {
		switch c := s.peek(0); {
		case s.at >= len(s.text) || c == '\n':
			s.slip(min(s.at, len(s.text)), "unfinished string: the closing %c is missing", quote)
			s.at = min(s.at, len(s.text))
			return string(unescaped) + s.text[min(start, s.at):s.at]
		case c == quote:
			s.at++
			if unescaped == nil {
				return s.text[start : s.at-1]
			}
			return string(unescaped) + s.text[start:s.at-1]
		case c == '\\':
			unescaped = append(unescaped, s.text[start:s.at]...)
			unescaped = append(unescaped, s.escape())
			start = s.at
		default:
			s.at++
		}
	}
}

func (s *scanner) escape() byte {
	start, c := s.at, s.peek(1)
	s.at += 2
	if i := strings.IndexByte("abfnrtv", c); i >= 0 {
		return "\a\b\f\n\r\t\v"[i]
	}
	if c == '\n' {
		s.line++
	}
	if !isDigit(c) {
		return c
	}
	code := int(c - '0')
	for digits := 1; digits < 3 && isDigit(s.peek(0)); digits++ {
		code = code*10 + int(s.peek(0)-'0')
		s.at++
	}
	if code > 255 {
		s.slip(start, "escape sequence \\%d is too large", code)
	}
	return byte(code)
}

// Tokens lists the names, keywords, numbers and operators of a text, and each string with a quote before it.
func Tokens(text string) (tokens []string) {
	s := scanner{text: text, line: 1, recovery: &recovery{}}
	for t := s.next(); t.kind != kindEnd && !s.recovery.exhausted(); t = s.next() {
		if t.kind == kindString {
			t.text = `"` + t.text
		}
		tokens = append(tokens, t.text)
	}
	return tokens
}
