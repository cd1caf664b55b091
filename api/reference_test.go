package api_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"drl"
	"drl/api"
)

func callable(e api.Entry) bool { return e.Kind == api.FunctionEntry || e.Kind == api.MethodEntry }

// What these functions do can be seen only from Go, or with a module or a data mod.
var testedElsewhere = []string{"level:drop_store", "player:score_event", "t:buy", "t:sell", "level:get_arena", "ui.blink", "ui.msg_clear", "ui.set_hint"}

func TestEveryBindingIsInATest(t *testing.T) {
	_, stock := drl.Stock()
	var sources strings.Builder
	for _, file := range slices.Concat(luaTests(t), stock) {
		sources.Write(file.Source)
	}
	sources.WriteString(readText(t, "testdata/probe.lua"))
	words := map[string]bool{}
	for _, word := range regexp.MustCompile(`\w+`).FindAllString(sources.String(), -1) {
		words[word] = true
	}
	for _, e := range api.Reference() {
		idle := strings.HasPrefix(e.Doc, "Does nothing") || strings.HasPrefix(e.Doc, "No effect")
		if callable(e) && !idle && !words[e.Name] && !slices.Contains(testedElsewhere, e.FullName()) {
			t.Errorf("no Lua test uses %s", e.FullName())
		}
	}
}

// receivers gives an expression for a value of each owner.
var receivers = map[string]string{
	"being": `level:summon("imp")`, "thing": `level:summon("imp")`, "game_object": "level", "item": `level:drop("pistol")`,
	"player": "player", "level": "level", "inv": "player.inv", "eq": "player.eq", "coord": "coord.new(5, 5)", "area": "area.new(3, 3, 9, 9)",
	"weight_table": `weight_table.new{"a"}`, "tile": `generator.tile_new("##\n##", {["#"] = "wall"}, true)`, "timer": "level:after(5, print)",
}

func TestEveryDeclaredNameExists(t *testing.T) {
	withData := api.Mod{Name: "data", Data: []api.File{ // some globals come only with such files
		{Path: "difficulties/d.json", Source: []byte("{}")},
		{Path: "manifest.xml", Source: []byte("<sodoffmod><store><i>1</i></store><note/></sodoffmod>")},
	}}
	g := sandbox(t, load(t, withData))
	for _, e := range api.Reference() {
		path := e.FullName()
		switch {
		case e.Kind == api.HookEntry, e.Kind == api.FieldEntry, e.Owner == "t", e.Name == "test", e.Owner == "eq" && !callable(e):
			continue
		case e.Kind == api.MethodEntry, e.Kind == api.PropertyEntry && receivers[e.Owner] != "":
			path = "(" + receivers[e.Owner] + ")." + e.Name
		}
		if e.Doc == "" {
			t.Errorf("%s has no doc", e.FullName())
		}
		got, err := g.Eval("type(" + path + ")")
		if err != nil || callable(e) && got != `"function"` || got == `"nil"` && !strings.HasSuffix(e.Type, "?") && !strings.HasPrefix(e.Name, "On") {
			t.Errorf("%s is %s: %v", e.FullName(), got, err)
		}
	}
	for name, noun := range api.Types() {
		if noun == "" {
			t.Errorf("the parameter type %s is used but not defined", name)
		}
	}
}

// notNames are words that the specification writes like names, but that are
// values, examples, older spellings or parts of names.
var notNames = strings.Fields(`Create Level Generator Levels Cells Items Beings LEVEL SPAWN LOOT NdS EF_NO FULL_SHRINKED IF_ BF_ CF_ MF_ ALT_ RELOAD_ DAMAGE_ ITEMTYPE_
	SPRITE_ HARDSPRITE_ COMMAND_ OBJECT_ROW_n TERRAIN_ROW_n ENTITY_x LF_x LFx CELLSET_x GAME STATUS ID GROUP LEAF NAME ITEMTYPE TIDIN TARRAY TMAP
	TNUMBER TBOOL TTABLE TFUNC TANY TFLAGS TID TNID TSTRING IsCompleted OnLevelEnter OnLevelExit OnBeingCreate OnEnterLevel`)

func TestEveryNameOfTheSpecificationIsDeclared(t *testing.T) {
	files, _ := filepath.Glob("../../shared/spec/*.md")
	if len(files) == 0 {
		t.Skip("../shared is not here")
	}
	declared := map[string]bool{}
	for _, e := range api.Reference() {
		declared[e.Name], declared[e.Owner+"."+e.Name] = true, true
	}
	// A family of constants is listed once with its prefix, and then without.
	known := func(name string) bool {
		return slices.Contains(notNames, name) || slices.ContainsFunc([]string{"", "SPRITE_", "HARDSPRITE_", "COMMAND_", "ITEMTYPE_", "BF_"},
			func(prefix string) bool { return declared[prefix+name] })
	}
	var (
		code      = regexp.MustCompile("`([^`\n]+)`")
		capitals  = regexp.MustCompile(`\b(?:On[A-Z]\w+|[A-Z][A-Z_0-9]{2,}|register_[a-z_]{2,})\b`)
		qualified = regexp.MustCompile(`\b(core|generator|ui|level|player|math|table|coord|area|statistics|kills|player_data|uids|DoomRL|ai_tools|weight_table)[.:]([a-zA-Z_]\w*)`)
		tableRow  = regexp.MustCompile("(?m)^\\|? ?(`[^|\n]*)\\|")
		member    = regexp.MustCompile("`(?:\\w+[.:])?([a-z_]\\w*)(?:\\(|`)")
	)
	checked := 0
	check := func(file, name string, ok bool) {
		checked++
		if !ok {
			t.Errorf("%s names %s", filepath.Base(file), name)
		}
	}
	for _, file := range files {
		if strings.HasSuffix(file, "data-mods.md") {
			continue
		}
		text := readText(t, file)
		text = regexp.MustCompile(`(?s)## Older names.*?## What`).ReplaceAllString(text, "")
		for _, span := range code.FindAllStringSubmatch(text, -1) {
			for _, name := range capitals.FindAllString(span[1], -1) {
				check(file, name, known(name))
			}
			for _, m := range qualified.FindAllStringSubmatch(span[1], -1) {
				inherited := m[1] == "player" && (declared["being."+m[2]] || declared["thing."+m[2]])
				check(file, m[0], declared[m[1]+"."+m[2]] || inherited || known(m[2]) && m[2][0] < 'a' || slices.Contains([]string{"f", "key"}, m[2]))
			}
		}
		if base := filepath.Base(file); base != "content.md" && base != "rules.md" && base != "compat.md" {
			for _, row := range tableRow.FindAllStringSubmatch(text, -1) {
				for _, m := range member.FindAllStringSubmatch(row[1], -1) {
					check(file, m[1], declared[m[1]] || slices.Contains([]string{"r", "tostring", "script", "number", "special", "deathname"}, m[1]))
				}
			}
		}
	}
	if checked < 1500 {
		t.Errorf("only %d names were found to check", checked)
	}
}
