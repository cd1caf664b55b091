package lua

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"
)

const (
	endless  = "endless loop"
	tooLong  = "string too long"
	noMemory = "out of memory|" + endless // whichever guard comes first
	overflow = "stack overflow"
)

var bombs = []struct{ name, source, want string }{
	{"loop", `while true do end`, endless},
	{"loop around pcall", `while true do pcall(function() while true do end end) end`, endless},
	{"loop around xpcall", `while true do xpcall(error, function() while true do end end) end`, endless},
	{"returned pcall", `return pcall(function() while true do end end)`, endless},
	{"caught errors", `while true do pcall(error, "x") end`, endless},
	{"caught overflows", `local function f() f() end while true do pcall(f) end`, endless},
	{"tail calls", `function f() return f() end f()`, endless},
	{"tables", `while true do local t = {a = 1} end`, endless},
	{"closures", `while true do local a local f = function() return a end end`, endless},
	{"backtracking", `local _ = ("a"):rep(40):find(("a*"):rep(12) .. "b")`, endless},
	{"gsub", `local s = ("a"):rep(1e5) while true do s:gsub("a", "b") end`, endless},
	{"plain find", `local s, p = ("a"):rep(1e6), ("a"):rep(5e5) .. "b" while true do s:find(p, 1, true) end`, endless},
	{"format", `while true do local s = ("%99.99f"):format(1e308) end`, endless},
	{"sort", `local t = {} for i = 1, 1e4 do t[i] = -i end while true do table.sort(t) end`, endless},
	{"insert", `local t = {} while true do table.insert(t, 1, 1) end`, endless},
	{"insert far below", `table.insert({}, -1e9, 1)`, endless},
	{"sparse arrays", `for i = 1, 1e9 do local u = {} u[8191] = 1 end`, endless},
	{"dead keys", `local t = {x = 1} for i = 1, 1e5 do t[-i] = 1 end for i = 1, 1e5 do t[-i] = nil end while true do next(t, "x") end`, endless},
	{"long comparisons", `local a, b = ("a"):rep(1e6), ("a"):rep(1e6) while true do local _ = a < b end`, endless},
	{"slow modulo", `while true do math.fmod(1e308, 3) end`, endless},
	{"loadstring", `local s = ("x=1 "):rep(1e4) while true do loadstring(s) end`, endless},
	{"print", `while true do print("flood") end`, endless},
	{"doubling", `local s = "x" for i = 1, 40 do s = s .. s end`, tooLong},
	{"rep", `local s = ("x"):rep(1e10)`, tooLong},
	{"concat", `local s = ("x"):rep(1e6) table.concat{s, s}`, tooLong},
	{"long format", `local s = ("x"):rep(1e6) s = ("%s%s"):format(s, s)`, tooLong},
	{"long gsub", `local s = ("x"):rep(1e5) s = s:gsub(".", s)`, tooLong},
	{"kept tables", `local t = {} for i = 1, 1e9 do local u = {} u.x = 1 t[i] = u end`, noMemory},
	{"kept arrays", `local t = {} for i = 1, 1e9 do local u = {} u[8191] = 1 t[i] = u end`, noMemory},
	{"kept strings", `local t, s = {}, ("x"):rep(1e6) for i = 1, 1e9 do t[i] = s .. i end`, noMemory},
	{"kept numbers", `local t = {} for i = 1, 1e9 do t[i] = i end`, noMemory},
	{"captures", `local _ = ("a"):find(("("):rep(1e6))`, "too many captures"},
	{"deep pattern", `local _ = ("a"):rep(1e4):find(("a?"):rep(1e4))`, "pattern too complex"},
	{"unpack", `unpack({}, 1, 1e9)`, "too many results"},
	{"recursion", `local function f() f() end f()`, overflow},
	{"large frames", `local function f() local a` + strings.Repeat(", a", 100) + ` f() end f()`, overflow},
	{"large frames under pcall", `local function f() local a` + strings.Repeat(", a", 100) + ` error(select(2, pcall(f)), 0) end f()`, overflow},
	{"growing arguments", `local function f(...) f(1, ...) end f()`, overflow},
	{"growing tail call", `local function f(...) return f(1, ...) end f()`, overflow + "|" + endless},
	{"__index", `local t = setmetatable({}, {__index = function(t, k) return t[k + 1] + 1 end}) return t[1]`, overflow},
	{"__tostring", `tostring(setmetatable({}, {__tostring = tostring}))`, overflow},
	{"gsub recursion", `local function f() string.gsub("a", ".", f) end f()`, overflow},
	{"pcall recursion", `local function f() error(select(2, pcall(f)), 0) end f()`, overflow},
	{"hooks", `local function f() hook(f) end f()`, overflow},
	{"ignored hooks", `local function f() quiet(f) quiet(f) end f()`, endless},
}

func detonate(t testing.TB, source, want string, budget int) {
	t.Helper()
	vm := hostVM()
	_, err := vm.Call(load(t, vm, "case", "\n"+source, false), budget)
	if err == nil || err.Internal || err.Position != (Position{"case", 2}) || len(err.Traceback) > innerFrames+outerFrames {
		t.Fatalf("got %#v", err)
	}
	for message := range strings.SplitSeq(want, "|") {
		if strings.Contains(err.Message, message) && err.Limit == (message == endless || message == "out of memory") {
			return
		}
	}
	t.Errorf("got %v (limit: %v), want %s", err, err.Limit, want)
}

func TestBombsEndOnTheirLine(t *testing.T) {
	if testing.Short() {
		t.Skip("each bomb takes up to a second or two")
	}
	for _, bomb := range bombs {
		t.Run(bomb.name, func(t *testing.T) { detonate(t, bomb.source, bomb.want, HookBudget) })
	}
}

func TestHeapGuard(t *testing.T) {
	_, err := try(t, New(), `local t, s = {}, ("x"):rep(1e6) for i = 1, 400 do t[i] = s .. i end`)
	if err == nil || !err.Guard || !strings.Contains(err.Message, "out of memory") {
		t.Errorf("got %v", err)
	}
}

func TestAVMAnswersOnlyForItsOwnMemory(t *testing.T) {
	elsewhere := make([]byte, 2*maxHeld)
	for name, source := range map[string]string{
		"little":        `for i = 1, 2e6 do end`,
		"80 MB":         `t = {} for i = 1, 160 do t[i] = ("x"):rep(5e5) .. i end`,
		"one string":    `local s = ("x"):rep(1e6) t = {} for i = 1, 1e5 do t[i] = s end`,
		"cleared keys":  `local t, s = {}, ("x"):rep(5e5) for i = 1, 700 do local job = {s .. i} t[job] = true t[job] = nil end`,
		"shown objects": `local s = ("x"):rep(5e5) for i = 1, 700 do tostring({s .. i}) end`,
	} {
		if _, err := try(t, New(), source); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	runtime.KeepAlive(elsewhere)
}

func TestNothingUnreachableIsKeptAlive(t *testing.T) {
	vm, live := New(), func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	before := live()
	run(t, vm, `kept = {} local s = ("x"):rep(2e5)
		for i = 1, 500 do kept[i], kept[-i] = (s .. i):sub(1, 3), (s .. i):match("^x") tostring({s .. i}) end`)
	if after := live(); after > before+20<<20 {
		t.Errorf("%d MB more are alive", (after-before)>>20)
	}
	runtime.KeepAlive(vm)
}

func TestAnInterruptionCannotBeCaught(t *testing.T) {
	vm, asked := New(), 0
	vm.Interrupted = func() bool { asked++; return asked > 2 }
	for range 2 {
		if _, err := try(t, vm, `while true do pcall(function() while true do end end) end`); err == nil || err.Message != "interrupted" {
			t.Errorf("got %v", err)
		}
	}
}

func TestHugeSourcesAreRefused(t *testing.T) {
	for source, want := range map[string]string{
		"x=" + strings.Repeat("{", 4e6):                                 "larger than 1 MB",
		"x=" + strings.Repeat("{", 4e5):                                 "nested more than",
		"x=x" + strings.Repeat("+x", 4e4):                               "in a row",
		"x=x" + strings.Repeat(".x", 4e4):                               "in a row",
		"x=x" + strings.Repeat("..x", 4e4):                              "nested more than",
		"if x then" + strings.Repeat(" elseif x then", 4e4):             "in a row",
		"f(1" + strings.Repeat(",1", 300) + ")":                         "values at once",
		strings.Repeat("local a ", 300):                                 "local variables",
		"while x do " + strings.Repeat("x=1 ", 1e5) + "end":             "too long",
		"local a" + strings.Repeat(",a", 300) + " = (function() end)()": "values at once",
	} {
		if _, err := Compile("big", []byte(source), false); err == nil || !strings.Contains(err.Message, want) {
			t.Errorf("%.30s: got %v, want %s", source, err, want)
		}
	}
}

func TestHeavyButHonestScriptsRun(t *testing.T) {
	var constants strings.Builder
	for i := range 40000 {
		fmt.Fprintf(&constants, "x=%d.5 ", i)
	}
	for source, want := range map[string]string{
		constants.String() + "return x":                                                   "39999.5",
		`local t = {} t[6e7] = 1 t[1e6] = 2 return #t + t[6e7]`:                           "1",
		`return select(2, ("a"):rep(1e5):gsub("a", "b"))`:                                 "100000",
		`local function f(n) return n == 0 and 0 or 1 + hook(f, n - 1) end return f(199)`: "199",
		`local n = 0 for pass = 1, 300 do for x = 1, 78 do for y = 1, 20 do
		   local c = {x = x, y = y} n = n + c.y % 2 end end end return n`: "234000",
		`local seen, n = {}, 0
		 local function fill(x, y)
		   if x < 1 or x > 78 or y < 1 or y > 20 or seen[x .. "," .. y] then return end
		   seen[x .. "," .. y], n = true, n + 1
		   fill(x + 1, y) fill(x - 1, y) fill(x, y + 1) fill(x, y - 1)
		 end fill(1, 1) return n`: "1560",
	} {
		if got := run(t, hostVM(), source).String(); got != want {
			t.Errorf("%.40s: got %s, want %s", source, got, want)
		}
	}
}

func TestClockGuardIgnoresABusyMachine(t *testing.T) {
	var clock timing
	for stretch := range 20000 {
		elapsed := 10 * time.Microsecond
		if stretch%200 == 0 {
			elapsed = 100 * time.Millisecond
		}
		clock.firstSlowCPU = -time.Hour // as if other VMs kept the process busy
		if clock.tooSlow(elapsed, guardInterval) {
			t.Fatalf("fired after %d stretches", stretch)
		}
	}
}
