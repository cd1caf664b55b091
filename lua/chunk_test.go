package lua

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const clean = "local s = [[a\nb]] -- note\nerror(s)\n"
	for name, source := range map[string]string{
		"clean":     clean,
		"BOM":       "\ufeff" + clean,
		"CRLF":      strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":        strings.ReplaceAll(clean, "\n", "\r"),
		"^Z":        clean + "\x1a",
		"shebang":   "#!/usr/bin/lua\n" + clean,
		"1252":      strings.Replace(clean, "note", "caf\xe9", 1),
		"UTF-16 LE": "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"no mark":   strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"UTF-16 BE": "\xfe\xff\x00" + strings.Join(strings.Split(clean, ""), "\x00"),
	} {
		_, err := try(t, New(), source)
		if line := 3 + strings.Count(source, "#!"); err == nil || err.Line != line || err.Message != "a\nb" || err.Source != "error(s)" {
			t.Errorf("%s: got %#v", name, err)
		}
	}
}

func TestSyntaxErrors(t *testing.T) {
	for source, want := range map[string]string{
		"function f()\n  x = 1\n\n": "2: error: expected 'end' to close the 'function' of line 1, but found the end of the file",
		"t = {\n a = 1\n b = 2 }":   "3: error: expected ',' after the field that ends on line 2, or '}' to close the '{' of line 1, but found 'b'",
		"\nif a = 1 then end":       "2: error: expected 'then' but found '='; write '==' to compare",
		"if a != 1 then end":        "1: error: unexpected character '!'; write '~='",
		"\ns = 'abc\nx = 1":         "2: error: unfinished string",
		"\n--[[ note\n\n":           "2: error: unfinished long comment",
		"x = 1\nend":                "2: error: unexpected 'end'",
		"x\ny = 1":                  "1: error: incomplete statement",
		"x = 3x":                    "1: error: malformed number '3x'",
		"(a) = 1":                   "1: error: only a variable or a field",
		"return 1\nx = 2":           "2: error: expected the block to end",
		"\nbreak":                   "2: error: 'break' is not inside a loop",
		"function f() g(...) end":   "1: error: '...' is used in a function",
		"f()\n(g)()":                "2: error: ambiguous syntax",
		"x = “a”":                   "1: error: unexpected character '“'; use straight quotes",
		"x =\u00a01":                "1: error: unexpected character '\\u00a0'; this is a no-break space",
		"x += 1":                    "1: error: incomplete statement: expected '=' or a call but found '+'; to change a variable, write x = x + y",
		"// note":                   "1: error: expected a statement but found '/'; a comment starts with '--'",
		"t = {\n\tf = function ()\n\t\tif a then\n\tend,\n}":  "4: error: expected a statement but found ','; the 'if' of line 3 may lack",
		"if a then\nelse if b then\nend":                      "3: error: expected 'end' to close the 'if' of line 1, but found the end of the file; the 'else if' of line 2",
		"f{ function () if a then else if b then end end,\n}": "1: error: expected a statement but found ','; the 'else if' of line 1",
	} {
		if _, err := Compile("f.lua", []byte(source), false); err == nil || !strings.HasPrefix(err.Error(), "f.lua:"+want) {
			t.Errorf("%q: got %v, want %s", source, err, want)
		}
	}
}

func TestSyntaxErrorsHaveColumns(t *testing.T) {
	for source, want := range map[string][2]int{
		"x = 1\nif a = 1 then end": {2, 6}, "s = 'é' ! 2": {1, 9}, "\tx = 3x": {1, 6}, "s = [[a\nb]] end": {2, 5}, "f(\n\n": {1, 3},
		"s = 'abc\nx = 1": {1, 9}, "s = 'a\\": {1, 8}, `s = 'a\300'`: {1, 7}, "x = [[a\n": {1, 5}, "do x\ny = 1 end": {1, 5},
		"\ufeffx = )": {1, 5}, "x = 1\r\n  y = )": {2, 7}, "\nbreak": {2, 0},
	} {
		if _, err := Compile("f.lua", []byte(source), false); err == nil || [2]int{err.Line, err.Column} != want {
			t.Errorf("%q: got %#v, want line and column %v", source, err, want)
		}
	}
}

func TestErrorsKeepTheirCauseWhenRaisedAgain(t *testing.T) {
	for source, want := range map[string]error{
		"math.flor(1)": NilMember{Name: "flor"}, "local t = {} t:go()": NilMember{"go", true}, "math.pi()": nil, "flor()": nil,
		"assert(pcall(function() return math.a.b end))":                      NilMember{Name: "a"},
		"local _, e = pcall(function() math.a() end) error('in setup: '..e)": NilMember{Name: "a"},
		"pcall(function() math.a() end) error('another')":                    nil,
	} {
		if _, err := try(t, New(), source); err == nil || !errors.Is(err.Cause, want) {
			t.Errorf("%s: got %#v, want the cause %v", source, err, want)
		}
	}
}

func TestCompileCachesByNameAndSource(t *testing.T) {
	source := []byte("return 1")
	first, _ := Compile("a", source, false)
	again, _ := Compile("a", source, false)
	renamed, _ := Compile("b", source, false)
	library, _ := Compile("a", source, true)
	if first != again || first == renamed || first == library {
		t.Error("the cache confuses chunks or misses")
	}
}

func FuzzCompile(f *testing.F) {
	f.Add("local a, b = ... for i = 1, #'ab' do a = {i, x = b, ('%d'):format(i) .. [[x]]} end return a and -a[1]")
	f.Add("local function f(...) repeat local s = ('a\\0'):gsub('(.)%1?', f) until s break end f()")
	f.Fuzz(func(t *testing.T, source string) {
		chunk, err := Compile("fuzz", []byte(source), false)
		if err != nil {
			return
		}
		vm := New()
		if _, err := vm.Call(vm.Load(chunk), 20000); err != nil && err.Internal {
			t.Fatal(err, err.GoStack)
		}
	})
}

func TestRecoverGivesEachMistakeOnce(t *testing.T) {
	for source, lines := range map[string][]int{
		"x = 1\nf(x)": nil,
		"local a = = 1\nprint(a)\nb += 2\nprint('c)\nreturn a":                           {1, 3, 4},
		"if a = 1 then\n\tf(,)\nend\nwhile a != 2 do\n\tg() h\nend":                      {1, 2, 4, 5},
		"t = {\n\ta = 1\n\tb = ,\n\tc = function ()\n\t\tx.\n\tend,\n\td = 2 3,\n}\nf()": {3, 6, 7},
		"for i = 1 10 do\n\tif i then f() end\nend\nx = 1..2.3.4":                        {1, 4},
		// What follows a lost end or brace is in doubt.
		"t = {\n\ta = function ()\n\t\tif x then\n\tend,\n\tb = 'b',\n\tc = 1,\n}": {4},
		"t = {\n\ta = 1,\nlocal b = 2\nlocal c = 3\nfunction f() end":              {3},
		"f() end\ng() end":              {1},
		"f(1,\nlocal x = 'open\ny = [[": {2, 3},
	} {
		var got []int
		for _, err := range Recover("x", []byte(source)).Errors {
			got = append(got, err.Line)
		}
		if !slices.Equal(got, lines) {
			t.Errorf("%s\nhas errors on lines %v, want %v", source, got, lines)
		}
	}
}

func FuzzRecover(f *testing.F) {
	f.Add("local t = { a = 1, [2] = function (x, ...) if x then return x:y 'z' end end }\nfor i = 1, 2 do\n\tt.a = \nend")
	f.Add("repeat f{ [[\n]], \"\\")
	f.Fuzz(func(t *testing.T, source string) {
		tree := Recover("x", []byte(source))
		if _, err := Parse("x", []byte(source)); (err == nil) != (len(tree.Errors) == 0) || err != nil && err.Error() != tree.Errors[0].Error() {
			t.Fatalf("Parse gives %v, but Recover %v", err, tree.Errors)
		}
		for _, span := range slices.AppendSeq(slices.Collect(maps.Values(tree.Spans)), maps.Values(tree.Fields)) {
			if span.From > span.To || span.To > len(tree.Text) {
				t.Fatalf("%v is not in the text", span)
			}
		}
	})
}
