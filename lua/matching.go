package lua

import (
	"strings"

	"drl/lua/internal/pattern"
)

// matchHost is the VM as a pattern.Host.
type matchHost VM

func (h *matchHost) Charge(steps int)    { (*VM)(h).charge(steps + stringCost) }
func (h *matchHost) Fail(message string) { panic((*VM)(h).newError(message)) }

// A search is a matcher and its latest match.
type search struct {
	pattern.Matcher
	anchored   bool
	start, end int
}

// newSearch reads a subject and a pattern from the first two arguments.
func newSearch(L *State) (s search) {
	s.Host, s.Subject = (*matchHost)(From(L)), stringArgument(L, 1)
	s.Pattern, s.anchored = strings.CutPrefix(stringArgument(L, 2), "^")
	return s
}

func (s *search) find(from int) (found bool) {
	s.start, s.end, found = s.Find(from, s.anchored)
	return found
}

// resume returns where to look for the next match, stepping over an empty one.
func (s *search) resume() int { return max(s.end, s.start+1) }

// capture returns capture i, counted from 0. Without captures, the whole match is the first.
func (s *search) capture(i int) Value {
	captures := s.Captures()
	switch {
	case i == 0 && len(captures) == 0:
		return String(piece(s.Subject, s.start, s.end))
	case i >= len(captures):
		s.Host.Fail("invalid capture index")
	case captures[i].End == pattern.Position:
		return Int(captures[i].Start + 1)
	}
	return String(piece(s.Subject, captures[i].Start, captures[i].End))
}

func (s *search) pushCaptures(L *State, atLeast int) int {
	count := max(len(s.Captures()), atLeast)
	for i := range count {
		L.Push(s.capture(i))
	}
	return count
}

func startArgument(L *State, subject string) int {
	return min(max(fromStart(optionalInt(L, 3, 1), subject)-1, 0), len(subject))
}

func stringFind(L *State) int {
	s := newSearch(L)
	from := startArgument(L, s.Subject)
	if text := stringArgument(L, 2); Truthy(L.Get(4)) || !strings.ContainsAny(text, "^$*+?.([%-") {
		skipped, _, found := strings.Cut(s.Subject[from:], text)
		From(L).charge(stringCost + (len(skipped)+len(text))/bytesPerCost)
		if !found {
			return result(L, Nil)
		}
		return results(L, Int(from+len(skipped)+1), Int(from+len(skipped)+len(text)))
	}
	if !s.find(from) {
		return result(L, Nil)
	}
	return results(L, Int(s.start+1), Int(s.end)) + s.pushCaptures(L, 0)
}

func stringMatch(L *State) int {
	s := newSearch(L)
	if !s.find(startArgument(L, s.Subject)) {
		return result(L, Nil)
	}
	return s.pushCaptures(L, 1)
}

// gmatchStep's upvalues are the subject, the pattern and the offset at which to go on.
var gmatchStep = NewNative("string.gmatch.step", func(L *State) int {
	subject, _ := Upvalue(L, 0).(String)
	text, _ := Upvalue(L, 1).(String)
	from, _ := Upvalue(L, 2).(Number)
	s := search{Matcher: pattern.Matcher{Subject: string(subject), Pattern: string(text), Host: (*matchHost)(From(L))}}
	if !s.find(max(int(from), 0)) {
		return 0
	}
	SetUpvalue(L, 2, Int(s.resume()))
	return s.pushCaptures(L, 1)
})

func stringGmatch(L *State) int {
	From(L).charge(tableCost)
	return result(L, gmatchStep.Closure(String(stringArgument(L, 1)), String(stringArgument(L, 2)), Int(0)))
}

func stringGsub(L *State) int {
	vm, s, replacement := From(L), newSearch(L), L.Get(3)
	if _, isUserData := replacement.(*UserData); isUserData || !isText(replacement) && !isObject(replacement) {
		badArgument(L, 3, "string/function/table expected")
	}
	limit := optionalInt(L, 4, len(s.Subject)+1)
	if s.anchored {
		limit = min(limit, 1)
	}
	var out strings.Builder
	count, copied := 0, 0
	for from := 0; count < limit && s.find(from); from = s.resume() {
		out.WriteString(s.Subject[copied:s.start])
		s.replace(L, &out, replacement)
		vm.checkStringSize(out.Len())
		count, copied = count+1, s.end
	}
	out.WriteString(s.Subject[copied:])
	return vm.pushString(out.String()) + result(L, Int(count))
}

func (s *search) replace(L *State, out *strings.Builder, replacement Value) {
	var v Value
	switch replacement := replacement.(type) {
	case *Table:
		v = L.GetTable(replacement, s.capture(0))
	case *Function:
		L.Push(replacement)
		L.Call(s.pushCaptures(L, 1), 1)
		v = L.Get(-1)
		L.Pop(1)
	default:
		template, _ := asText(replacement)
		s.expand(From(L), out, template)
		return
	}
	text, ok := asText(v)
	if !Truthy(v) {
		text = s.Subject[s.start:s.end]
	} else if !ok {
		Raise(L, "invalid replacement value (a %s)", v.Type())
	}
	out.WriteString(text)
}

func (s *search) expand(vm *VM, out *strings.Builder, template string) {
	for {
		text, rest, _ := strings.Cut(template, "%")
		out.WriteString(text)
		if rest == "" {
			out.WriteString(template[len(text):])
			return
		}
		switch c := rest[0]; {
		case c == '0':
			text = s.Subject[s.start:s.end]
		case c >= '1' && c <= '9':
			text, _ = asText(s.capture(int(c - '1')))
		default:
			text = rest[:1]
		}
		out.WriteString(text)
		vm.checkStringSize(out.Len())
		vm.charge(4)
		template = rest[1:]
	}
}
