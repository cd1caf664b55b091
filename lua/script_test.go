package lua

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func load(t testing.TB, vm *VM, name, source string, library bool) *Function {
	t.Helper()
	chunk, err := Compile(name, []byte(source), library)
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	return vm.Load(chunk)
}

func try(t testing.TB, vm *VM, source string) (Value, *Error) {
	t.Helper()
	return vm.Call(load(t, vm, "case", source, false), BuildBudget)
}

func run(t testing.TB, vm *VM, source string) Value {
	t.Helper()
	v, err := try(t, vm, source)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// outcomeSource returns a function that runs a function and writes out what came of it.
const outcomeSource = `
local function show(ok, ...)
  if not ok then return "error: " .. ((...):gsub("^case:%d+: ", "")) end
  local parts = {}
  for i = 1, select("#", ...) do parts[i] = tostring((select(i, ...))) end
  return table.concat(parts, " ")
end
return function(f) return show(pcall(f)) end`

func outcome(t testing.TB, source string) string {
	t.Helper()
	vm := New()
	v, err := vm.Call(run(t, vm, outcomeSource), BuildBudget, load(t, vm, "case", source, false))
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	return v.String()
}

// pucOutcomes runs each source in PUC Lua, in an environment of its own.
func pucOutcomes(t *testing.T, sources []string) []string {
	t.Helper()
	path, err := exec.LookPath("lua5.1")
	if err != nil {
		t.Skip("lua5.1 is not installed")
	}
	var script strings.Builder
	fmt.Fprintf(&script, "local outcome = (function() %s end)()\n", outcomeSource)
	for _, source := range sources {
		fmt.Fprintf(&script, `io.write(outcome(setfenv(assert(loadstring([====[%s]====], "=case")), `+
			`setmetatable({}, {__index = _G}))), "\30")`+"\n", source)
	}
	command := exec.CommandContext(t.Context(), path, "-")
	command.Stdin = strings.NewReader(script.String())
	out, err := command.CombinedOutput()
	outcomes := strings.Split(string(out), "\x1e")
	if err != nil || len(outcomes) != len(sources)+1 {
		t.Fatalf("lua5.1: %v: %s", err, outcomes[len(outcomes)-1])
	}
	return outcomes[:len(sources)]
}

func readCases(t *testing.T, path string) (sources, wants []string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	pending := ""
	for line := range strings.Lines(string(text)) {
		source, want, complete := strings.Cut(line, " --> ")
		if complete && line[0] != '#' {
			sources, wants = append(sources, pending+source), append(wants, strings.TrimRight(want, "\r\n"))
			pending = ""
		} else if line[0] != '#' && strings.TrimSpace(line) != "" {
			pending += line
		}
	}
	return sources, wants
}

func TestCases(t *testing.T) {
	for _, path := range []string{"testdata/language.txt", "testdata/dialect.txt"} {
		sources, wants := readCases(t, path)
		for i, source := range sources {
			var got string
			if strings.HasPrefix(wants[i], "error: ") {
				_, err := try(t, New(), source)
				got = strings.TrimPrefix(fmt.Sprint(err), "case:1: ")
			} else {
				got = outcome(t, source)
			}
			if got != wants[i] {
				t.Errorf("%s\n got %s\nwant %s", source, got, wants[i])
			}
		}
	}
}

func TestLanguageCasesHoldInPUC(t *testing.T) {
	sources, wants := readCases(t, "testdata/language.txt")
	for i, got := range pucOutcomes(t, sources) {
		if got != wants[i] {
			t.Errorf("%s\n PUC %s\nwant %s", sources[i], got, wants[i])
		}
	}
}
