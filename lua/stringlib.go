package lua

import (
	"slices"
	"strings"
)

var stringLibrary = newLibrary("string", map[string]func(*State) int{
	"byte":    stringByte,
	"char":    stringChar,
	"find":    stringFind,
	"format":  stringFormat,
	"gfind":   stringGmatch,
	"gmatch":  stringGmatch,
	"gsub":    stringGsub,
	"len":     func(L *State) int { return result(L, Int(len(stringArgument(L, 1)))) },
	"lower":   editing(func(text []byte) { shiftLetters(text, 'A', 'a') }),
	"match":   stringMatch,
	"rep":     stringRep,
	"reverse": editing(slices.Reverse[[]byte]),
	"sub":     stringSub,
	"upper":   editing(func(text []byte) { shiftLetters(text, 'a', 'A') }),
})

// pushString pays for a string that a native has built, and makes it the result.
func (vm *VM) pushString(text string) int {
	vm.chargeString(len(text))
	return result(vm.state, String(text))
}

func editing(edit func([]byte)) func(*State) int {
	return func(L *State) int {
		vm, text := From(L), []byte(stringArgument(L, 1))
		vm.charge(len(text) / 8)
		edit(text)
		return vm.pushString(string(text))
	}
}

func shiftLetters(text []byte, from, to byte) {
	for i, c := range text {
		if c-from < 26 {
			text[i] = c - from + to
		}
	}
}

// fromStart turns a position that may count from the end into one that counts from the start.
func fromStart(position int, text string) int {
	if position < 0 {
		return max(position+len(text)+1, 0)
	}
	return position
}

func substring(text string, first, last int) string {
	first, last = max(fromStart(first, text), 1), min(fromStart(last, text), len(text))
	if first > last {
		return ""
	}
	return piece(text, first-1, last)
}

func stringSub(L *State) int {
	From(L).charge(stringCost / 2)
	return result(L, String(substring(stringArgument(L, 1), intArgument(L, 2), optionalInt(L, 3, -1))))
}

func stringByte(L *State) int {
	text, first := stringArgument(L, 1), optionalInt(L, 2, 1)
	text = substring(text, first, optionalInt(L, 3, first))
	if len(text) > maxResults {
		Raise(L, "string slice too long")
	}
	From(L).charge(len(text))
	for i := range len(text) {
		L.Push(Int(int(text[i])))
	}
	return len(text)
}

func stringChar(L *State) int {
	text := make([]byte, L.GetTop())
	for i := range text {
		code := intArgument(L, i+1)
		if code < 0 || code > 255 {
			badArgument(L, i+1, "invalid value")
		}
		text[i] = byte(code)
	}
	return From(L).pushString(string(text))
}

func stringRep(L *State) int {
	vm, text, count := From(L), stringArgument(L, 1), max(intArgument(L, 2), 0)
	vm.chargeString(int(min(int64(len(text))*int64(count), MaxString+1)))
	return result(L, String(strings.Repeat(text, count)))
}
