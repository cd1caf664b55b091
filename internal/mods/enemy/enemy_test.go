package enemy

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"drl/internal/mods"
	"drl/internal/source"
)

func blank(w, h int) []byte {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, image.NewGray(image.Rect(0, 0, w, h))) // a buffer cannot fail
	return encoded.Bytes()
}

func TestMistakesInAnEnemy(t *testing.T) {
	frames := func(time float64, names string) string {
		return fmt.Sprintf(`"idle": [{"timePerFrame": %v, "frameNames": [%s]}]`, time, names)
	}
	pictures := []*mods.Document{{File: source.Failed(source.File{Path: "enemies/link.png"}, source.ErrStrayLink)}}
	for name, picture := range map[string][]byte{
		"enemies/wide.png": blank(96, 48), "enemies/huge.png": blank(2049, 1), "enemies/cut.png": blank(9, 9)[:40],
		"art/a.png": blank(1, 1), "enemies/cafe\u0301.png": blank(1, 1),
	} {
		pictures = append(pictures, &mods.Document{File: source.File{Path: name, Source: picture}})
	}
	for field, want := range map[string]string{
		`"minHp": 1001`:                  "error: minHp must be a whole number from 1 to 1000",
		`"fighterName": null`:            "error: fighterName is missing",
		`"enemyType": "Boss"`:            `error: enemyType must be "regular" or "boss"`,
		`"chanceForMoneyRange": 0`:       "",
		`"chanceForMoneyRange": -1`:      "error: chanceForMoneyRange must be",
		`"_extends": "mouse"`:            `error: unknown enemy "mouse"`,
		`"biomes": "land"`:               "error: biomes must be a list",
		`"biomes": ["land", 2]`:          "error: entry 2 of biomes must be a string",
		`"fighterName": " "`:             "error: fighterName must be a name",
		frames(0, `"café.png"`):          "",
		`"dead": []`:                     "error: dead cannot be an empty list",
		`"moneyWort": 1`:                 `warning: unknown field "moneyWort"; did you mean "moneyWorth"?`,
		`"previewImageName": "wide.png"`: `warning: "wide.png" is not square`,
		frames(1, ""):                    "error: frameNames cannot be an empty list",
		frames(-1, `"wide.png"`):         "error: timePerFrame must be 0 or more",
		frames(0, `"wide", "wide"`):      "error: timePerFrame must be more than 0",
		frames(0, `"../../a.png"`):       "error: \"../../a.png\" leads out",
		frames(0, `"link.png"`):          "error: \"link.png\": this link does not lead",
		frames(0, `"huge.png"`):          "error: \"huge.png\": a picture can be 2048 by 2048 at most",
		frames(0, `"cut.png"`):           "warning: \"cut.png\" cannot be read",
		frames(1, `"no.png", "no.png"`):  "warning: there is no PNG picture",
		frames(0, `"..\\art\\A.png"`):    "",
	} {
		key, _, _ := strings.Cut(field, ":")
		needed := strings.Replace(`{"fighterName": "Rat", "minHp": 1,`, key, `"x"`, 1)
		f := &mods.Document{File: source.File{Path: "enemies/Big Rat.json", Source: []byte(needed + "\n" + field + "}")}}
		enemies, got := Read(&mods.Folder{Files: append(pictures, f)}), ""
		for _, p := range f.Faults {
			got += fmt.Sprint(p.Line, map[bool]string{true: " warning: ", false: " error: "}[p.Warning], p.Message)
		}
		if len(f.Faults) != min(len(want), 1) || want != "" && !strings.HasPrefix(got, "2 "+want) || f.Failed() != (len(enemies) == 0) {
			t.Errorf("%s: got %q, want %q", field, got, want)
		}
		if len(enemies) > 0 && (enemies[0].ID != "big_rat" || enemies[0].Glyph != 'r') {
			t.Errorf("%s: %s, %c", field, enemies[0].ID, enemies[0].Glyph)
		}
	}
}

func TestGlyphsAreLettersThatTheMapHas(t *testing.T) {
	if got := string([]rune{glyph("3 Eels", false), glyph("éel", true), glyph("鼠", true), glyph("42", false)}); got != "eÉEe" {
		t.Error(got)
	}
}
