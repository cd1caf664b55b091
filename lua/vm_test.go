package lua

import (
	"slices"
	"strings"
	"testing"
)

type point struct{ x, y int }

func (*point) Kind() *Kind   { return pointKind }
func (p *point) Ints() []int { return []int{p.x, p.y} }

func pointAt(L *State, n int) *point { return L.Get(n).(*UserData).Value.(*point) }

var (
	countdown = NewNative("test.countdown", func(L *State) int {
		n := Upvalue(L, 0).(Number)
		SetUpvalue(L, 0, n-1)
		if n == 0 {
			return 0
		}
		return result(L, n)
	})
	pointMeta = NewMetatable("test.point", map[string]func(*State) int{
		"__len":   func(L *State) int { return result(L, Int(pointAt(L, 1).x)) },
		"__eq":    func(L *State) int { return result(L, Bool(*pointAt(L, 1) == *pointAt(L, 2))) },
		"__lt":    func(L *State) int { return result(L, Bool(pointAt(L, 1).x < pointAt(L, 2).x)) },
		"__pairs": func(L *State) int { return result(L, countdown.Closure(Int(2))) },
	})
	pointKind = NewKind("test.point", pointMeta, func(ints []int) (Datum, bool) {
		if len(ints) != 2 {
			return nil, false
		}
		return &point{ints[0], ints[1]}, true
	})
	hostLibrary = newLibrary("test", map[string]func(*State) int{
		"point": func(L *State) int { return result(L, NewUserData(&point{intArgument(L, 1), intArgument(L, 2)})) },
		"proxy": func(L *State) int { return result(L, &Table{Metatable: pointMeta}) },
		"hook": func(L *State) int {
			v, err := From(L).Call(L.Get(1), HookBudget, L.Get(2))
			if err != nil {
				From(L).Rethrow(L, err)
			}
			return result(L, v)
		},
		"quiet": func(L *State) int {
			_, err := From(L).Call(L.Get(1), HookBudget)
			return result(L, Bool(err == nil))
		},
		"refuse":  func(L *State) int { Raise(L, "no %s", "way"); return 0 },
		"checked": func(L *State) int { return L.CheckInt(1) },
		"host":    func(L *State) int { From(L).Host.(func())(); return 0 },
	})
)

func hostVM() *VM {
	vm := New()
	copyFields(vm.Globals(), hostLibrary)
	return vm
}

func TestErrorsAreBlamedOnTheAuthor(t *testing.T) {
	const stock = "lib = {}\nfunction lib.bad(t) return t.x end\nfunction lib.picky() error('picky', 2) end\n" +
		"function lib.each(f) f() end"
	for source, want := range map[string]string{
		"\nlib.bad()":                                                  "case:2: error: attempt to index local 't' (a nil value)",
		"\nreturn lib.bad()":                                           "case:2: error: attempt to index local 't' (a nil value)",
		"\nlib.picky()":                                                "case:2: error: picky",
		"\nreturn refuse()":                                            "case:2: error: no way",
		"\nchecked({})":                                                "case:2: error: bad argument #1 to 'checked' (number expected, got table)",
		"hook(function()\nrefuse() end)":                               "case:2: error: no way",
		"lib.each(function()\nerror('mine', 2) end)":                   "case:1: error: mine",
		"local function f() error('up', 2) end\nf()":                   "case:2: error: up",
		"local _, e = pcall(function() refuse() end)\nerror(e)":        "case:1: error: no way",
		"assert(pcall(function()\nrefuse() end))":                      "case:2: error: no way",
		"local _, e = pcall(refuse)\nassert(e ~= 'case:1: no way', 1)": "case:2: error: 1",
	} {
		vm := hostVM()
		if _, err := vm.Call(load(t, vm, "stock", stock, true), HookBudget); err != nil {
			t.Fatal(err)
		}
		_, err := try(t, vm, source)
		if err == nil || err.Error() != want || err.Source != strings.Split(source, "\n")[err.Line-1] {
			t.Errorf("%q: got %#v, want %s", source, err, want)
		}
	}
}

func TestTraceback(t *testing.T) {
	_, err := try(t, hostVM(), "local function open()\nrefuse()\nend\nhook(function() open() end)")
	want := []Frame{{Position: Position{"case", 2}, Function: "open"}, {Position: Position{"case", 4}}, {Position: Position{"case", 4}}}
	if !slices.Equal(err.Traceback, want) {
		t.Errorf("got %v", err.Traceback)
	}
}

func TestFailuresLeaveUpvaluesIntact(t *testing.T) {
	vm := hostVM()
	vm.Host = func() { panic("oops") }
	_, err := try(t, vm, `local n = 0 function inc() n = n + 1 return n end
		assert(not quiet(function() error("x") end)) inc() assert(n == 1) pcall(host)`)
	if err == nil || !err.Internal || err.Line != 2 || !strings.Contains(err.Message, "oops") {
		t.Fatalf("got %v", err)
	}
	if got := run(t, vm, `local a, b, c = 7, 8, 9 return inc()`); got != Int(2) {
		t.Errorf("got %v", got)
	}
}

func TestSharedMetatables(t *testing.T) {
	run(t, hostVM(), `local a, b = point(1, 2), point(3, 4)
		assert(a == point(1, 2) and a ~= b and a < b and #b == 3)
		assert(getmetatable(a) == "test.point" and not pcall(setmetatable, proxy(), {}))
		local s = "" for n in pairs(a) do s = s .. n end for n in pairs(proxy()) do s = s .. n end assert(s == "2121")
		for _ in pairs(setmetatable({}, {__pairs = error})) do end`)
}

func TestBudgetIsSharedAndRenewed(t *testing.T) {
	vm := hostVM()
	work := load(t, vm, "work", "for i = 1, 600 do end", false)
	vm.Globals().RawSetString("work", work)
	call := func(source string) *Error {
		_, err := vm.Call(load(t, vm, "case", source, false), 1000)
		return err
	}
	if err := call("quiet(work) quiet(work)"); err == nil || !err.Limit || err.Guard || !vm.Spend(1) {
		t.Errorf("nested calls: %v", err)
	}
	vm.Host = func() {
		vm.Detached(func() {
			for range 3 {
				if _, err := vm.Call(work, 700); err != nil {
					t.Error(err)
				}
			}
			if _, err := vm.Call(work, 10); err == nil {
				t.Error("a detached call has no budget")
			}
		})
	}
	if err := call("work() host() work()"); err != nil {
		t.Errorf("detached calls: %v", err)
	}
	vm.Host = func() {
		if !vm.Spend(500) || vm.Spend(500) || vm.Spend(0) || vm.Where().Line != 2 || vm.InLibrary() {
			t.Error("Spend or Where is wrong")
		}
	}
	if err := call("\nreturn host()"); err == nil || !err.Limit || err.Line != 2 || !vm.Spend(1e9) {
		t.Errorf("spent by a native: %v", err)
	}
}

func TestCallDoesNotAllocate(t *testing.T) {
	vm := New()
	fn := run(t, vm, "return function(a, b) end")
	if n := testing.AllocsPerRun(100, func() { _, _ = vm.Call(fn, HookBudget, Int(5000), fn) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestLinesAndTrace(t *testing.T) {
	chunk, _ := Compile("c", []byte("-- note\nlocal a = 1\nif a == 2 then\n  a = 3\nelse\n  print(a,\n    nil)\nend\n"), false)
	vm, printed := New(), ""
	var seen []int
	vm.TraceLines(func(at Position) { seen = append(seen, at.Line) })
	vm.Print = func(line string) { printed = line }
	_, err := vm.Call(vm.Load(chunk), HookBudget)
	if err != nil || printed != "1\tnil" || !slices.Equal(seen, []int{2, 3, 6, 7, 6}) || !slices.Equal(chunk.Lines(), []int{2, 3, 4, 6, 7}) {
		t.Errorf("error %v, printed %q, traced %v, lines %v", err, printed, seen, chunk.Lines())
	}
}

func TestTablesFromGo(t *testing.T) {
	list := NewTable(0, 0)
	for i := range 9000 {
		Append(list, Int(i+1))
	}
	count := 0
	for key, v := range Pairs(list) {
		count++
		if key != Int(count) || v != key || At(list, count) != v {
			t.Fatalf("entry %d is %v = %v", count, key, v)
		}
	}
	if count != 9000 || Len(list) != 9000 || At(list, 0) != Nil {
		t.Errorf("%d entries, length %d", count, Len(list))
	}
}

func TestFunctionsDescribeThemselves(t *testing.T) {
	fn := run(t, New(), "local t = {}\nfunction t:m(a, ...) end return t.m").(*Function)
	if count, vararg := Parameters(fn); count != 2 || !vararg || Defined(fn) != (Position{"case", 2}) {
		t.Errorf("got %d, %v, %v", count, vararg, Defined(fn))
	}
}

var accessMeta = NewAccessMetatable("test.access", Access{}, nil)

// A mark writes to what it covers, and games on other goroutines use these too.
func TestMarksLeaveSharedMetatablesAlone(t *testing.T) {
	if isChangeable(pointMeta) || isChangeable(accessMeta) {
		t.Error("a mark would cover a shared metatable")
	}
}
