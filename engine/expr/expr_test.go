package expr

import (
	"strings"
	"testing"

	"drl/engine/data"
	"drl/engine/dice"
)

// shown gives an expression's result, with text in quotes, or its error.
func shown(source string) string {
	e, err := parse(source)
	if err != nil {
		return err.Error()
	}
	rand := dice.Derive(1, "test", 0)
	s := Scope{Parameters: data.OfObject(data.Of(4).As("match.length")), Rand: &rand}
	v := s.Value(e)
	result := s.text(v)
	if s.Err != nil {
		return s.Err.Error()
	} else if v.Kind == data.Text {
		return `"` + result + `"`
	}
	return result
}

func TestStrings(t *testing.T) {
	for source, want := range map[string]string{
		"2+3*4": "14", "-2^2": "-4", "2^3^2": "512", "2^-1": "0.5", "-7%3": "2", "1+2 .. 3": `"33"`, "0 ? 1 : 2": "1",
		"true ? false : 3": "false", "false || 4": "4", "1 == '1'": "false", "round(-2.5)": "-2", "strnum(1234567)": `"1,234,567"`, "[nope|7]": "7",
		"[match.length|7]": "4", "1..2": `"12"`, "1/3": "0.33333333333333", "10-2-3": "5", "strnum(-123456.5)": `"-123,456.5"`, "'2'*3": "6",
		`'it\'s\n' .. true`: "\"it's\ntrue\"", "1 + { IF false THEN 2 }": "1", "'a' .. { IF [nope] THEN 2 }": `"a"`, "false && [nope]+1": "false",
		"tr2('%s of %s', 1, 'x')": `"1 of x"`, "clamp(9, 1, 5)": "5", "randomi(3, 3)": "3", "![nope]": "true", "2 >= 2 != 'b' < 'a'": "true",
		"tr1('STREAK X', 3)": `"STREAK X3"`, "tr1('%s+%s', 3)": `"3+3"`, "tr2('%s of', 1, 2)": `"1 of 2"`, "tr2('X', 1, 2)": `"X1 2"`,
		"false ? 1 : false ? 2 : 3": "3",
		"[nope] + 1":                "a number is needed, got [nope], which is not set",
		"1 < 'a'":                   `a number cannot be compared with the text "a"`,
		"1 + flor(2)":               `column 5 of the expression: unknown function "flor"; did you mean "floor"?`,
		"2 * min(1)":                "column 5 of the expression: min takes 2 arguments, got 1",
		"(1":                        "column 3 of the expression: expected ), but it ends",
		"1 2":                       `column 3 of the expression: expected an operator, got "2"`,
		"'a":                        "column 1 of the expression: this quote is never closed",
		strings.Repeat("(", 70):     "column 66 of the expression: brackets may lie 64 deep at most",
		strings.Repeat("1", 4097):   "column 1 of the expression: an expression can have 4096 characters at most",
		strings.Repeat("tr1('%s%s%s%s',", 30) + "1" + strings.Repeat(")", 30): "the text grows past 16384 bytes",
	} {
		if got := shown(source); got != want {
			t.Errorf("%.60s gives %s, want %s", source, got, want)
		}
	}
}

func TestWhichStringsAreExpressions(t *testing.T) {
	for source, want := range map[string]string{"1+2": "1+2", "${1+2}": "3", "[a|1]+2": "3", "${ oops": "${ oops"} {
		e, err := Field(data.OfText(source), false)
		if got := new(Scope).Text(e); err != nil || got != want {
			t.Errorf("%s gives %s, %v", source, got, err)
		}
	}
}

func TestANodeNeedsAListOfValues(t *testing.T) {
	one := data.OfList([]int{1}, data.Of)
	for _, c := range []struct {
		values  data.Value
		refused bool
	}{{one, false}, {data.Value{}, true}, {data.OfList([]int{}, data.Of), true}, {data.OfObject(one.As("a")), true}} {
		_, err := Field(data.OfObject(data.OfText("add").As("type"), c.values.As("values")), true)
		if refused := err != nil && strings.Contains(err.Error(), `add needs a list of "values"`); refused != c.refused {
			t.Errorf("%+v: %v", c.values, err)
		}
	}
}

func FuzzExpressions(f *testing.F) {
	f.Add(`100 * ([match.length] + ([boost|true] ? max([n|2]-3, 0) : 0)) ^ -1.5e2 % 7`)
	f.Add(`tr2("%s\n%s", strnum(randomi(1, 9)), 'a' .. { IF !1 <= 2 && 3 != 4 || false THEN randomf(1, clamp(1, 2, 3)) })`)
	f.Fuzz(func(t *testing.T, source string) {
		if got := shown(source); got != shown(source) || strings.Contains(got, "damaged") && !strings.Contains(source, "d") {
			t.Errorf("%q gives %s", source, got)
		}
	})
}
