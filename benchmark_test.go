package drl_test

import (
	"fmt"
	"runtime"
	"testing"

	"drl"
	"drl/internal/store/save"
	"drl/internal/tools/bot"
	"drl/internal/tools/sim"
)

// waiting measures ticks, with a player who only waits.
func waiting(b *testing.B, g *drl.Game) {
	b.Helper()
	b.ReportAllocs()
	start := g.Rules().Time
	for b.Loop() {
		if _, err := g.Do(wait); err != nil || g.Rules().Over() {
			b.Fatalf("the game has stopped: %v", err)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(g.Rules().Time-start), "ns/tick")
}

func BenchmarkTicks(b *testing.B) {
	for _, name := range []string{"empty", "horde"} {
		b.Run(name, func(b *testing.B) {
			waiting(b, startOnly(b, must(drl.Load("testdata/bench/bench_"+name+".lua"))(b), 1))
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		must(drl.Load())(b)
	}
}

func BenchmarkOneMoreGame(b *testing.B) {
	content := must(drl.Load("testdata/cellar.lua"))(b)
	b.ReportAllocs()
	for seed := uint64(0); b.Loop(); seed++ {
		content.Recycle(startOnly(b, content, seed))
	}
}

func BenchmarkCampaign(b *testing.B) {
	content := must(drl.Load())(b)
	for seed := uint64(0); b.Loop(); seed++ {
		sim.Play(b.Context(), content, sim.Options{Setup: drl.Setup{God: true, TickLimit: sim.CampaignTicks}, Bot: "fight"}, seed%8)
	}
}

func saving(b *testing.B, g *drl.Game) {
	b.Helper()
	saved := must(g.Save())(b)
	data := must(saved.Encode())(b)
	b.Run("copy", func(b *testing.B) {
		for b.Loop() {
			must(g.Save())(b)
		}
	})
	b.Run("encode", func(b *testing.B) {
		for b.Loop() {
			file := must(save.SavedGame.Encode(saved.Header, must(saved.Encode())(b)))(b)
			b.ReportMetric(float64(len(file))/1024, "KB")
		}
	})
	b.Run("restore", func(b *testing.B) {
		file := must(save.SavedGame.Encode(saved.Header, data))(b)
		for b.Loop() {
			must(drl.Restore(must(save.SavedGame.Decode(file))(b).Payload))(b)
		}
	})
}

func BenchmarkLateSave(b *testing.B) {
	g, player := must(drl.Load())(b).NewGame(), bot.New("fight")
	g.Record()
	g.Prompter = player
	must(0, g.Begin(drl.Setup{Seed: 1, God: true}))(b)
	for must(0, g.Enter())(b); g.Rules().Player.Depth < 23; {
		must(g.Do(player.Next(g)))(b)
	}
	saving(b, g)
}

// Each of these runs at a usual size and at ten times that.
func BenchmarkGrowth(b *testing.B) {
	for _, scale := range []int{1, 10} {
		room := func(b *testing.B, onEnter string, n int) *drl.Game {
			return must(script(b, inRoom(fmt.Sprintf("OnDieCheck = function () return false end, OnEnter = function () "+onEnter+" end", n))).
				Start(drl.Setup{Level: "room", God: true}))(b)
		}
		b.Run(fmt.Sprint("beings/", 60*scale), func(b *testing.B) {
			waiting(b, room(b, `for i = 1, %d do level:summon(({"imp", "demon", "former"})[i %% 3 + 1]).flags[BF_HUNTING] = true end`, 60*scale))
		})
		b.Run(fmt.Sprint("timers/", 1000*scale), func(b *testing.B) {
			waiting(b, room(b, `for i = 1, %d do level:every(50 + i %% 100, function () end) end`, 1000*scale))
		})
		const perks = `for i = 1, %d do register_perk("p" .. i, { OnTick = function () end, OnTick10 = function () end }) end `
		b.Run(fmt.Sprint("perks-on-one/", 100*scale), func(b *testing.B) {
			waiting(b, room(b, perks+`for i = 1, #perks do player:add_perk(i, 1e8) end`, 100*scale))
		})
		b.Run(fmt.Sprint("perks-spread/", 100*scale), func(b *testing.B) {
			waiting(b, room(b, `register_perk("p", { OnTick = function () end, OnRemove = function (self) self:add_perk("p", 30) end })
				for i = 1, %d do local b = level:summon("imp") b.speed = 0 b:add_perk("p", i) end`, 100*scale))
		})
		b.Run(fmt.Sprint("levels/", 100*scale), func(b *testing.B) {
			source := fmt.Sprintf(`for i = 1, %d do register_level("l" .. i, { name = "", level = { 2, 20 }, Create = print }) end`, 100*scale)
			for b.Loop() {
				must(script(b, source).Start(drl.Setup{}))(b)
			}
		})
		b.Run(fmt.Sprint("tables/", 10000*scale), func(b *testing.B) {
			g := room(b, `for tick = 1, %d do level:after(tick, function () for i = 1, 10000 do level.data.list = { n = i, next = level.data.list } end end) end`, scale)
			must(g.Do(ticks(20)))(b)
			saving(b, g)
		})
		b.Run(fmt.Sprint("ticks/", 100000*scale), func(b *testing.B) {
			var g *drl.Game
			for b.Loop() {
				g = room(b, `level:every(%d, function () ui.msg(level:summon("former").name) level:beings()():destroy() end)`, 20)
				must(g.Do(ticks(100000 * scale)))(b)
			}
			reportHeap(b)
			runtime.KeepAlive(g)
		})
		b.Run(fmt.Sprint("seeds/", 1000*scale), func(b *testing.B) {
			content, summary := script(b, inRoom("")), sim.Summary{}
			for b.Loop() {
				options := sim.Options{Setup: drl.Setup{Level: "room", TickLimit: 10}, Bot: "wait", First: 1, Last: uint64(1000 * scale), Jobs: 1}
				must(0, sim.Run(b.Context(), content, options, func(r sim.Result) error { summary.Add(r); return nil }))(b)
			}
			reportHeap(b)
			runtime.KeepAlive(summary)
		})
	}
}

func reportHeap(b *testing.B) {
	b.Helper()
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), "live-MB")
}

func TestIdleTicksAndHookCallsDoNotAllocate(t *testing.T) {
	for _, fields := range []string{"", "OnTick = function () end", "OnTick = function () if player.hp < level.status then error() end end"} {
		g := startOnly(t, script(t, inRoom(fields)), 1)
		must(g.Do(wait))(t)
		if got := testing.AllocsPerRun(100, func() { _, _ = g.Do(wait) }); got != 0 {
			t.Errorf("ten ticks with {%s} allocate %v times", fields, got)
		}
	}
}

func TestARecycledGameLeavesNothingBehind(t *testing.T) {
	content := script(t, keepsake)
	want := hash(t, startOnly(t, content, 1))
	for _, mess := range []string{
		"bump() items.smed.weight = 1 items.smed.flags[3] = nil items.lmed.flags[99] = true", "items.smed.name = nil", "items.smed.extra = {}",
		"items.smed.res_fire = 3 beings.imp.res_fire = nil", "items[1] = nil items[500] = {} items[1e6] = 1 items[{}] = 2", "area.FULL.a = coord.new(5, 5)",
		"setmetatable(cells.wall, {}) setfenv(bump, {}) tostring(cells)", `getmetatable("").__index = nil`, "local function f() f() end f()", "nil",
	} {
		g := startOnly(t, content, 1)
		if got := hash(t, g); got != want {
			t.Fatalf("the game before that of %q has left its mark", mess)
		}
		_, _ = g.Eval(mess)
		content.Recycle(g)
	}
}
