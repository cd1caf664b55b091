// Package pattern matches Lua 5.1 patterns against bytes, within limits of depth and work. It knows no VM.
package pattern

import "strings"

const (
	maxCaptures = 32
	maxDepth    = 200
	stepsAtOnce = 256
	noMatch     = -1
)

// A Capture's End is one of these, or the offset after its text.
const (
	// Position marks the capture "()", whose value is its Start.
	Position   = -1
	unfinished = -2
)

// Capture is a range of the subject.
type Capture struct{ Start, End int }

// Host pays for a match and hears of a bad pattern.
type Host interface {
	// Charge is told of steps taken. It may panic to end the match.
	Charge(steps int)
	// Fail must not return.
	Fail(message string)
}

// Matcher matches one pattern against one subject.
type Matcher struct {
	Subject, Pattern string
	Host             Host

	captures            [maxCaptures]Capture
	count, depth, steps int
}

// Find returns the first match that starts at or after the offset from, or only at it if anchored.
// It gives "^" no special meaning.
func (m *Matcher) Find(from int, anchored bool) (start, end int, found bool) {
	for start = from; start <= len(m.Subject) && (!anchored || start == from); start++ {
		m.count, m.depth = 0, 0
		if end = m.match(start, 0); end != noMatch {
			found = true
			break
		}
	}
	m.Host.Charge(m.steps)
	m.steps = 0
	return start, end, found
}

// Captures returns those of the last match; they are valid until the next.
func (m *Matcher) Captures() []Capture {
	for _, c := range m.captures[:m.count] {
		if c.End == unfinished {
			m.Host.Fail("unfinished capture")
		}
	}
	return m.captures[:m.count]
}

func (m *Matcher) work(steps int) {
	m.steps += steps
	if m.steps >= stepsAtOnce {
		m.Host.Charge(m.steps)
		m.steps = 0
	}
}

// match returns the end of a match of the pattern from offset p against the subject from offset s.
func (m *Matcher) match(s, p int) int {
	m.depth++
	if m.depth > maxDepth {
		m.Host.Fail("pattern too complex")
	}
	for s != noMatch && p < len(m.Pattern) {
		m.work(1)
		s, p = m.item(s, p)
	}
	m.depth--
	return s
}

// item matches one item and returns where subject and pattern go on. One that may have to backtrack
// matches the whole rest of the pattern.
func (m *Matcher) item(s, p int) (int, int) {
	rest, done := m.Pattern[p:], len(m.Pattern)
	switch {
	case strings.HasPrefix(rest, "()"):
		return m.open(Capture{s, Position}, p+2), done
	case rest[0] == '(':
		return m.open(Capture{s, unfinished}, p+1), done
	case rest[0] == ')':
		return m.close(s, p+1), done
	case rest == "$" && s == len(m.Subject):
		return s, done
	case rest == "$":
		return noMatch, done
	case strings.HasPrefix(rest, "%b"):
		return m.balanced(s, rest[2:]), p + 4
	case strings.HasPrefix(rest, "%f"):
		return m.frontier(s, p+2)
	case len(rest) > 1 && rest[0] == '%' && rest[1]-'0' < 10:
		return m.repeated(s, int(rest[1])-'1'), p + 2
	}
	class := m.class(p)
	p += len(class)
	if p < done && strings.IndexByte("?*+-", m.Pattern[p]) >= 0 {
		return m.quantified(s, class, p)
	}
	if m.accepts(class, s) {
		return s + 1, p
	}
	return noMatch, done
}

func (m *Matcher) quantified(s int, class string, p int) (int, int) {
	done, quantifier := len(m.Pattern), m.Pattern[p]
	switch quantifier {
	case '?':
		if m.accepts(class, s) {
			if end := m.match(s+1, p+1); end != noMatch {
				return end, done
			}
		}
		return s, p + 1
	case '-':
		for ; ; s++ {
			if end := m.match(s, p+1); end != noMatch || !m.accepts(class, s) {
				return end, done
			}
		}
	}
	longest := s
	for m.accepts(class, longest) {
		longest++
	}
	if quantifier == '+' {
		s++
	}
	for ; longest >= s; longest-- {
		if end := m.match(longest, p+1); end != noMatch {
			return end, done
		}
	}
	return noMatch, done
}

func (m *Matcher) open(c Capture, p int) int {
	if m.count == maxCaptures {
		m.Host.Fail("too many captures")
	}
	m.captures[m.count] = c
	m.count++
	end := m.match(c.Start, p)
	if end == noMatch {
		m.count--
	}
	return end
}

func (m *Matcher) close(s, p int) int {
	i := m.count - 1
	for i >= 0 && m.captures[i].End != unfinished {
		i--
	}
	if i < 0 {
		m.Host.Fail("invalid pattern capture")
	}
	m.captures[i].End = s
	end := m.match(s, p)
	if end == noMatch {
		m.captures[i].End = unfinished
	}
	return end
}

func (m *Matcher) repeated(s, i int) int {
	if i < 0 || i >= m.count || m.captures[i].End == unfinished {
		m.Host.Fail("invalid capture index")
	}
	c := m.captures[i]
	if c.End == Position {
		return noMatch
	}
	m.work((c.End - c.Start) / 64)
	if !strings.HasPrefix(m.Subject[s:], m.Subject[c.Start:c.End]) {
		return noMatch
	}
	return s + c.End - c.Start
}

func (m *Matcher) balanced(s int, pair string) int {
	if len(pair) < 2 {
		m.Host.Fail("unbalanced pattern")
	}
	if s >= len(m.Subject) || m.Subject[s] != pair[0] {
		return noMatch
	}
	for open := 1; s+1 < len(m.Subject); {
		m.work(1)
		s++
		switch m.Subject[s] {
		case pair[1]:
			open--
			if open == 0 {
				return s + 1
			}
		case pair[0]:
			open++
		}
	}
	return noMatch
}

func (m *Matcher) frontier(s, p int) (int, int) {
	if !strings.HasPrefix(m.Pattern[p:], "[") {
		m.Host.Fail("missing '[' after '%f' in pattern")
	}
	set := m.class(p)
	var before, after byte
	if s > 0 {
		before = m.Subject[s-1]
	}
	if s < len(m.Subject) {
		after = m.Subject[s]
	}
	if inSet(set, before) || !inSet(set, after) {
		s = noMatch
	}
	return s, p + len(set)
}
