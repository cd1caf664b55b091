package drl_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"drl"
	"drl/engine"
	"drl/internal/tools/bot"
)

// restless changes every kind of thing that a script can hold, on each tick.
const restless = `
core.declare("count", 0)
local set, list, at, n = {}, { nil, 2 }, coord.new(1, 1), 0
local function get() return count end
local words = ("a b "):rep(500):gmatch("%a")
register_level "restless" { name = "Restless",
	Create = function () generator.fill("wall") generator.fill("floor", area.new(2, 2, 30, 10)) level:summon("imp", 5) level:player(3, 3) end,
	OnTick = function ()
		n, count, at.x, list[math.random(4)] = n + 1, count + 1, math.random(9), words()
		for _ = 1, 8 do set[math.random(300) + 0.5], set[next(set) or 0] = {}, nil end
		beings.imp["k" .. math.random(5)] = math.random(2) == 1 and tostring({}) or nil
		setfenv(get, setmetatable({}, { __index = _G }))
		setmetatable(set, n % 2 == 0 and {} or nil)
		if n % 7 == 0 then local mine = n level:after(9, function () level.data[mine] = level:summon("former") end) end
		if n % 31 == 0 then register_cell("c" .. n, { name = "", ascii = "." }) end
	end,
}`

func TestARewoundGameIsTheGameThatWasMarked(t *testing.T) {
	for name, start := range map[string]func() *drl.Game{
		"restless": func() *drl.Game { return must(script(t, restless).Start(drl.Setup{Level: "restless", God: true}))(t) },
		"campaign": func() *drl.Game { return must(must(drl.Load())(t).Start(drl.Setup{Depth: 9, God: true}))(t) },
	} {
		type moment struct {
			mark       *drl.Mark
			hash, next string
		}
		g, random := start(), rand.New(rand.NewPCG(1, 2))
		advance := func(g *drl.Game) string {
			player := bot.New("fight")
			for range 12 {
				must(g.Do(player.Next(g)))(t)
			}
			return must(g.Hash())(t)
		}
		var moments []moment
		for round := range 25 {
			m := moment{mark: must(g.Mark())(t), hash: must(g.Hash())(t)}
			m.next = advance(must(g.Fork())(t))
			if advance(g) != m.next {
				t.Fatalf("%s, round %d: a fork plays otherwise", name, round)
			}
			moments = append(moments, m)
			m = moments[random.IntN(len(moments))]
			if err := g.Rewind(m.mark); err != nil || must(g.Hash())(t) != m.hash || advance(g) != m.next {
				t.Fatalf("%s, round %d: a rewound game differs: %v", name, round, err)
			}
		}
	}
}

func TestARewindUndoesEachWayToChangeAPrototype(t *testing.T) {
	for _, change := range []string{
		`p.x = 1`, `p[1] = 5`, `p.name = nil`, `rawset(p, "x", 1)`, `table.insert(p, 1)`, `table.remove(p)`, `table.sort(p)`,
		`setmetatable(p, {})`, `setmetatable({}, { __newindex = p }).x = 1`, `table.merge(p, { x = 1 })`, `table.imerge(p, { 9 })`,
		`table.merge(setmetatable({}, { __newindex = p }), { x = 1 })`, `table.shuffle(p)`, `table.transform(p, tostring)`,
		`setfenv(function () x = 1 end, p)()`, `core.unregister(p)`, `p.count()`, `register_medal("m", p.medal)`,
		`core.register_blueprint "b" { name = { true, core.TSTRING }, n = { false, core.TNUMBER, 1 } } core.apply_blueprint(p.loose, "b")`,
	} {
		g := begun(t, script(t, `
do local n = 0
beings.imp.p = { 3, 2, 1, 4, 5, 6, 7, name = "p", count = function () n = n + 1 end, medal = { name = "", desc = "" }, loose = { name = "" } }
end
register_level "l" { name = "L", Create = function () generator.fill("floor") level:player(3, 3) end,
	OnTick = function () local p = beings.imp.p if level.status == 1 then `+change+` level.status = 2 end end,
	OnEnter = function () level:after(50, function () level.status = 1 end) end }`), drl.Setup{Level: "l"})
		mark, hash := must(g.Mark())(t), must(g.Hash())(t)
		must(g.Do(ticks(60)))(t)
		if g.Rules().Level.Status != 2 {
			t.Errorf("%s: has not run", change)
		} else if err := g.Rewind(mark); err != nil || must(g.Hash())(t) != hash {
			t.Errorf("%s: is not undone: %v", change, err)
		}
	}
}

func TestARecordingIsRewoundWithItsGame(t *testing.T) {
	g := begun(t, script(t, restless), drl.Setup{Level: "restless", God: true})
	mark := must(g.Mark())(t)
	must(g.Do(ticks(40)))(t)
	if err := g.Rewind(mark); err != nil {
		t.Fatal(err)
	}
	must(g.Do(wait))(t)
	if err := g.Recording().Verify(); err != nil || g.Recording().Len() != 2 {
		t.Errorf("%d steps: %v", g.Recording().Len(), err)
	}
	if must(g.Fork())(t).Rewind(mark) == nil {
		t.Error("a fork took its parent's mark")
	}
}

func TestACopyBeforeEnteringKeepsWhatWasAskedAndTold(t *testing.T) {
	g := script(t, `register_level "l" { name = "L", Create = function ()
		generator.fill("floor") level:player(ui.msg_confirm("East?") and 9 or 3, 3) ui.msg("Built.") end }`).NewGame()
	g.Prompter = agreeing{}
	g.Record()
	if err := g.Begin(drl.Setup{Level: "l"}); err != nil {
		t.Fatal(err)
	}
	twin, mark := must(g.Fork())(t), must(g.Mark())(t)
	err := g.Enter()
	told := g.Chronicle()
	if err := errors.Join(err, g.Rewind(mark)); err != nil {
		t.Fatal(err)
	}
	for name, g := range map[string]*drl.Game{"forked": twin, "rewound": g} {
		if err := errors.Join(g.Enter(), g.Recording().Verify()); err != nil || !reflect.DeepEqual(g.Chronicle(), told) {
			t.Errorf("%s: %v; told %v, want %v", name, err, g.Chronicle(), told)
		}
	}
}

type agreeing struct{}

func (agreeing) Ask(engine.Question) engine.Answer { return engine.Answer{Yes: true} }

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkRewind works on floor 12, among monsters, with ten commands between two marks.
func BenchmarkRewind(b *testing.B) {
	g, player := must(must(drl.Load())(b).Start(drl.Setup{Depth: 12, DepthKit: true, God: true, Seed: 1}))(b), bot.New("fight")
	marks, before := []*drl.Mark{must(g.Mark())(b)}, liveHeap()
	for range 20 {
		for range 10 {
			must(g.Do(player.Next(g)))(b)
		}
		marks = append(marks, must(g.Mark())(b))
	}
	size := (liveHeap() - before) / 20
	b.Run("rewind", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			if err := g.Rewind(marks[i*7%len(marks)]); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(size/1000, "KB/mark")
	})
	b.Run("mark", func(b *testing.B) {
		for b.Loop() {
			must(g.Mark())(b)
		}
	})
	b.Run("fork", func(b *testing.B) {
		for b.Loop() {
			must(g.Fork())(b)
		}
	})
}
