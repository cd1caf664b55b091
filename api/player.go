package api

import (
	"strconv"
	"strings"

	"drl/engine"
	"drl/lua"
)

// records are the player's added properties that its methods keep.
var records = []struct{ name, doc string }{
	{"episode", "The floors by depth, each { script, style, name, number, danger, special, deathname }."},
	{"history", "The lines of the mortem's history."},
	{"medals", "The set of this game's medals."},
	{"badges", "The set of this game's badges."},
	{"awards", "The grade of each award."},
	{"assemblies", "How often each assembly was made or learnt."},
	{"items_found", "The set of the item ids that it has had."},
}

func (r *Runtime) record(name string) *lua.Table {
	return ensureTable(r.tables.player.addedTable(), name)
}

// Record lists the keys of one of the player's sets, such as "medals", or the
// lines of its "history".
func (r *Runtime) Record(name string) (list []string) {
	for key, value := range lua.Pairs(tableField(orEmpty(r.tables.player.propsValue()), name)) {
		if is[lua.Number](nil, key) {
			key = value
		}
		if lua.Truthy(value) {
			list = append(list, r.vm.ToString(key))
		}
	}
	return list
}

func (s scripts) AddHistory(text string) {
	lua.Append(s.record("history"), lua.String(shortened(strings.ReplaceAll(shortened(text), "@1", strconv.Itoa(s.game.Player.Depth)))))
}

func (s *scope) countAssembly(id lua.Value) {
	n, _ := s.record("assemblies").RawGet(id).(lua.Number)
	s.L.RawSet(s.record("assemblies"), id, n+1)
}

func (s *scope) setTactic(on bool, tactic, otherwise engine.Tactic) {
	switch {
	case !on:
		s.game.Player.Tactic = otherwise
	case tactic == engine.Running:
		s.game.StartRunning()
	default:
		s.game.Player.Tactic = tactic
	}
}

func declarePlayerProperties() {
	for _, p := range []struct {
		name   string
		limits bounds
		doc    string
		field  func(*engine.Player) *int
	}{
		{"coins", bounds{0, engine.MaxNumber}, "The coins in its purse; writing it counts as neither earning nor spending.",
			func(p *engine.Player) *int { return &p.Coins }},
		{"exp", anyInt, "Its experience; writing it triggers nothing.", func(p *engine.Player) *int { return &p.Exp }},
		{"explevel", u8, "Its experience level.", func(p *engine.Player) *int { return &p.ExpLevel }},
		{"klass", u16, "The nid of its class.", func(p *engine.Player) *int { return &p.Class }},
		{"nuketime", u16, "Ticks until the nuke goes off; 0 for none.", func(p *engine.Player) *int { return &p.NukeTime }},
		{"runningtime", u16, "The actions that a run lasts.", func(p *engine.Player) *int { return &p.RunningTime }},
		{"score", anyInt, "Its bonus points; from OnMortem on, the final score.", func(p *engine.Player) *int { return &p.Score }},
	} {
		declareInt("player."+p.name, p.limits, p.doc, func(s *scope, _ *handle) *int { return p.field(&s.game.Player) })
	}
	read := func(name, typ, doc string, get func(*engine.Player) lua.Value) {
		declare("player."+name, typ, doc, func(s *scope, _ *handle) lua.Value { return get(&s.game.Player) }, nil)
	}
	read("beingsinvision", "int", "The beings in view at its last prompt, itself too.", func(p *engine.Player) lua.Value {
		return lua.Int(p.BeingsInView)
	})
	read("depth", "int", "The index in episode of the floor that it is on.", func(p *engine.Player) lua.Value { return lua.Int(p.Depth) })
	read("killedby", "string", `The id of its killer, or "".`, func(p *engine.Player) lua.Value { return lua.String(p.KilledBy) })
	read("killedmelee", "boolean", "Whether it died in melee.", func(p *engine.Player) lua.Value { return lua.Bool(p.KilledMelee) })
	read("exprank", "int", "Always 0: there are no ranks.", func(*engine.Player) lua.Value { return lua.Int(0) })
	read("skillrank", "int", "Always 0: there are no ranks.", func(*engine.Player) lua.Value { return lua.Int(0) })
	declare("player.expfactor", "number", "The factor on the experience that it gains.",
		func(s *scope, _ *handle) lua.Value { return lua.Number(s.game.Player.ExpFactor) },
		func(s *scope, _ *handle, v lua.Value) { s.game.Player.ExpFactor = s.number(v) })
	declare("player.running", "boolean", "Whether it is running; false leaves it tired.",
		func(s *scope, _ *handle) lua.Value { return lua.Bool(s.game.Player.Tactic == engine.Running) },
		func(s *scope, _ *handle, v lua.Value) { s.setTactic(lua.Truthy(v), engine.Running, engine.Tired) })
	declare("player.tired", "boolean", "Whether it is too tired to run; false rests it.",
		func(s *scope, _ *handle) lua.Value { return lua.Bool(s.game.Player.Tactic == engine.Tired) },
		func(s *scope, _ *handle, v lua.Value) { s.setTactic(lua.Truthy(v), engine.Tired, engine.Cautious) })
	for _, record := range records {
		variable("player."+record.name, "table", record.doc)
	}
}

func bindPlayerRecords() {
	for _, set := range [][2]string{
		{"medal", "medals"}, {"badge", "badges"}, {"found_item", "items_found"}, {"assembly", "assemblies"}, {"award", "awards"},
	} {
		noun, name := set[0], set[1]
		bind("player:remove_"+noun+"(id: string)", "Takes an id out of player."+name+".", func(c *call) {
			c.record(name).RawSet(c.args[0].value, lua.Nil)
		})
		if noun != "award" {
			bind("player:has_"+noun+"(id: string) -> any", "The entry of player."+name+" for an id, or nil.", func(c *call) {
				c.give(c.record(name).RawGet(c.args[0].value))
			})
		}
		if noun != "award" && noun != "assembly" {
			bind("player:add_"+noun+"(id: string)", "Puts an id in player."+name+".", func(c *call) {
				c.L.RawSet(c.record(name), c.args[0].value, lua.True)
			})
		}
	}
	bind("player:add_assembly(id: string)", "Adds 1 to an assembly's count.", func(c *call) { c.countAssembly(c.args[0].value) })
	bind("player:add_history(text: string?)", "Adds a line to the mortem's history; @1 becomes the depth.", func(c *call) {
		c.charge(messageCost)
		if c.args[0].given() {
			scripts{c.Runtime}.AddHistory(c.args[0].s)
		}
	})
	bind("player:get_award(id: string) -> int?", "The grade of an award, or nil.", func(c *call) {
		c.give(c.record("awards").RawGet(c.args[0].value))
	})
	bind("player:has_award(id: string, grade: int = 1) -> boolean", "Whether it has an award of that grade or a higher one.",
		func(c *call) {
			grade, has := c.record("awards").RawGet(c.args[0].value).(lua.Number)
			c.giveBool(has && float64(grade) >= c.args[1].f)
		})
	bind("player:remove_medals(ids: table?)", "Takes away each medal of a list.", func(c *call) {
		c.ipairs(orEmpty(c.args[0].value), func(_ int, id lua.Value) { c.L.RawSet(c.record("medals"), id, lua.Nil) })
	})
	bind("player:set_award(id: string, grade: int = 1)", "Sets the grade of an award.", func(c *call) {
		c.L.RawSet(c.record("awards"), c.args[0].value, lua.Int(c.args[1].n))
	})
}

func init() {
	declarePlayerProperties()
	bindPlayerRecords()
	bind("player:add_exp(amount: int)", "Gives experience, scaled by expfactor; it may bring levels.", func(c *call) {
		c.game.AddExp(c.args[0].n)
	})
	bind("player:continue_game()", "Takes back a win or an exit that has not taken effect yet.", func(c *call) { c.game.Continue() })
	bind("player:exit(where: level_id|int?)",
		"Leaves when the tick ends: for the next floor, the floor of that depth, or that special level.", func(c *call) {
			to := engine.Destination{Depth: c.game.Player.Depth}
			switch where := &c.args[0]; {
			case !where.given():
				to.Depth++
			case where.kind != kindInt:
				to.Special = where.s
			case where.n < 1:
				c.fail("bad-argument", "depths begin at 1, got %d", where.n)
			default:
				to.Depth = where.n
			}
			c.exitFrom = c.vm.Where()
			c.game.Exit(to)
		})
	bind("player:get_affect_time(id: affect_id) -> int", "The actions left of an affect.", func(c *call) {
		c.giveInt(c.game.Player.AffectTime(c.args[0].s))
	})
	bind("player:has_won() -> boolean", "Whether it has won, even if it plays on.", func(c *call) { c.giveBool(c.game.Player.Won) })
	bind("player:is_affect(id: affect_id) -> boolean", "Whether an affect is active.", func(c *call) {
		c.giveBool(c.game.Player.AffectTime(c.args[0].s) != 0)
	})
	bind("player:level_up()", "Gives it an experience level.", func(c *call) { c.game.LevelUp() })
	bind("player:power_backpack()", "Gives it BF_BACKPACK, and restacks its ammunition.", func(c *call) {
		c.self.being.Flags.Set(engine.BFBackpack, true)
		c.game.Restack(c.self.being)
	})
	bind("player:quick_weapon(id: string)", "Wields its prepared weapon of that id, or the best-loaded carried one.", func(c *call) {
		c.game.QuickWeapon(c.self.being, c.args[0].s)
	})
	bind("player:remove_affect(id: affect_id)", "Ends an affect.", func(c *call) { c.game.RemoveAffect(c.args[0].s) })
	bind("player:set_affect(id: affect_id, actions: int)", "Starts an affect, or adds to its duration.", func(c *call) {
		c.game.AddAffect(c.args[0].s, c.args[1].n)
	})
	bind("player:set_inv_size(size: int)", "Sets how many items it can carry, from 1 to 22.", func(c *call) {
		if size := c.args[0].n; size < 1 || size > engine.MaxInventory {
			c.fail("bad-argument", "size must be from 1 to %d, got %d", engine.MaxInventory, size)
		}
		c.self.being.Capacity = c.args[0].n
	})
	bind("player:win()", "Ends the game as won when the tick ends.", func(c *call) { c.game.Win() })
}
