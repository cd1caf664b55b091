package campaigns

import (
	"fmt"
	"strings"
	"testing"

	"drl/internal/mods"
	"drl/internal/source"
)

const sampleGVF = "\xef\xbb\xbf// first\r\n{\r\n\tDirectory = \"a\\b\" // why\r\n\u00a0Bonus = 50000i64 Inner\r\n{ Speed = -.5 } }\r\n"

func TestGVFGivesWhatJSONWould(t *testing.T) {
	v, ok := readGVF(&mods.Document{File: source.File{Source: []byte(sampleGVF)}})
	if speed := v.Get("Inner").Get("Speed"); !ok || v.Get("Directory").Text != `a\b` || v.Get("Bonus").Number != 50000 || speed.Number != -0.5 || speed.Line != 5 {
		t.Errorf("%+v", v)
	}
}

func TestGVFMistakes(t *testing.T) {
	for written, want := range map[string]string{
		"": "1 expected {, but", "{\nA = 1,\n}": "2 a .gvf file has no commas", "{ A = 1.5i64 }": "1 expected a number", "{ A = 1e999 }": "1 expected a number",
		"{\nA = \"x\n}": "2 expected a number", "{ A 1 }": "1 expected = or { after A", "{ A {\n}\n": "2 expected a key or }, but", "{}}": "1 expected nothing",
		strings.Repeat("{A", 70): "1 expected blocks that lie 64 deep",
	} {
		file := &mods.Document{File: source.File{Source: []byte(written)}}
		if _, ok := readGVF(file); ok || len(file.Faults) != 1 || !strings.HasPrefix(fmt.Sprint(file.Faults[0].Line, " ", file.Faults[0].Message), want) {
			t.Errorf("%q: got %v, want %s", written, file.Faults, want)
		}
	}
}

func FuzzGVF(f *testing.F) {
	f.Add(sampleGVF)
	f.Add("{ _extends = \"a\" lifeConfig = { type = \"none\" rollbackScoreAfterFailure = true } Downgrade { MinSpeed = -1e2 } }")
	f.Fuzz(func(t *testing.T, written string) {
		file := &mods.Document{File: source.File{Source: []byte(written)}}
		if _, ok := readGVF(file); ok == file.Failed() {
			t.Errorf("read: %v, but the problems are %v", ok, file.Faults)
		}
	})
}
