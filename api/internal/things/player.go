package things

import (
	"strconv"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// records are the player's added properties that its methods keep.
var records = []struct{ name, doc string }{
	{"episode", "The floors by depth, each { script, style, name, number, danger, special, exit, deathname, persistent }."},
	{"history", "The lines of the mortem's history."},
	{"medals", "The set of this game's medals."},
	{"badges", "The set of this game's badges."},
	{"awards", "The grade of each award."},
	{"assemblies", "How often each assembly was made or learnt."},
	{"items_found", "The set of the item ids that it has had."},
}

// BeginRecords gives a new player each of its records.
func BeginRecords(r *host.Runtime) {
	for _, record := range records {
		Record(r, record.name)
	}
}

// Record returns one of the player's records, making it if need be.
func Record(r *host.Runtime, name string) *lua.Table {
	return raw.EnsureTable(r.Tables.Player.AddedTable(), name)
}

// Recorded lists the keys of one of the player's sets, such as "medals", or the
// lines of its "history".
func Recorded(r *host.Runtime, name string) (list []string) {
	for key, value := range lua.Pairs(raw.Table(raw.OrEmpty(r.Tables.Player.PropsValue()), name)) {
		if raw.Is[lua.Number](key) {
			key = value
		}
		if lua.Truthy(value) {
			list = append(list, r.VM.ToString(key))
		}
	}
	return list
}

// AddHistory adds a line to the mortem's history; @1 becomes the depth.
func (s Maker) AddHistory(text string) {
	lua.Append(Record(s.Runtime, "history"),
		lua.String(raw.Shortened(strings.ReplaceAll(raw.Shortened(text), "@1", strconv.Itoa(s.Game.Player.Depth)))))
}

func countAssembly(c *host.Call, id lua.Value) {
	n, _ := Record(c.Runtime, "assemblies").RawGet(id).(lua.Number)
	c.L.RawSet(Record(c.Runtime, "assemblies"), id, n+1)
}

func setTactic(c *host.Call, on bool, tactic, otherwise engine.Tactic) {
	switch {
	case !on:
		c.Game.Player.Tactic = otherwise
	case tactic == engine.Running:
		c.Game.StartRunning()
	default:
		c.Game.Player.Tactic = tactic
	}
}

func bindPlayerRecords(d *host.Builder) {
	for _, set := range [][2]string{
		{"medal", "medals"}, {"badge", "badges"}, {"found_item", "items_found"}, {"assembly", "assemblies"}, {"award", "awards"},
	} {
		noun, name := set[0], set[1]
		host.Bind1(d, "player:remove_"+noun+"(id: string)", "Takes an id out of player."+name+".", func(c *host.Call, id lua.Value) {
			Record(c.Runtime, name).RawSet(id, lua.Nil)
		})
		if noun != "award" {
			host.Bind1(d, "player:has_"+noun+"(id: string) -> any", "The entry of player."+name+" for an id, or nil.",
				func(c *host.Call, id lua.Value) {
					c.Give(Record(c.Runtime, name).RawGet(id))
				})
		}
		if noun != "award" && noun != "assembly" {
			host.Bind1(d, "player:add_"+noun+"(id: string)", "Puts an id in player."+name+".", func(c *host.Call, id lua.Value) {
				c.L.RawSet(Record(c.Runtime, name), id, lua.True)
			})
		}
	}
	host.Bind1(d, "player:add_assembly(id: string)", "Adds 1 to an assembly's count.", func(c *host.Call, id lua.Value) {
		countAssembly(c, id)
	})
	host.Bind1(d, "player:add_history(text: string?)", "Adds a line to the mortem's history; @1 becomes the depth.",
		func(c *host.Call, message host.Optional[string]) {
			c.Charge(host.MessageCost)
			if message.Given {
				c.Scripts.AddHistory(message.Value)
			}
		})
	host.Bind1(d, "player:get_award(id: string) -> int?", "The grade of an award, or nil.", func(c *host.Call, id lua.Value) {
		c.Give(Record(c.Runtime, "awards").RawGet(id))
	})
	host.Bind2(d, "player:has_award(id: string, grade: int = 1) -> boolean", "Whether it has an award of that grade or a higher one.",
		func(c *host.Call, id lua.Value, least float64) {
			grade, has := Record(c.Runtime, "awards").RawGet(id).(lua.Number)
			c.GiveBool(has && float64(grade) >= least)
		})
	host.Bind1(d, "player:remove_medals(ids: table?)", "Takes away each medal of a list.",
		func(c *host.Call, ids host.Optional[*lua.Table]) {
			c.IPairs(ids.Or(raw.Empty), func(_ int, id lua.Value) { c.L.RawSet(Record(c.Runtime, "medals"), id, lua.Nil) })
		})
	host.Bind2(d, "player:set_award(id: string, grade: int = 1)", "Sets the grade of an award.",
		func(c *host.Call, id lua.Value, grade int) {
			c.L.RawSet(Record(c.Runtime, "awards"), id, lua.Int(grade))
		})
}

func declarePlayerProperties(d *host.Builder) {
	for _, p := range []struct {
		name   string
		limits raw.Bounds
		doc    string
		field  func(*engine.Player) *int
	}{
		{"coins", raw.Bounds{Lo: 0, Hi: engine.MaxNumber}, "The coins in its purse; writing it counts as neither earning nor spending.",
			func(p *engine.Player) *int { return &p.Coins }},
		{"exp", raw.AnyInt, "Its experience; writing it triggers nothing.", func(p *engine.Player) *int { return &p.Exp }},
		{"explevel", raw.U8, "Its experience level.", func(p *engine.Player) *int { return &p.ExpLevel }},
		{"klass", raw.U16, "The nid of its class.", func(p *engine.Player) *int { return &p.Class }},
		{"nuketime", raw.U16, "Ticks until the nuke goes off; 0 for none.", func(p *engine.Player) *int { return &p.NukeTime }},
		{"runningtime", raw.U16, "The actions that a run lasts.", func(p *engine.Player) *int { return &p.RunningTime }},
		{"score", raw.AnyInt, "Its bonus points; from OnMortem on, the final score.", func(p *engine.Player) *int { return &p.Score }},
	} {
		d.IntProperty("player."+p.name, p.limits, p.doc, func(c *host.Call, _ *host.Handle) *int { return p.field(&c.Game.Player) })
	}
	read := func(name, typ, doc string, get func(*engine.Player) lua.Value) {
		d.Property("player."+name, typ, doc, func(c *host.Call, _ *host.Handle) lua.Value { return get(&c.Game.Player) }, nil)
	}
	read("beingsinvision", "int", "The beings in view at its last prompt, itself too.", func(p *engine.Player) lua.Value {
		return lua.Int(p.BeingsInView)
	})
	read("depth", "int", "The index in episode of the floor that it is on.", func(p *engine.Player) lua.Value { return lua.Int(p.Depth) })
	read("killedby", "string", `The id of its killer, or "".`, func(p *engine.Player) lua.Value { return lua.String(p.KilledBy) })
	read("killedmelee", "boolean", "Whether it died in melee.", func(p *engine.Player) lua.Value { return lua.Bool(p.KilledMelee) })
	read("exprank", "int", "Always 0: there are no ranks.", func(*engine.Player) lua.Value { return lua.Int(0) })
	read("skillrank", "int", "Always 0: there are no ranks.", func(*engine.Player) lua.Value { return lua.Int(0) })
	d.Property("player.expfactor", "number", "The factor on the experience that it gains.",
		func(c *host.Call, _ *host.Handle) lua.Value { return lua.Number(c.Game.Player.ExpFactor) },
		func(c *host.Call, _ *host.Handle, v lua.Value) { c.Game.Player.ExpFactor = c.Number(v) })
	d.Property("player.running", "boolean", "Whether it is running; false leaves it tired.",
		func(c *host.Call, _ *host.Handle) lua.Value { return lua.Bool(c.Game.Player.Tactic == engine.Running) },
		func(c *host.Call, _ *host.Handle, v lua.Value) {
			setTactic(c, lua.Truthy(v), engine.Running, engine.Tired)
		})
	d.Property("player.tired", "boolean", "Whether it is too tired to run; false rests it.",
		func(c *host.Call, _ *host.Handle) lua.Value { return lua.Bool(c.Game.Player.Tactic == engine.Tired) },
		func(c *host.Call, _ *host.Handle, v lua.Value) {
			setTactic(c, lua.Truthy(v), engine.Tired, engine.Cautious)
		})
	for _, record := range records {
		d.Variable("player."+record.name, "table", record.doc)
	}
}

func declarePlayer(d *host.Builder) {
	declarePlayerProperties(d)
	bindPlayerRecords(d)
	host.Bind1(d, "player:add_exp(amount: int)", "Gives experience, scaled by expfactor; it may bring levels.",
		func(c *host.Call, amount int) {
			c.Game.AddExp(amount)
		})
	d.Bind("player:continue_game()", "Takes back a win or an exit that has not taken effect yet.", func(c *host.Call) { c.Game.Continue() })
	host.Bind1(d, "player:get_affect_time(id: affect_id) -> int", "The actions left of an affect.", func(c *host.Call, id string) {
		c.GiveInt(c.Game.Player.AffectTime(id))
	})
	d.Bind("player:has_won() -> boolean", "Whether it has won, even if it plays on.", func(c *host.Call) { c.GiveBool(c.Game.Player.Won) })
	host.Bind1(d, "player:is_affect(id: affect_id) -> boolean", "Whether an affect is active.", func(c *host.Call, id string) {
		c.GiveBool(c.Game.Player.AffectTime(id) != 0)
	})
	d.Bind("player:level_up()", "Gives it an experience level.", func(c *host.Call) { c.Game.LevelUp() })
	d.Bind("player:power_backpack()", "Gives it BF_BACKPACK, and restacks its ammunition.", func(c *host.Call) {
		c.Game.Hero().Flags.Set(engine.BFBackpack, true)
		c.Game.Restack(c.Game.Hero())
	})
	host.Bind1(d, "player:quick_weapon(id: string)", "Wields its prepared weapon of that id, or the best-loaded carried one.",
		func(c *host.Call, id string) {
			c.Game.QuickWeapon(c.Game.Hero(), id)
		})
	host.Bind1(d, "player:remove_affect(id: affect_id, ...)", "Ends an affect.", func(c *host.Call, id string) { c.Game.RemoveAffect(id) })
	host.Bind2(d, "player:set_affect(id: affect_id, actions: int = -1)", "Starts an affect, or adds to its duration; -1 is for good.",
		func(c *host.Call, id string, actions int) {
			c.Game.AddAffect(id, actions)
		})
	host.Bind1(d, "player:set_inv_size(size: int)", "Sets how many items it can carry, from 1 to 22.", func(c *host.Call, size int) {
		if size < 1 || size > engine.MaxInventory {
			c.Fail("bad-argument", "size must be from 1 to %d, got %d", engine.MaxInventory, size)
		}
		c.Game.Hero().Capacity = size
	})
	d.Bind("player:win()", "Ends the game as won when the tick ends.", func(c *host.Call) { c.Game.Win() })
}
