package drl_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/tools/bot"
	"drl/internal/tools/drltest"
)

const bleeding = `register_perk("bleeding", { OnTick10 = function (self) self:apply_damage(1) end })
	register_perk("damp", { OnRemove = function (self, silent) keep.dried = silent end })`

// withPerks has timed perks on the level, the player, its weapon and a monster.
func withPerks(t *testing.T) *drl.Game {
	g := inKeep(t)
	must(g.Eval(bleeding + `keep.imp = level:drop_being("imp", coord.new(9, 3)) keep.imp.speed = 0 keep.imp:add_perk("bleeding", 50)
		level:add_perk("damp", 70) player:add_perk("damp", 500) player.eq.weapon:add_perk("damp", 600)`))(t)
	return g
}

func TestPerksGoOnAlikeInEveryCopy(t *testing.T) {
	g := withPerks(t)
	must(g.Do(ticks(15)))(t)
	mark, fork := must(g.Mark())(t), must(g.Fork())(t)
	restored := must(drl.Restore(must(must(g.Save())(t).Encode())(t)))(t)
	goOn := func(g *drl.Game) {
		must(g.Eval(`keep.imp:add_perk("bleeding", 10) player:remove_perk("damp")`))(t)
		must(g.Do(ticks(50)))(t)
		drltest.HoldsInLua(t, g, "keep.imp.hpmax - keep.imp.hp == 6", `not keep.imp:is_perk("bleeding")`, `level:get_perk_time("damp") == 5`)
		must(0, errors.Join(g.Rules().Validate(), g.Recording().Verify()))(t)
	}
	goOn(g)
	must(0, g.Rewind(mark))(t)
	drltest.HoldsInLua(t, g, `player:get_perk_time("damp") == 485`)
	for _, twin := range []*drl.Game{g, fork, restored} {
		goOn(twin)
	}
}

func TestPerksWaitOnALevelThatIsAway(t *testing.T) {
	g := withPerks(t)
	goTo(t, g, `"tower"`)
	must(g.Do(ticks(200)))(t)
	g = must(drl.Restore(must(must(g.Save())(t).Encode())(t)))(t)
	drltest.HoldsInLua(t, g, `keep.imp:get_perk_time("bleeding") == 49`, `not level:is_perk("damp")`, "keep.dried == nil",
		`player:get_perk_time("damp") == 299`, `player.eq.weapon:get_perk_time("damp") == 399`,
		`not pcall(keep.imp.add_perk, keep.imp, "damp")`)
	goTo(t, g, "1")
	must(g.Do(ticks(9)))(t)
	drltest.HoldsInLua(t, g, `keep.imp:get_perk_time("bleeding") == 40`, `level:get_perk_time("damp") == 60`)
}

func TestAskingForAFigureChangesNothing(t *testing.T) {
	g := startOnly(t, script(t, inRoom("")), 1)
	must(g.Eval(`local function greedy(self) ui.msg("asked") self:remove_perk("once") return math.random(50, 50) + math.random() / 1000 end
		player:add_perk(register_perk("once", { getMoveBonus = greedy, OnDescribe = greedy }))`))(t)
	rules, before := g.Rules(), must(g.Hash())(t)
	cost, label := rules.MoveCost(rules.Hero()), g.Scripts().DescribePerk(&rules.Hero().Thing, "once")
	if after := must(g.Hash())(t); cost != 500 || !strings.HasPrefix(label, "50") || after != before {
		t.Errorf("a step costs %d, the label is %q, and the hash went from %s to %s", cost, label, before, after)
	}
}

func TestLookingAtACellChangesNothing(t *testing.T) {
	g := startOnly(t, script(t, inRoom("")), 1)
	must(g.Eval(`register_perk("seen", {})
		level.map[player.position] = register_cell("sign", { name = "sign", ascii = "_",
			OnDescribe = function () ui.msg("looked") player:add_perk("seen") return "sign " .. math.random(1) end })`))(t)
	before := hash(t, g)
	drltest.Equal(t, "the text", g.Scripts().DescribeCell(g.Rules().Hero().Pos), "sign 1")
	drltest.Equal(t, "the hash", hash(t, g), before)
}

func TestABonusMustBeANumber(t *testing.T) {
	for _, result := range []string{`"fast"`, "true", "0/0"} {
		g, faults := startOnly(t, script(t, inRoom("")), 1), ""
		g.Scripts().OnFault = func(f *api.Fault) { faults += f.Message }
		must(g.Eval(`player:add_perk(register_perk("odd", { getMoveBonus = function () return ` + result + ` end }))`))(t)
		if cost := g.Rules().MoveCost(g.Rules().Hero()); cost != 1000 || !strings.Contains(faults, "getMoveBonus must return a number") {
			t.Errorf("with %s a step costs %d, and the faults are %q", result, cost, faults)
		}
	}
}

// meddler is a perk that, now and then and from any of its hooks, does something drastic to whatever it is given.
const meddler = `
local deeds = {
	function (x) if x ~= player then x:destroy() end end,
	function (x) if x ~= player then x:kill() end end,
	function (x) x:phase() end,
	function (x) x:remove_perk("meddler") x:add_perk("meddler", 40) end,
	function (x) level:drop_item(x, player.position) end,
	function (x) player.inv:add(x) end,
	function (x) x.eq.weapon = table.random_pick{ "pistol", "knife", "bazooka", "shotgun" } end,
	function (x) x.eq.armor = "garmor" x.inv:add("ammo") end,
	function (x) x.eq:clear() end,
	function (x) x:quick_swap() end,
	function (x) x:apply_damage(3, TARGET_TORSO) end,
}
local fields = { OnRemove = function (self) self:add_perk("meddler", 40) end }
for name in ("%s"):gmatch("%%w+") do
	fields[name] = fields[name] or function (...)
		if math.random(name:find("Tick") and 300 or 12) == 1 then pcall(table.random_pick(deeds), (select(math.random(select("#", ...)), ...))) end
	end
end
register_perk("meddler", fields)
`

func TestPerksThatMeddleLeaveTheGameWhole(t *testing.T) {
	var hooks []string
	for _, e := range api.Reference() {
		if e.Kind == api.HookEntry && e.Owner == "perk" && e.Name != "OnAdd" {
			hooks = append(hooks, e.Name)
		}
	}
	content := script(t, fmt.Sprintf(meddler, strings.Join(hooks, " "))+inRoom(`
		OnCreate = function (thing) thing:add_perk("meddler") end,
		OnDieCheck = function (being) return being ~= player end,
		OnEnter = function () player:add_perk("meddler") level:add_perk("meddler") end,
		OnTick = function ()
			if core.game_time() % 30 == 0 then level:drop_being(table.random_pick{ "former", "sergeant", "imp", "demon", "lostsoul", "pain", "arch" }, player.position) end
		end`))
	verbs := []engine.Verb{engine.Fire, engine.FireAlt, engine.Reload, engine.Swap, engine.PickUp, engine.Wear, engine.Drop, engine.TakeOff}
	for seed := range uint64(drltest.Sweep(40, 200)) {
		g := must(content.Start(drl.Setup{Level: "room", Seed: seed + 1}))(t)
		g.Scripts().OnFault = func(f *api.Fault) {
			if f.Code != "gone-object" { // stock scripts do not expect to lose a being halfway
				t.Errorf("seed %d: %v", seed+1, f)
			}
		}
		rules := g.Rules()
		for i := range 200 {
			cmd := drl.Command{Verb: engine.Move, Dir: grid.XY(i%3-1, i/3%3-1)}
			if has := rules.Hero().Belongings(); i%2 == 0 && len(has) > 0 {
				cmd = drl.Command{Verb: verbs[i/2%len(verbs)], Item: has[i/3%len(has)].UID, Target: rules.Level.Beings[len(rules.Level.Beings)-1].Pos}
			}
			must(g.Do(cmd))(t)
			if err := rules.Validate(); err != nil {
				t.Errorf("seed %d, command %d: %v", seed+1, i, err)
				break
			}
		}
	}
}

func TestTheBotPlaysOnWithGearThatPerksHoldFast(t *testing.T) {
	g := startOnly(t, script(t, inRoom(`OnEnter = function ()
		local no = function () return false end
		player.eq.weapon:add_perk(register_perk("bound", { OnUnequipCheck = no, getDamageBonus = function () return 20 end }))
		player.inv:add("chaingun") level:summon("former", 3) level.map[coord.new(30, 10)] = "stairs"
	end`)), 1)
	player := bot.New("fight")
	for i := 0; i < 2000 && !g.Rules().Over(); i++ {
		must(g.Do(player.Next(g)))(t)
	}
	if rules := g.Rules(); rules.Outcome != engine.Left || rules.Hero().Weapon().ID != "pistol" {
		t.Errorf("the outcome is %q, with a %s", rules.Outcome, rules.Hero().Weapon().ID)
	}
}
