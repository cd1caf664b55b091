package drl_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/dice"
	"drl/engine/grid"
	"drl/internal/tools/check"
	"drl/internal/tools/drltest"
	"drl/internal/tools/luatest"
	"drl/lua"
)

func TestAFilesDialect(t *testing.T) {
	for want, sources := range map[string][]string{
		"0.10": {
			`level:fill("wall")`, `level : transmute("a", "b")`, `core.special_create()`, `local c = coord(1, 2)`, `f(area(a, b))`,
			`register_level "a" { OnEnterLevel = f }`, `player:is_perk("tired")`, "-- dialect: 0.10\n", "\uFEFF-- Dialect = \"0.10.10b\"\r\n",
		},
		"old": {
			`generator.fill("wall") -- level:fill`, `print("coord(1, 2)", [[area(1)]])`, `for c in area() do end`, `room.area(1)`,
			`local function coord(x) end coord(1)`, `function level:fill() end level:fill()`, `level:set_generator_style(1)`,
			`register_perk "p" { OnEnterLevel = f } player:add_perk("p")`, "-- dialect: old\nlevel:fill()", "x = 'unfinished", "",
		},
	} {
		for _, source := range sources {
			drltest.Equal(t, source, (&api.Mod{}).DialectOf(api.File{Source: []byte(source)}), want)
		}
	}
}

func TestTheLaterContentIsWhatItIsListedAs(t *testing.T) {
	before, after := must(drl.Load())(t).Scripts(), script(t, "-- dialect: 0.10").Scripts()
	for _, registry := range api.Registries() {
		for key := range lua.Pairs(after.VM().Globals().RawGetString(registry).(*lua.Table)) {
			id, isID := key.(lua.String)
			added := isID && before.VM().Globals().RawGetString(registry).(*lua.Table).RawGet(key) == lua.Nil
			if added != api.IsLaterID(registry, string(id)) && !strings.HasSuffix(string(id), "_feature") {
				t.Errorf("%s.%s: added is %v", registry, id, added)
			}
		}
	}
}

func TestNoNameIsBothDeclaredAndUnsupported(t *testing.T) {
	for _, e := range api.Reference() {
		key := strings.TrimPrefix(e.Owner+"."+e.Name, ".")
		if e.Kind == api.ConstantEntry {
			key = e.Name
		}
		if code, _ := api.Elsewhere(key); code == "unsupported" && e.Kind != api.FieldEntry {
			t.Errorf("%s is both", key)
		}
	}
}

func laterMod(id, meta, main string) map[string]string {
	return map[string]string{id + "/meta.lua": fmt.Sprintf("meta = { id = %q, %s }", id, meta), id + "/main.lua": main}
}

func loadFolders(t *testing.T, mods ...map[string]string) (*drl.Content, error) {
	var paths []string
	for _, files := range mods {
		paths = append(paths, drltest.Folder(t, files))
	}
	return drl.Load(paths...)
}

func TestLaterModsLoadInTwoStepsAndInTheirOrder(t *testing.T) {
	main := func(id string) string {
		return strings.ReplaceAll(`rawset(_G, "log", (rawget(_G, "log") or "") .. "@ ") core.declare("@", {})
			register_level "@_den" { name = "", Create = print, OnRegister = function () log = log .. "@:register " end }
			function @.OnLoad() log = log .. "@:load " require "@:parts/late" end`, "@", id)
	}
	var mods []map[string]string
	for id, meta := range map[string]string{"b": "", "a": "unknown_field = 1", "c": "load_priority = 5"} {
		files := laterMod(id, meta, main(id))
		files[id+"/parts/late.lua"], files[id+"/stray.lua"] = `assert(level.map == level.map and SPRITE_ANY == 0)`, `error("it ran")`
		mods = append(mods, files)
	}
	content := must(loadFolders(t, append(mods, laterMod("a", "", `error("twice")`))...))(t)
	drltest.HoldsInLua(t, must(content.Start(drl.Setup{Depth: 2}))(t),
		`log == "c a b c:register a:register b:register c:load a:load b:load "`)
	if got := fmt.Sprint(content.Warnings()); !strings.Contains(got, `another mod has the id "a"`) {
		t.Error(got)
	}
}

func TestWhatAMetaFileCanGetWrong(t *testing.T) {
	for meta, want := range map[string]string{
		`is_base = true`: "meta.lua:1: error: is_base makes it a whole game", `id = ""`: "meta.lua:1: error: meta has no id",
		`load_priorty = 1`: `did you mean "load_priority"`, `load_priority = "high"`: "it is no number",
		`x = require "util"`: `meta.lua:1: error: require: "util" cannot be read`, `x = generator.read_map("m:x.txt")`: "a meta.lua runs alone",
		`x = nil + 1`: "meta.lua:1: error: attempt to perform arithmetic", `base_version = "0.10.3"`: `warning: it was written for version "0.10.3"`,
	} {
		content, err := loadFolders(t, laterMod("m", meta, ""))
		if got := fmt.Sprint(err); err == nil && !strings.Contains(fmt.Sprint(content.Warnings()), want) || err != nil && !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s", meta, got, want)
		}
	}
}

func TestAModForAnotherGameLoadsWithWarnings(t *testing.T) {
	content := must(loadFolders(t, laterMod("fizz", `base_required = "jhc"`, `core.declare("fizz", {})
		function fizz.OnLoad()
			function jhc.GetRandomName() return "Fizz" end
			local create = _G[core_module].OnCreatePlayer
			_G[core_module].OnCreatePlayer = function () create() player.__props.assemblies.chainsword = 1 end
			register_item "fizz" { name = "fizz", type = ITEMTYPE_PACK, sprite = SPRITE_CAN, weight = 1, tags = { "drink" },
				OnUse = function (self, being) being:set_affect("theirs", being:get_property("FIZZ", 9)) return true end }
			register_being_group { weight = 1, beings = { { being = "imp" }, { being = "theirs" } } }
		end`)))(t)
	drltest.HoldsInLua(t, must(content.Start(drl.Setup{Depth: 2}))(t), `player.name == "Fizz"`, `player:has_assembly("chainsword") == 1`,
		`items.fizz.OnUse(nil, player)`, `#being_groups[#being_groups].beings == 1`)
	report := must(check.Run(t.Context(), content.Mods(), check.Options{First: 1, Last: 1}))(t)
	if len(report.Findings) < 2 || slices.ContainsFunc(report.Findings, func(f check.Finding) bool { return f.Severity == check.Error }) {
		t.Errorf("%+v", report.Findings)
	}
}

func TestLaterTextsAndColoursShow(t *testing.T) {
	g := startOnly(t, script(t, `
		register_cell "tile" { name = "tile", ascii = ".", color = { RED, BLUE } }
		register_item "crank" { name = "crank", type = ITEMTYPE_LEVER, weight = 0, OnDescribe = function () return "{Rrusty} crank" end }
		register_level "l" { name = "", Create = function ()
			level:fill("tile") level:set_raw_style(coord(3, 2), 1) level:set_raw_style(coord(4, 2), 5) level:player(2, 3)
			level:drop_item("crank", coord(5, 5))
		end, OnEnterLevel = function () ui.msg("{Ga {!b} c} {$input_fire}") end }`), 1)
	must(g.Do(wait))(t)
	rules := g.Rules()
	for x, want := range map[int]int{2: engine.Red, 3: engine.Blue, 4: engine.Red} {
		drltest.Equal(t, "colour", rules.Look(grid.XY(x, 2), true).Color, want)
	}
	drltest.Equal(t, "lever", g.Scripts().DescribeItem(rules.Level.Items[0]), "@Rrusty@> crank")
	drltest.Equal(t, "message", rules.Messages[0], "@Ga @Lb@G c@> ‹fire›")
}

const laterSamples = "../shared/drl-0.10/samples"

// The samples are other people's; what must happen in each is a test of ours.
func TestTheSamplesOfTheLaterDialect(t *testing.T) {
	if _, err := os.Stat(laterSamples); err != nil {
		t.Skip(err)
	}
	for _, name := range []string{"sluice.lua", "cold_store.lua", "runtime_hooks.lua", "tinker"} {
		t.Run(name, func(t *testing.T) {
			content := must(drl.Load(filepath.Join(laterSamples, name)))(t)
			tests := must(drl.ReadFile("testdata/later/" + strings.TrimSuffix(name, ".lua") + "_test.lua"))(t)
			for _, result := range luatest.Run(t.Context(), content, []api.File{tests}, luatest.Options{}) {
				if !result.OK {
					t.Errorf("%s: %s", result.Name, result.Failure.Detail)
				}
			}
			if report := must(check.Run(t.Context(), content.Mods(), check.Options{First: 1, Last: 2}))(t); len(report.Findings) > 0 {
				t.Errorf("%+v", report.Findings)
			}
			for difficulty := 1; difficulty <= 5; difficulty++ {
				playsOnFromSaves(t, content, drl.Setup{Level: content.ImpliedLevel(), Difficulty: difficulty, God: true})
			}
		})
	}
}

func TestALaterGamePlaysOnFromSaves(t *testing.T) {
	for _, name := range []string{"later_barrel_in_corner", "fine_later_pump_hides_key", "later_runtime_counts_wrong"} {
		playsOnFromSaves(t, must(drl.Load("testdata/logic/"+name+".lua"))(t), drl.Setup{Level: name, God: true})
	}
}

func TestAdaptedDefinitionsAreTheSameEachTime(t *testing.T) {
	const source = `register_being "b" { name = "", ascii = "b", color = RED, desc = "", ai_type = "", danger = 1, weight = 0, tags = { "x", "y" },
			weapon = { damage = "1d1", damagetype = DAMAGE_FIRE, explosion = {} }, getMoveBonus = print, OnFired = print }
		register_level "l" { name = "", Create = function () level:fill("floor") level:player(2, 2) end }`
	first := drltest.Hash(t, startOnly(t, script(t, source), 1))
	for range 5 {
		drltest.Equal(t, "hash", drltest.Hash(t, startOnly(t, script(t, source), 1)), first)
	}
}

func playsOnFromSaves(t *testing.T, content *drl.Content, setup drl.Setup) {
	steady, reloaded, rng := must(content.Start(setup))(t), must(content.Start(setup))(t), dice.Derive(1, setup.Level, setup.Difficulty)
	for i := 0; i < 150 && !steady.Rules().Over(); i++ {
		if i%50 == 5 {
			reloaded = drltest.Reloaded(t, reloaded)
		}
		command := drltest.RandomCommand(&rng, steady.Rules())
		must(steady.Do(command))(t)
		must(reloaded.Do(command))(t)
	}
	if err := steady.Rules().Validate(); err != nil || drltest.Hash(t, steady) != drltest.Hash(t, reloaded) {
		t.Errorf("%s differs after a save: %v", setup.Level, err)
	}
}
