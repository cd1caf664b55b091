package api_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"drl"
	"drl/api"
)

func callable(e api.Entry) bool { return e.Kind == api.FunctionEntry || e.Kind == api.MethodEntry }

// What these functions do can be seen only from Go, or with a module or a data mod.
var testedElsewhere = []string{
	"level:drop_store", "player:score_event", "t:buy", "t:sell", "level:get_arena", "ui.blink", "ui.msg_clear", "ui.set_hint",
	"generator.read_map",
}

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
