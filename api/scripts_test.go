package api_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/internal/luatest"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func luaTests(t *testing.T) []api.File {
	t.Helper()
	tests, _, err := drl.ReadTests("testdata")
	if err != nil || len(tests) == 0 {
		t.Fatalf("no Lua tests: %v", err)
	}
	return tests
}

func sandbox(t testing.TB) *drl.Game {
	t.Helper()
	return must(must(drl.Load("testdata"))(t).Start(drl.Setup{Level: "sandbox", Seed: 1}))(t)
}

func TestScriptBehaviour(t *testing.T) {
	for _, result := range luatest.Run(must(drl.Load("testdata"))(t), luaTests(t), luatest.Options{}) {
		t.Run(result.Name, func(t *testing.T) {
			if !result.OK {
				t.Error(result.Failure)
			}
		})
	}
}

func callable(e api.Entry) bool { return e.Kind == api.FunctionEntry || e.Kind == api.MethodEntry }

// What these functions do can be seen only from Go, or with a module or a data mod.
var testedElsewhere = []string{"level:drop_store", "player:score_event", "t:buy", "t:sell", "level:get_arena", "ui.blink", "ui.msg_clear", "ui.set_hint"}

func TestEveryBindingIsInATest(t *testing.T) {
	_, stock := drl.Stock()
	var sources strings.Builder
	for _, file := range slices.Concat(luaTests(t), stock) {
		sources.Write(file.Source)
	}
	sources.Write(must(os.ReadFile("testdata/probe.lua"))(t))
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

func TestCosmeticCallsReachTheObserver(t *testing.T) {
	g := sandbox(t)
	var seen []engine.Event
	g.Observer = func(e engine.Event) { seen = append(seen, e) }
	must(g.Eval(`ui.blink(RED, 70) ui.msg_clear() ui.set_hint("Look up.")`))(t)
	if len(seen) != 2 || seen[0].Kind != engine.EventBlink || seen[0].Color != engine.Red || seen[0].Delay != 70 ||
		seen[1].Kind != engine.EventClearMessages || g.Rules().Level.Hint != "Look up." {
		t.Errorf("events %+v, hint %q", seen, g.Rules().Level.Hint)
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
	content := must(drl.LoadMods(append(must(drl.ReadPath("testdata"))(t), withData)...))(t)
	g := must(content.Start(drl.Setup{Level: "sandbox", Seed: 1}))(t)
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
		if checked++; !ok {
			t.Errorf("%s names %s", filepath.Base(file), name)
		}
	}
	for _, file := range files {
		if strings.HasSuffix(file, "data-mods.md") {
			continue
		}
		text := string(must(os.ReadFile(file))(t))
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

// oddValues are wrong, stale, off the map, or just right, for some parameter.
var oddValues = strings.Split(`nil|true|false|0|1|-1|3|2.5|300|1e9|-1e9|1e300|0/0|1/0|""|"x"|"wall"|"floor"|"imp"|"smed"|"ammo"|"berserk"|"P"|"#.\n.#"|`+
	`{}|{1, 2}|{"imp", 3}|{{}}|{"wall", "floor"}|{amount = 3, id = "imp", danger = 2}|{["#"] = "wall", ["."] = {"floor", being = "imp"}}|odd.loop|print|error|`+
	`coord.new(5, 5)|coord.new(1, 1)|coord.new(0, 0)|coord.new(79, 21)|coord.new(-1e9, 1e9)|area.FULL|area.new(5, 5, 9, 9)|area.new(9, 9, 5, 5)|`+
	`area.new(-1e9, -1e9, 1e9, 1e9)|area.new(70, 15, 90, 30)|player|level|player.inv|player.eq.weapon|odd.live|odd.loose|odd.floor|odd.gone|odd.lost|odd.gone_flags`, "|")

const oddSetUp = `core.declare("odd", {loop = {}, live = level:summon("former"), loose = being.new("imp"), floor = level:drop("shotgun"),
	gone = level:summon("imp"), lost = item.new("smed")})
	odd.loop[1], odd.loop.x, odd.gone_flags = odd.loop, odd.loop, odd.gone.flags
	odd.gone:destroy() odd.lost:destroy()`

// fitting gives right values for a parameter type, so that wrong ones reach the
// later parameters and the bodies.
var fitting = map[string]string{
	"int": "1|5|0|-1|1e9", "number": "1|0/0|1e300", "string": `"x"|"imp"|"#.\n.#"`, "table": `{}|odd.loop|{"imp", 3}`, "function": "print|error",
	"coord": "coord.new(5, 5)|coord.new(-1e9, 1e9)", "point": "player|coord.new(0, 0)|odd.loose", "position": "player|coord.new(1, 1)", "square": "coord.new(1, 1)|coord.new(9, 9)",
	"area": "area.FULL|area.new(9, 9, 5, 5)|area.new(-1e9, -1e9, 1e9, 1e9)", "being": "odd.live|odd.loose|player", "item": "odd.floor|player.eq.weapon",
	"cell_id": `"wall"|"floor"`, "cell_ids": `"floor"|{}`, "being_id": `"imp"`, "item_id": `"smed"`, "emptiness": "{}", "letter": `"P"`, "light_flag": "LFBLOOD",
}

func TestOddArgumentsGiveErrorsNotPanics(t *testing.T) {
	content := must(drl.Load("testdata"))(t)
	for i, e := range api.Reference() {
		if !callable(e) && (e.Kind != api.PropertyEntry || receivers[e.Owner] == "") || e.Owner == "t" {
			continue
		}
		t.Run(e.FullName(), func(t *testing.T) {
			t.Parallel()
			rng := rand.New(rand.NewPCG(uint64(i), 1))
			pick := func(values []string) string { return values[rng.IntN(len(values))] }
			g := must(content.Start(drl.Setup{Level: "sandbox", Seed: 1}))(t)
			must(g.Eval(oddSetUp))(t)
			for round := range 24 {
				var args []string
				for _, p := range e.Params {
					if values := fitting[pick(p.Types)]; values != "" && rng.IntN(4) > 0 {
						args = append(args, pick(strings.Split(values, "|")))
					} else {
						args = append(args, pick(oddValues))
					}
				}
				if round < 4 {
					args = args[:rng.IntN(len(args)+1)]
				}
				self := receivers[e.Owner]
				if round%3 == 0 && (e.Owner == "being" || e.Owner == "thing") {
					self = pick([]string{"player", "odd.loose", "odd.gone", "odd.floor"})
				}
				source := fmt.Sprintf("%s(%s)", e.FullName(), strings.Join(args, ", "))
				if e.Kind == api.MethodEntry {
					source = fmt.Sprintf("(%s):%s(%s)", self, e.Name, strings.Join(args, ", "))
				} else if e.Kind == api.PropertyEntry {
					source = fmt.Sprintf("(%s).%s = %s", self, e.Name, pick(oddValues))
				}
				g.OnFault = func(f *api.Fault) { failIfOurs(t, source, f) }
				var faults drl.Faults
				if _, err := g.Eval(source); errors.As(err, &faults) {
					failIfOurs(t, source, faults[0])
				}
				if err := g.Rules().Validate(); err != nil {
					t.Fatalf("%s: %v", source, err)
				}
			}
			g.OnFault = func(f *api.Fault) { failIfOurs(t, "playing on", f) }
			_, _ = g.Do(drl.Command{Verb: engine.Fire, Target: g.Rules().Hero().Pos.Add(g.Rules().Hero().Pos.Sign())})
			_, _ = g.Do(drl.Command{Verb: engine.PassTicks, Ticks: 50})
		})
	}
}

func failIfOurs(t *testing.T, source string, f *api.Fault) {
	t.Helper()
	if f.Internal || f.Guard {
		t.Fatalf("%s: %s", source, f.Explain())
	}
}
