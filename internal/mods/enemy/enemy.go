// Package enemy reads enemies: Last Stance JSON files, and the pictures that they name.
// It knows no Lua, and no game in play.
package enemy

import (
	"math"
	"path"
	"strings"
	"unicode"

	"drl/engine/data"
	"drl/engine/enemy"
	"drl/engine/text"
	"drl/internal/mods"
)

// Enemy is one JSON file with its pictures.
type Enemy struct {
	ID, Name, Description string
	Glyph                 rune
	Color                 int
	Stats                 enemy.Stats
	Biomes                []string
	Art                   enemy.Art
	Data                  data.Value
	File                  *mods.Document
}

// Claims reports whether a path within a mod, in lower case, is an enemy's JSON.
func Claims(name string) bool {
	return path.Ext(name) == ".json" && (path.Dir(name) == "enemies" || path.Dir(path.Dir(name)) == "enemies")
}

// Needs reports whether a path within a mod, in lower case, may be an enemy's picture.
func Needs(name string) bool { return path.Ext(name) == ".png" }

// Read returns the enemies of a mod that have no error, and notes problems on their files.
func Read(folder *mods.Folder) (enemies []*Enemy) {
	shared := gallery{folder: folder, decoded: map[*mods.Document]*decoded{}}
	all := mods.Kind{Noun: "enemy"}
	for _, f := range folder.Files {
		if !Claims(strings.ToLower(f.Path)) {
			continue
		}
		if root, ok := f.JSON(); ok {
			all.Sources = append(all.Sources, &mods.Source{ID: idOf(f.Path), File: f, Root: root})
		}
	}
	for _, s := range all.Sources {
		lineage := all.Lineage(s)
		if lineage == nil {
			continue
		}
		for i, ancestor := range lineage {
			lineage[i] = &mods.Source{Root: seenFrom(s.File, ancestor.File, ancestor.Root)}
		}
		if e := read(s.File, all.Flatten(lineage), shared); !s.File.Failed() {
			enemies = append(enemies, e)
		}
	}
	return enemies
}

func idOf(name string) string {
	if folder := path.Dir(name); strings.Contains(folder, "/") {
		return mods.Identifier(path.Base(folder))
	}
	return mods.ID(name)
}

const highestMinHP = 1000

// actionFields names each enemy.Action's list of animations.
var actionFields = [enemy.Actions]string{"idle", "attacksOneSide", "dying", "dead"}

var fields = append([]string{
	"fighterName", "description", "enemyType", "minHp", "chanceForMoney", "chanceForMoneyRange", "moneyWorth", "biomes", "previewImageName",
	"drl", "_extends",
}, actionFields[:]...)

func read(f *mods.Document, root data.Value, pictures gallery) *Enemy {
	f.Object(root, fields...)
	e := &Enemy{ID: idOf(f.Path), File: f, Data: root, Description: f.Text(root.Get("description"), "")}
	name := f.Need(root.Get("fighterName"))
	e.Name = f.Line(name, "")
	if e.Name == "" && name.Kind == data.Text {
		f.Wrong(name, "a name")
	}
	e.Stats = readStats(f, root)
	for _, biome := range f.List(root.Get("biomes")) {
		e.Biomes = append(e.Biomes, f.Text(f.Need(biome), ""))
	}
	f.Object(root.Get("drl"))
	e.Art = pictures.art(f, root)
	e.Glyph, e.Color = glyph(e.Name, e.Stats.Boss), e.Art.At(e.Art.Animation(enemy.Idle, func(int) int { return 0 }), 0).Color()
	return e
}

func readStats(f *mods.Document, root data.Value) enemy.Stats {
	kind := f.Text(root.Get("enemyType"), "regular")
	if kind != "regular" && kind != "boss" {
		f.Wrong(root.Get("enemyType"), `"regular" or "boss"`)
	}
	return enemy.Stats{
		Boss:   kind == "boss",
		MinHP:  f.Int(f.Need(root.Get("minHp")), 1, highestMinHP, 1),
		Chance: f.Int(root.Get("chanceForMoney"), 0, math.MaxInt32, 0),
		Range:  f.Int(root.Get("chanceForMoneyRange"), 0, math.MaxInt32, 100),
		Worth:  min(f.Int(root.Get("moneyWorth"), 0, math.MaxInt32, 0), enemy.MostCoins),
	}
}

// glyph returns the name's first letter, or a stand-in if the map cannot show that.
func glyph(name string, boss bool) rune {
	letter := 'e'
	for _, r := range name {
		if unicode.IsLetter(r) {
			letter = r
			break
		}
	}
	for _, r := range []rune{letter, 'e'} {
		letter = unicode.ToLower(r)
		if boss {
			letter = unicode.ToUpper(r)
		}
		if text.Glyph(text.GlyphCode(string(letter))) == letter {
			break
		}
	}
	return letter
}
