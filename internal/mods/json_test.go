package mods

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"drl/internal/source"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func problems(f *Document) string {
	var lines []string
	for _, p := range f.Faults {
		lines = append(lines, fmt.Sprintf("%d: %s", p.Line, p.Message))
	}
	return strings.Join(lines, "\n")
}

func TestJSONReadsAlikeHoweverItWasSaved(t *testing.T) {
	const written = "{\n\t\"name\": \"café \\\"x\\\"\",\n\t\"list\": [1.5, true, null, {}]\n}\n"
	want, _ := (&Document{File: source.File{Source: []byte(written)}}).JSON()
	if list := want.Get("list"); want.Get("name").Text != `café "x"` || list.Line != 3 || len(list.Items) != 4 || list.Items[0].Number != 1.5 {
		t.Fatalf("%+v", want)
	}
	for _, saved := range []encoding.Encoding{
		unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	} {
		raw, _ := saved.NewEncoder().Bytes([]byte(strings.ReplaceAll(written, "\n", "\r\n")))
		if got, ok := (&Document{File: source.File{Source: raw}}).JSON(); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("%v: %+v", saved, got)
		}
	}
}

func TestARepeatedMemberIsWarnedOf(t *testing.T) {
	f := &Document{File: source.File{Source: []byte("{\"a\": 1, \"b\": {\"a\": 2},\n\"a\": 3}")}}
	if root, ok := f.JSON(); !ok || root.Get("a").Number != 3 || problems(f) != `2: "a" is given on line 1 too; only the last counts` {
		t.Error(problems(f))
	}
}

func TestJSONMistakesAreNamed(t *testing.T) {
	for written, want := range map[string]string{
		"{\"a\": 1,\n}":          "1: column 8: JSON allows no trailing comma before }",
		"{\"é\": [1,]}":          "1: column 9: JSON allows no trailing comma before ]",
		"{\n  // why\n}":         "2: column 3: JSON allows no comment",
		"{\"a\": 1 /* why */}":   "1: column 9: JSON allows no comment",
		"{\"a\": 1\n\"b\": 2}":   "is a comma missing?",
		"{'a': 1}":               "double quotes",
		"{\"a\": [\n":            "1: column 8: the file ends before",
		"":                       "the file is empty",
		`{"a": "art\sit.png"}`:   "a backslash in a string must be doubled",
		"{\n\u00a0}":             `2: column 1: JSON allows the character '\u00a0' only in a string`,
		`{"a": "\u12x"}`:         "a backslash in a string must be doubled",
		"{\"a\": \"b\\\\\n\"}":   "1: column 11: invalid character '\\n' in string",
		`{"a": [1 "b"]}`:         "is a comma missing?",
		`{"a": tru`:              "the file ends before",
		"[]":                     "must hold an object",
		`{"a": 1e999}`:           "too large",
		strings.Repeat("[", 2e4): "64 deep",
		`{"a":` + strings.Repeat("[", 64) + strings.Repeat("]", 64) + "}": "1: column 69: lists and objects may lie 64 deep",
	} {
		f := &Document{File: source.File{Source: []byte(written)}}
		if _, ok := f.JSON(); ok || !f.Failed() || !strings.Contains(problems(f), want) {
			t.Errorf("%.40q: %s", written, problems(f))
		}
	}
}

func TestFieldsAreCheckedOnTheirLines(t *testing.T) {
	f := &Document{File: source.File{Source: []byte("{\n\"minhp\": 1,\n\"author\": 2,\n\"size\": 1.5}")}}
	root, _ := f.JSON()
	f.Object(root, "minHp", "size")
	f.Need(root.Get("minHp"))
	f.Int(root.Get("size"), 1, 9, 0)
	want := "2: unknown field \"minhp\"; did you mean \"minHp\"?\n1: minHp is missing\n4: size must be a whole number from 1 to 9, got 1.5"
	if got := problems(f); got != want {
		t.Error(got)
	}
}

func TestIDsComeFromStems(t *testing.T) {
	for name, want := range map[string]string{"level_sets/tour.json": "tour", `a\Big Pit-2.bin`: "big_pit_2", "V3": "v3", "Café": "caf_", "Cafe\u0301": "caf_"} {
		if got := ID(name); got != want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func FuzzJSON(f *testing.F) {
	f.Add([]byte(`{"a": [1, "b\n", {"c": null}], "d": true}`))
	f.Fuzz(func(t *testing.T, raw []byte) {
		file := &Document{File: source.File{Source: raw}}
		if _, ok := file.JSON(); ok == file.Failed() {
			t.Errorf("ok is %v with %s", ok, problems(file))
		}
	})
}
