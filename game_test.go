package drl_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
)

// inRoom puts fields on line 2 of a level that is an empty room.
func inRoom(fields string) string {
	return `register_level "room" { name = "Room", Create = function () generator.fill("wall") generator.fill("floor", area.FULL_SHRINKED) end,
		` + fields + ` }`
}

func TestFloodsEndInAnErrorOnTheirLine(t *testing.T) {
	for name, flood := range map[string]string{
		"loop":        `while true do end`,
		"beings":      `while true do being.new("imp") end`,
		"items":       `while true do item.new("smed") end`,
		"messages":    `while true do ui.msg(("x"):rep(1000)) end`,
		"prompts":     `while true do ui.msg_enter("x") end`,
		"history":     `while true do player:add_history("x") end`,
		"timers":      `while true do level:every(1, print) end`,
		"counters":    `for i = 1, 1e9 do statistics["k" .. i] = 1 end`,
		"entries":     `for i = 1, 1e9 do register_cell("c" .. i, { name = "", ascii = "." }) end`,
		"dice":        `math.dice(1e9, 6)`,
		"scatter":     `generator.scatter(area.FULL, "floor", "wall", 1e9)`,
		"walks":       `generator.drunkard_walks(1e9, 1e9, "floor")`,
		"squares":     `for c in area.new(1, 1, 1e9, 1e9)() do end`,
		"explosions":  `while true do level:explosion(player, 99, 0, 1e9, 1e9, RED) end`,
		"nukes":       `while true do level:nuke() end`,
		"summons":     `while true do level:summon("imp", 1e9) end`,
		"caught":      `while true do pcall(level.summon, level, "imps") end`,
		"each other":  `level:summon("imp"):kill() end, OnKill = function () level:summon("imp"):kill() level:summon("imp"):kill()`,
		"creation":    `item.new("smed") end, OnCreate = function () item.new("smed")`,
		"timer storm": `local function f() level:after(1, f) level:after(1, f) end f()`,
		"slow timers": `for _ = 1, 20000 do level:every(1, function () while true do end end) end`,
	} {
		t.Run(name, func(t *testing.T) {
			g := must(script(t, inRoom(`OnTick = function () if core.game_time() > 0 then return end `+flood+` end`)).Start(drl.Setup{Level: "room", God: true}))(t)
			var faults drl.Faults
			for g.Rules().Time < 30 && faults == nil {
				_, err := g.Do(ticks(1))
				errors.As(err, &faults)
			}
			if faults == nil || faults[0].Line != 2 || faults[0].Guard || faults[0].Internal {
				t.Fatalf("got %v", faults)
			}
			if err := g.Rules().Validate(); err != nil || g.Rules().Over() {
				t.Errorf("the game cannot go on: %v", err)
			}
		})
	}
}

func TestHeavyButHonestScriptsFitTheLimits(t *testing.T) {
	files := []api.File{{Path: "module.lua", Source: []byte(`module = { id = "big", name = "Big", author = "", webpage = "", description = "",
		version = {1}, drlver = {0, 9, 9, 7}, type = "single", difficulty = true }`)}}
	main := `core.declare("big", {})
		function big.run()
			generator.fill("wall")
			for _ = 1, 400 do
				for c in area.FULL_SHRINKED() do
					if level.map[c] ~= "lava" and generator.around(c, "lava") == 0 then level.map[c] = "floor" end
				end
			end
			level:summon("being200", 200)
			level:player(5, 5)
		end`
	for n := 1; n <= 200; n++ {
		id := strconv.Itoa(n)
		source := `register_being "being` + id + `" { name = "b", ascii = "b", color = RED, desc = "", ai_type = "demon_ai", danger = 1, weight = 0, min_lev = 0,
			OnAction = function (self) for other in level:beings() do if other.hp < 0 then error("no") end end end }` +
			strings.Repeat("\nbig[#big + 1] = function (a, b) return a * 2 + b end", 75)
		files = append(files, api.File{Path: "parts/part" + id + ".lua", Name: id, Source: []byte(source)})
		main += "\nrequire 'big:parts/part" + id + "'"
	}
	files = append(files, api.File{Path: "main.lua", Source: []byte(main)})
	g := must(must(drl.LoadMods(api.Mod{Name: "big", Module: true, Files: files}))(t).Start(drl.Setup{God: true}))(t)
	must(g.Do(ticks(100)))(t)
	if g.Rules().Monsters() != 200 {
		t.Errorf("%d monsters", g.Rules().Monsters())
	}
}

func TestInPlayABrokenHookIsReportedOnceAndTheGameGoesOn(t *testing.T) {
	g := startOnly(t, script(t, inRoom(`OnTick = function () error("\27[2Jboom") end`)), 1)
	_, err := g.Do(ticks(50))
	if err == nil || strings.Count(err.Error(), "level.lua:2: error: ") != 1 || strings.Contains(err.Error(), "\x1b") || g.Rules().Time != 50 {
		t.Errorf("at tick %d: %q", g.Rules().Time, err)
	}
}

func TestACampaignOutlivesABrokenLevel(t *testing.T) {
	g := must(script(t, `register_level "broken" { name = "", Create = function () error("boom") end }`).Start(drl.Setup{Depth: 3}))(t)
	must(g.Eval(`player:exit("broken")`))(t)
	if _, err := g.Do(ticks(1)); err == nil || !g.Rules().Playing || g.LevelID() != "level3" {
		t.Errorf("on %s after %v", g.LevelID(), err)
	}
}

func TestACheckThatFailsRefuses(t *testing.T) {
	g := startOnly(t, script(t, inRoom(`OnEnter = function () level:drop_item("garmor", player) end, OnPickupCheck = function () error("oops") end`)), 1)
	if _, err := g.Do(drl.Command{Verb: engine.PickUp}); err == nil || !strings.Contains(err.Error(), "oops") {
		t.Errorf("the error is %v", err)
	}
	if left := must(g.Eval("level:get_item(player.position) ~= nil"))(t); left != "true" {
		t.Error("the armor was picked up")
	}
}

func TestARunawayHookIsSwitchedOffForTheLevel(t *testing.T) {
	g := must(script(t, inRoom(`OnTick = function () player.scount = 0 while true do end end`)).Start(drl.Setup{Level: "room"}))(t)
	faults := 0
	g.OnFault = func(*api.Fault) { faults++ }
	if _, err := g.Do(drl.Command{Verb: engine.Wait}); err == nil || faults != 3 || !g.Rules().Turn.Prompting {
		t.Fatalf("%d faults by tick %d: %v", faults, g.Rules().Time, err)
	}
	must(must(drl.Restore(must(must(g.Save())(t).Encode())(t)))(t).Do(ticks(10)))(t)
}

func TestARunawayTimerSparesTheOthers(t *testing.T) {
	g := startOnly(t, script(t, inRoom(`OnEnter = function ()
		level:every(1, function () for _ = 1, 1e5 do end end)
		level:every(1, function () while true do end end)
		level:every(1, function () level.status = level.status + 1 end) end`)), 1)
	_, err := g.Do(ticks(10))
	if err == nil || !strings.Contains(err.Error(), "4: error: the timers of one tick ran for more than 5000000") || g.Rules().Level.Status != 10 {
		t.Errorf("status %d after %v", g.Rules().Level.Status, err)
	}
}

func TestAnInterruptedGameIsSavedAsItWasBeforeTheCommand(t *testing.T) {
	for name, hook := range map[string]string{"in a script": `for _ = 1, 1e6 do end`, "between ticks": ``} {
		g := script(t, inRoom(`OnTick = function () if core.game_time() > 20 then player.scount = 0 `+hook+` end end`)).NewGame()
		g.Record()
		if err := errors.Join(g.Begin(drl.Setup{Level: "room"}), g.Enter()); err != nil {
			t.Fatal(err)
		}
		must(g.Do(ticks(20)))(t)
		before := must(g.Hash())(t)
		g.InterruptIf(func() bool { return g.Rules().Time > 22 })
		for range 2 {
			if _, err := g.Do(ticks(1000)); !errors.Is(err, drl.ErrInterrupted) || g.Rules().Time > 24 {
				t.Fatalf("%s: %v at tick %d", name, err, g.Rules().Time)
			}
		}
		restored := must(drl.Restore(must(must(g.Save())(t).Encode())(t)))(t)
		if must(restored.Hash())(t) != before || restored.Commands() != 1 || g.Recording().Verify() != nil {
			t.Errorf("%s: restored at tick %d", name, restored.Rules().Time)
		}
	}
}
