package lua

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

var programs = flag.Int("programs", 1000, "how many generated programs of each grammar to compare with PUC Lua")

// A grammar expands each <symbol> by a random rule. When deep it takes the first, which must end the recursion.
type grammar map[string][]string

var symbol = regexp.MustCompile(`<[a-z]+>`)

func (g grammar) expand(random *rand.Rand, text string, depth int) string {
	return symbol.ReplaceAllStringFunc(text, func(name string) string {
		rules := g[name[1:len(name)-1]]
		rule := rules[random.IntN(len(rules))]
		if depth <= 0 && symbol.MatchString(rule) {
			rule = rules[0]
		}
		return g.expand(random, rule, depth-1)
	})
}

var controlFlow = grammar{
	"program": {`local log, kept, t, a, b, c = {}, {}, {x = 1, y = false, 5}, 1, 2, nil g = 3
		local function show(v) return type(v) == "table" and "{" .. show(v[1]) .. show(v[2]) .. show(v.x) .. "}" or tostring(v) end
		local function say(...) for i = 1, select("#", ...) do log[#log + 1] = show((select(i, ...))) end return ... end
		local function num(v) return tonumber(v) and tonumber(v) % 97 or 1 end
		local function none() end
		local o = {m = function(self, ...) return ... end}
		local function main(...) local d, e = 4, "s" <block> <block> <block> say(d, e) end
		say(main(6, nil, 8)) for _, f in ipairs(kept) do say(f()) end
		say(a, b, c, g, t.x, t.y, t[1]) return table.concat(log, " ")`},
	"block": {"<simple>", "<statement> <statement>", "<statement> <statement> <statement>"},
	"simple": {"say(a, d);", "<place> = <value>;", "<place>, <place> = <list>;", "<place>, <place>, <place> = <list>;",
		"<name>, <name> = <name>, <name>;", "local <name>;", "local <name>, <name> = <list>;", "say(<list>);",
		"kept[#kept + 1] = function() <name> = num(<name>) + 1 return <name>, <name> end;"},
	"statement": {"<simple>", "<simple>", "<simple>", "do <block> end", "if <value> then <block> end",
		"if <value> then <block> elseif <value> then <block> else <block> end", "if <value> then else end",
		"for <name> = 1, 2 do <body> end", "for <name> = num(<value>) % 3, 0, -1 do <body> end",
		"for <name>, <name> in ipairs{1, 2} do <body> end", "for <name> in next, {7} do <body> end",
		"do local n = 0 while n < 2 and (<value>) do n = n + 1 <body> end end",
		"do local n = 0 repeat n = n + 1 <body> until n > 1 or <value> end",
		"if <value> then if <value> then return <list> end end",
		"say((pcall(function(...) <block> if <value> then error() end <block> end, <list>)));"},
	"body": {"<simple>", "<block>", "<block> if <value> then <block> break end <block>"},
	"list": {"<value>", "<value>, <value>", "<value>, <multiple>", "<multiple>", "<multiple>, <value>"},
	"multiple": {"...", "none()", "say(<list>)", "o:m(<list>)", "select(2, 0, <list>)",
		"(function(<name>, ...) return <list> end)(<list>)"},
	"value": {"<atom>", "<atom>", "<place>", "(<multiple>)", "not <value>", "<value> and <value>", "<value> or <value>",
		"(<value> or <value>) and <value>", "(<value> == <value>)", "(<value> ~= <value>)", "(<number> <order> <number>)",
		"<number>", `(<number> .. "1")`, "{<list>}", "{<value>, x = <value>, <list>}", "#{<list>}"},
	"number": {"2", "num(<value>)", "(<number> + <number>)", "(<number> - 0.5)", "(3 * <number> + 1)", "(1 + -<number>)"},
	"order":  {"<", "<=", ">", ">="},
	"place":  {"<name>", "<name>", "g", "t.x", "t.y", "t[1]"},
	"name":   {"a", "b", "c", "d", "e"},
	"atom":   {"a", "b", "c", "d", "e", "g", "nil", "true", "false", "0", "7", `"s"`},
}

var library = grammar{
	"program": {`local function all(s, p) local r = "" for a, b in s:gmatch(p) do r = r .. a .. "," .. tostring(b) end return r end
		local s, p, t = "<text><text>", "<pattern><pattern>", {5, 3, 8, 1}
		<edit> <edit> <edit> return table.concat(t, ","), <call>`},
	"call": {"s:find(p, <index>)", "s:match(p, <index>)", `s:gsub(p, "<replacement>", <index> + 3)`, "all(s, p)",
		"s:gsub(p, function(a, b) return b end)", "s:byte(<index>, <index>)", "s:sub(<index>, <index>)",
		`("%<flag><width><precision><real>"):format(<number>)`, `("%<flag><width><precision><whole>"):format(<number>)`,
		`("%<width><precision>s|%q"):format(s, s)`, "tostring(<number> / 7), tonumber(s)", "unpack(t, <index>, <index>)"},
	"edit": {"table.insert(t, <number>)", "table.insert(t, 1, 0)", "table.insert(t, #t, 9)", "table.remove(t)",
		"table.remove(t, <index>)", "table.sort(t)", "table.sort(t, function(a, b) return a > b end)", "t[#t] = nil"},
	"text":    {"a", "<text><text>", "<text><text>", "b", "ab ", "(a)", "12", "-", "_A", ".", `\200`},
	"pattern": {"<class>", "<class><repeat>", "<class><repeat>", "<pattern><pattern>", "(<pattern>)", "()", "%b()", "%f[%w]", "^", "$", "(.)%1"},
	"class":   {"a", "b", ".", "%a", "%d", "%s", "%W", "%p", "%u", "[ab]", "[^a]", "[%w-_]", "[a-c1]", "[]a]", "%-", "%."},
	"repeat":  {"*", "+", "-", "?"}, "replacement": {"", "x", "%0%0", "[%1]", "%%", "%2"},
	"index": {"1", "2", "0", "-1", "-3", "4", "20"}, "number": {"1", "42", "-7", "2.5", "1234567.125", "1e-7", "1e15", "0"},
	"flag": {"", "-", "+", "0", " ", "#", "#0", "#-", "+0", "-0"}, "width": {"", "1", "9"}, "precision": {"", ".1", ".3", ".12"},
	"real": {"f", "e", "g", "G"}, "whole": {"d", "x", "o", "u"},
}

// floats passes its operands through a call, as PUC Lua merges the constants 0 and -0. It adds 0 to sums, which are
// never -0 here, and leaves out the powers that a C library may round otherwise.
var floats = grammar{
	"program": {`local zero, huge = 0, math.huge
		local function show(n) return n ~= n and "nan" or n == 0 and 1 / n or ("%.17g"):format(n) end
		local a, b = <operand>, <operand>
		return show(<value>), show(<value>), show(<operand> ^ <exponent>), <value> <order> <value>`},
	"value": {"tonumber(<operand>)", "a", "b", "(<value> <operator> <value>)", "(<value> <sign> <value> + 0)", "(<value> % <value>)",
		"-(<value>)", "math.<function>(<value>)", "math.fmod(<value>, <value>)", "select(2, math.modf(<value>))", `("2.5" <operator> <value>)`},
	"operand": {"zero", "(-zero)", "huge", "(-huge)", "1", "(-1)", "3", "0.1", "(-0.5)", "5.25", "(-7.3)", "2147483647", "1103515245",
		"(2^53)", "1e17", "1e308", "(-1e-20)", "1e-320"},
	"operator": {"*", "/", "%"}, "sign": {"+", "-"},
	"order": {"<", "<=", "==", "~=", ">", ">="}, "exponent": {"2", "0.5", "-1", "zero", "huge"},
	"function": {"floor", "ceil", "abs", "sqrt", "modf"},
}

func TestGeneratedProgramsRunAsInPUC(t *testing.T) {
	for name, g := range map[string]grammar{"control flow": controlFlow, "library": library, "floats": floats} {
		t.Run(name, func(t *testing.T) {
			sources := make([]string, *programs)
			for seed := range sources {
				sources[seed] = g.expand(rand.New(rand.NewPCG(uint64(seed), 1)), g["program"][0], 3+seed%5)
			}
			failed, differing := 0, 0
			for seed, want := range pucOutcomes(t, sources) {
				if strings.HasPrefix(want, "error: ") {
					failed++
				}
				if got := outcome(t, sources[seed]); got != want {
					t.Errorf("seed %d:\n%s\n got %s\nwant %s", seed, sources[seed], got, want)
					differing++
					if differing == 3 {
						t.FailNow()
					}
				}
			}
			if failed > len(sources)/10 {
				t.Errorf("%d programs end in an error, so they test little", failed)
			}
		})
	}
}
