package lua

import (
	"crypto/sha256"
	"math"
	"strconv"
	"strings"

	"drl/lua/internal/syntax"
)

// What work costs, in instructions.
const (
	catchCost       = 300
	printCost       = 200
	compileCost     = 1000
	compileByteCost = 20
)

var (
	nextFunction = NewNative("base.next", baseNext).Function()
	ipairsStep   = NewNative("base.ipairs.step", stepIpairs).Function()
	baseLibrary  = newLibrary("base", map[string]func(*State) int{
		"assert":         baseAssert,
		"collectgarbage": func(L *State) int { return result(L, Int(0)) },
		"error":          baseError,
		"getfenv":        baseGetfenv,
		"getmetatable":   func(L *State) int { return result(L, L.GetMetatable(anyArgument(L, 1))) },
		"ipairs":         baseIpairs,
		"loadstring":     baseLoadstring,
		"pairs":          basePairs,
		"pcall":          basePcall,
		"print":          basePrint,
		"rawequal":       func(L *State) int { return result(L, Bool(anyArgument(L, 1) == anyArgument(L, 2))) },
		"rawget":         func(L *State) int { return result(L, tableArgument(L, 1).RawGet(anyArgument(L, 2))) },
		"rawset":         baseRawset,
		"select":         baseSelect,
		"setfenv":        baseSetfenv,
		"setmetatable":   baseSetmetatable,
		"tonumber":       baseTonumber,
		"tostring":       func(L *State) int { return result(L, From(L).display(anyArgument(L, 1))) },
		"type":           func(L *State) int { return result(L, typeNames[anyArgument(L, 1).Type()]) },
		"unpack":         baseUnpack,
		"xpcall":         baseXpcall,
	})
	typeNames = [...]Value{
		String("nil"), String("boolean"), String("number"), String("string"),
		String("function"), String("userdata"), String("thread"), String("table"),
	}
)

func copyFields(to, from *Table) *Table {
	for key, v := range Pairs(from) {
		Put(to, key, v)
	}
	return to
}

func (vm *VM) openLibraries() {
	globals := copyFields(vm.Globals(), baseLibrary)
	SetField(globals, "next", nextFunction)
	SetField(globals, "_G", globals)
	SetField(globals, "_VERSION", String("Lua 5.1"))
	open := func(name string, library *Table) *Table {
		t := copyFields(NewTable(0, 32), library)
		SetField(globals, name, t)
		return t
	}
	numbers := open("math", mathLibrary)
	SetField(numbers, "huge", Number(math.Inf(1)))
	SetField(numbers, "pi", Number(math.Pi))
	texts := open("string", stringLibrary)
	// The old names keep natives of their own, which saves refer to.
	SetField(numbers, "mod", numbers.RawGetString("fmod"))
	SetField(texts, "gfind", texts.RawGetString("gmatch"))
	vm.stringMeta.RawSetString("__index", texts)
	copyFields(vm.stringMeta, stringArithmetic)
	open("table", tableLibrary)
}

func baseAssert(L *State) int {
	if !Truthy(anyArgument(L, 1)) {
		vm := From(L)
		err := vm.newError(optionalString(L, 2, "assertion failed!"))
		vm.traceBack(err)
		panic(err)
	}
	return L.GetTop()
}

func baseError(L *State) int {
	panic(From(L).scriptError(L.Get(1), optionalInt(L, 2, 1)))
}

// caught returns the value of an error that a script may handle, and raises any other again.
func (vm *VM) caught(err *Error) Value {
	if err.Limit || err.Internal {
		panic(err)
	}
	vm.charge(catchCost + len(err.Message)/bytesPerCost)
	if err.Cause != nil {
		vm.lastCaught = err
	}
	return err.luaValue()
}

func basePcall(L *State) int {
	anyArgument(L, 1)
	vm := From(L)
	vm.charge(nestingCost)
	L.Insert(True, 1)
	if err := vm.protect(L.GetTop() - 2); err != nil {
		return results(L, False, vm.caught(err))
	}
	return L.GetTop()
}

func baseXpcall(L *State) int {
	vm, handler, fn := From(L), anyArgument(L, 2), L.Get(1)
	vm.charge(nestingCost)
	L.SetTop(0)
	results(L, True, fn)
	err := vm.protect(0)
	if err == nil {
		return L.GetTop()
	}
	L.SetTop(0)
	results(L, False, handler, vm.caught(err))
	if err = vm.protect(1); err != nil {
		L.Push(vm.caught(err))
	}
	L.SetTop(2)
	return 2
}

func baseNext(L *State) int {
	key, v := From(L).next(tableArgument(L, 1), L.Get(2))
	if isNil(key) {
		return result(L, Nil)
	}
	return results(L, key, v)
}

func basePairs(L *State) int {
	vm, v := From(L), L.Get(1)
	if method := vm.metafield(v, "__pairs"); !isNil(method) {
		if _, shared := sharedName(vm.metatable(v)); shared {
			results(L, method, v)
			L.Call(1, 3)
			return 3
		}
	}
	tableArgument(L, 1)
	return results(L, nextFunction, v, Nil)
}

func baseIpairs(L *State) int {
	tableArgument(L, 1)
	return results(L, ipairsStep, L.Get(1), Int(0))
}

func stepIpairs(L *State) int {
	i := intArgument(L, 2) + 1
	v := At(tableArgument(L, 1), i)
	if isNil(v) {
		return 0
	}
	return results(L, Int(i), v)
}

// display is tostring.
func (vm *VM) display(v Value) Value {
	if method := vm.metafield(v, "__tostring"); !isNil(method) {
		return apply(vm.state, method, v)
	}
	if _, ok := v.(String); ok {
		return v
	}
	vm.charge(2 * stringCost)
	return String(vm.ToString(v))
}

func basePrint(L *State) int {
	vm, parts, size := From(L), make([]string, L.GetTop()), 0
	for i := range parts {
		text, ok := asText(vm.display(L.Get(i + 1)))
		if !ok {
			Raise(L, "'tostring' must return a string to 'print'")
		}
		parts[i], size = text, size+len(text)
		vm.checkStringSize(size)
	}
	vm.charge(printCost + size)
	if vm.Print != nil {
		vm.PauseClock(func() { vm.Print(strings.Join(parts, "\t")) })
	}
	return 0
}

func baseRawset(L *State) int {
	t := writableArgument(L, 1)
	From(L).makeRoom(t, anyArgument(L, 2), anyArgument(L, 3))
	L.RawSet(t, L.Get(2), L.Get(3))
	return result(L, t)
}

func baseSelect(L *State) int {
	count := L.GetTop() - 1
	From(L).charge(count / 2)
	if text, ok := L.Get(1).(String); ok && strings.HasPrefix(string(text), "#") {
		return result(L, Int(count))
	}
	first := intArgument(L, 1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		badArgument(L, 1, "index out of range")
	}
	return max(count-first+1, 0)
}

func baseSetmetatable(L *State) int {
	t, meta := writableArgument(L, 1), L.Get(2)
	if _, ok := meta.(*Table); !ok && !isNil(meta) || L.GetTop() < 2 {
		badArgument(L, 2, "nil or table expected")
	}
	if !isNil(From(L).metafield(t, "__metatable")) {
		Raise(L, "cannot change a protected metatable")
	}
	t.Metatable = meta
	return result(L, t)
}

func baseTonumber(L *State) int {
	v, base := anyArgument(L, 1), optionalInt(L, 2, 10)
	if text, ok := v.(String); ok {
		From(L).charge(stringCost + len(text))
	}
	if base == 10 {
		if n, ok := ToNumber(v); ok {
			return result(L, float(n))
		}
		return result(L, Nil)
	}
	if base < 2 || base > 36 {
		badArgument(L, 2, "base out of range")
	}
	digits := strings.ToLower(strings.TrimSpace(stringArgument(L, 1)))
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	n, err := strconv.ParseInt(digits, base, 64)
	if err != nil {
		return result(L, Nil)
	}
	return result(L, Number(n))
}

// maxResults is the most values that unpack and string.byte return, as in PUC Lua.
const maxResults = 8000

func baseUnpack(L *State) int {
	t := tableArgument(L, 1)
	first, last := optionalInt(L, 2, 1), optionalInt(L, 3, Len(t))
	count := max(last-first+1, 0)
	if count > maxResults {
		Raise(L, "too many results to unpack")
	}
	From(L).charge(count)
	for i := first; i <= last; i++ {
		L.Push(At(t, i))
	}
	return count
}

// baseLoadstring bypasses the cache and the VM's list of chunks, so that its work can be collected.
func baseLoadstring(L *State) int {
	vm, source := From(L), []byte(stringArgument(L, 1))
	name := optionalString(L, 2, string(source))
	if strings.HasPrefix(name, "=") || strings.HasPrefix(name, "@") {
		name = name[1:min(len(name), 60)]
	} else if line, _, more := strings.Cut(name, "\n"); more || len(line) > 43 {
		name = `[string "` + line[:min(len(line), 43)] + `..."]`
	} else {
		name = `[string "` + line + `"]`
	}
	vm.charge(compileCost + compileByteCost*min(len(source), syntax.MaxSource))
	chunk, err := newChunk(chunkKey{name: name, digest: sha256.Sum256(source)}, source)
	if err != nil {
		return results(L, Nil, err.luaValue())
	}
	return result(L, vm.mainFunction(chunk))
}

// environmentOwner returns the function that getfenv or setfenv is asked about.
func environmentOwner(L *State) *Function {
	if fn, ok := L.Get(1).(*Function); ok {
		return fn
	}
	level, frames := optionalInt(L, 1, 1), From(L).frames()
	if level < 0 || level >= len(frames) {
		badArgument(L, 1, "invalid level")
	}
	return frames[len(frames)-1-level].Fn
}

func baseGetfenv(L *State) int {
	if fn := environmentOwner(L); !fn.IsG {
		return result(L, fn.Env)
	}
	return result(L, From(L).Globals())
}

func baseSetfenv(L *State) int {
	environment, fn := writableArgument(L, 2), environmentOwner(L)
	if fn.IsG {
		Raise(L, "'setfenv' cannot change environment of given object")
	}
	From(L).TouchAll()
	fn.Env = environment
	return result(L, fn)
}
