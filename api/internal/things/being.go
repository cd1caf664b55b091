package things

import (
	"slices"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// totalResistance takes a name or a RESIST_ constant, and gives 0 for any other.
func totalResistance(c *host.Call, b *engine.Being, named *host.Arg, part int) int {
	kind := slices.Index(engine.AllResistances, named.Text)
	if n, isNumber := named.Value.(lua.Number); isNumber {
		kind = raw.Truncate(float64(n))
	}
	if kind < 0 || kind >= len(engine.AllResistances) {
		return 0
	}
	return c.Game.Resistance(b, engine.Resistance(kind), engine.BodyPart(part))
}

func bindBeingQueries(d *host.Builder) {
	host.Bind1(d, "being.new(id: being_id) -> being?", "Makes a being that is not placed yet.", func(c *host.Call, proto *lua.Table) {
		c.GiveBeing(CreateBeing(c, proto))
	})
	host.Bind2(d, "being:eye_contact(other: point) -> boolean", "Whether nothing that blocks sight lies between it and a square.",
		func(c *host.Call, b *engine.Being, other grid.Coord) {
			c.GiveBool(c.Game.Level.EyeContact(b.Pos, other))
		})
	host.Bind4(d, "being:flock_target(range: int, near: int, far: int) -> coord",
		"Where to go to stay between near and far from the nearest of its kind.",
		func(c *host.Call, b *engine.Being, reach, near, far int) {
			c.ChargeEach(len(c.Game.Level.Beings), 2)
			c.GiveCoord(c.Game.FlockGoal(b, min(reach, grid.Width), near, far))
		})
	host.Bind3(d, "being:get_name(definite: boolean?, capital: boolean?) -> string",
		`Its name with "a" or "the", unless it has BF_UNIQUENAME.`,
		func(c *host.Call, b *engine.Being, definite, capital bool) {
			name := b.Title(definite)
			if capital {
				name = engine.Capital(name)
			}
			c.GiveString(name)
		})
	host.Bind3(d, "being:get_total_resistance(kind: string, part: int = TARGET_TORSO) -> int",
		"Its percentage, with its equipment's and its perks', by name or RESIST_ constant.",
		func(c *host.Call, b *engine.Being, named *host.Arg, part int) {
			c.GiveInt(totalResistance(c, b, named, part))
		})
	host.Bind2(d, "being:in_sight(other: point) -> boolean", "Whether a square is in eye contact and within its vision.",
		func(c *host.Call, b *engine.Being, other grid.Coord) {
			c.GiveBool(c.Game.InSight(b, other))
		})
	host.Bind1(d, "being:is_player() -> boolean", "Whether it is the player.", func(c *host.Call, b *engine.Being) {
		c.GiveBool(b.IsPlayer)
	})
	host.Bind4(d, "being:path_find(goal: point, cutoff: int, max: int = 0) -> boolean",
		"Searches a way for path_next, settling for the nearest square after cutoff steps.",
		func(c *host.Call, b *engine.Being, goal grid.Coord, cutoff, most int) {
			c.ChargeEach(min(max(cutoff, most), grid.Squares), 10)
			c.GiveBool(b.Placed && c.Game.FindPath(b, grid.Full.Clamp(goal), cutoff, most))
		})
}

func bindBeingEffects(d *host.Builder) {
	host.Bind5(d, "being:apply_damage(amount: int, part: int = TARGET_INTERNAL, type: int = DAMAGE_BULLET, item?)",
		"Hurts it by the full rules; the being whose turn it is gets the credit. It ignores item.",
		func(c *host.Call, b *engine.Being, amount, part, damageType int, _ lua.Value) {
			c.Charge(host.BlowCost)
			c.Game.Hurt(b,
				engine.Blow{
					Amount: amount, Part: engine.BodyPart(part), Type: engine.DamageType(damageType),
					Attacker: c.Game.Active(),
				})
		})
	host.Bind2(d, "being:kill(overkill: boolean?)", "Kills it, with all the hooks, even if it has BF_INV.",
		func(c *host.Call, b *engine.Being, overkill bool) {
			c.Charge(host.BlowCost)
			c.Game.Kill(b, overkill, engine.Blow{})
		})
	host.Bind3(d, "being:msg(to_player: string?, about_other: string?)",
		"Shows the first text if it is the player, and the second if it is a monster in view.",
		func(c *host.Call, b *engine.Being, toPlayer, aboutOther string) {
			if b.IsPlayer {
				c.Say(toPlayer)
			} else if c.Game.Sees(b) {
				c.Say(aboutOther)
			}
		})
	host.Bind2(d, "being:nuke(ticks: int = 1)", "Arms a nuke on its square.", func(c *host.Call, b *engine.Being, ticks float64) {
		c.Game.ArmNuke(b, raw.U16.Fit(ticks))
	})
	host.Bind2(d, "being:phase(near: cell_id?)", "Moves it to a random safe square, or next to a random cell of that id.",
		func(c *host.Call, b *engine.Being, near engine.CellID) {
			c.Charge(host.SearchCost)
			c.Game.Phase(b, near)
		})
	host.Bind2(d, "being:relocate(to: position?)", "Moves it at once and for free; beside the square if that is taken.",
		func(c *host.Call, b *engine.Being, to host.Optional[grid.Coord]) {
			if to.Given {
				c.Charge(50)
				c.Game.Relocate(b, to.Value)
			}
		})
	host.Bind2(d, "being:ressurect(range: int) -> boolean", "Raises the nearest corpse that it has eye contact with.",
		func(c *host.Call, b *engine.Being, reach int) {
			c.Charge(host.SearchCost)
			c.GiveBool(c.Game.Resurrect(b, reach))
		})
	host.Bind2(d, "being:spawn(id: being_id)", "Drops a new being, worth no experience, next to it.",
		func(c *host.Call, b *engine.Being, id string) {
			MakeRoom(c)
			c.Game.Spawn(id, b.Pos)
		})
}

// acts pays for an action that takes a being's time, and reports whether the being can take it.
func acts(c *host.Call, b *engine.Being) bool {
	c.Charge(host.BlowCost)
	return b.Placed
}

func fire(c *host.Call, b *engine.Being, target grid.Coord, weapon *engine.Item, alt bool) bool {
	if weapon == nil {
		weapon = b.Weapon()
	}
	if weapon != nil {
		c.ChargeEach(max(weapon.Shots, 1), host.BlowCost+BlastCost(weapon.BlastRadius, weapon.Damage.Count))
	}
	return target.OnMap() && c.Game.Fire(b, weapon, target, alt)
}

func bindBeingActions(d *host.Builder) {
	host.Bind2(d, "being:act(at: position) -> boolean", "Opens, closes or pushes a cell; false if it has no OnAct.",
		func(c *host.Call, b *engine.Being, at grid.Coord) {
			c.GiveBool(acts(c, b) && c.Game.ActOn(b, at))
		})
	host.Bind3(d, "being:alt_fire(target: point, weapon: item?) -> boolean", "Fires in the weapon's other way.",
		func(c *host.Call, b *engine.Being, target grid.Coord, weapon *engine.Item) {
			c.GiveBool(acts(c, b) && fire(c, b, target, weapon, true))
		})
	host.Bind1(d, "being:alt_reload() -> boolean", "Reloads the wielded weapon in its other way.", func(c *host.Call, b *engine.Being) {
		c.GiveBool(acts(c, b) && c.Game.ReloadAlt(b))
	})
	host.Bind2(d, "being:attack(target: point) -> boolean", "Strikes a being or a square, however far away.",
		func(c *host.Call, b *engine.Being, target grid.Coord) {
			c.GiveBool(acts(c, b) && c.Game.Attack(b, target))
		})
	host.Bind2(d, "being:drop(item: item) -> boolean", "Puts down an item that it has.",
		func(c *host.Call, b *engine.Being, it *engine.Item) {
			c.GiveBool(acts(c, b) && c.Game.Drop(b, it))
		})
	host.Bind3(d, "being:fire(target: point, weapon: item?) -> boolean", "Fires a weapon; by default the wielded one.",
		func(c *host.Call, b *engine.Being, target grid.Coord, weapon *engine.Item) {
			c.GiveBool(acts(c, b) && fire(c, b, target, weapon, false))
		})
	host.Bind1(d, "being:pickup(...) -> boolean", "Picks up the item underfoot.", func(c *host.Call, b *engine.Being) {
		c.GiveBool(acts(c, b) && c.Game.PickUp(b))
	})
	host.Bind1(d, "being:quick_swap() -> boolean", "Exchanges the wielded and the prepared weapon.", func(c *host.Call, b *engine.Being) {
		c.GiveBool(acts(c, b) && c.Game.Swap(b))
	})
	host.Bind1(d, "being:reload() -> boolean", "Reloads the wielded weapon.", func(c *host.Call, b *engine.Being) {
		c.GiveBool(acts(c, b) && c.Game.Reload(b))
	})
	host.Bind2(d, "being:unload(item: item?) -> boolean", "Empties a gun or an ammunition pack into its inventory.",
		func(c *host.Call, b *engine.Being, it *engine.Item) {
			c.GiveBool(acts(c, b) && c.Game.Unload(b, it))
		})
	host.Bind2(d, "being:use(item: item?) -> boolean", "Uses an item; by default the one underfoot.",
		func(c *host.Call, b *engine.Being, it *engine.Item) {
			c.GiveBool(acts(c, b) && c.Game.Use(b, it))
		})
	host.Bind2(d, "being:wear(item: item) -> boolean", "Equips a carried item, and stows the old one.",
		func(c *host.Call, b *engine.Being, it *engine.Item) {
			c.GiveBool(c.Game.Wear(b, it, it.Slot()))
		})
	host.Bind2(d, "being:direct_seek(goal: point) -> int, coord",
		"Takes a step straight toward a square; gives a MOVE result and the square tried.",
		func(c *host.Call, b *engine.Being, goal grid.Coord) {
			result, tried := engine.MoveBlock, b.Pos
			if b.Placed {
				result, tried = c.Game.Seek(b, goal)
			}
			c.GiveInt(int(result))
			c.GiveCoord(tried)
		})
	host.Bind1(d, "being:path_next() -> int|boolean, coord?", "Takes the next step that path_find found; false if there is none.",
		func(c *host.Call, b *engine.Being) {
			if result, tried, has := c.Game.FollowPath(b); has {
				c.GiveInt(int(result))
				c.GiveCoord(tried)
			} else {
				c.GiveBool(false)
			}
		})
}

// BlastCost is what an explosion's squares and dice cost, in instructions.
func BlastCost(radius, dice int) int {
	side := 2*min(max(radius, 0), grid.Width) + 1
	return min(side*side, grid.Squares) * (5 + min(max(dice, 0), 256)/4)
}

func declareBeings(d *host.Builder) {
	for _, p := range []struct {
		name   string
		limits raw.Bounds
		doc    string
		field  func(*engine.Being) *int
	}{
		{"armor", raw.U8, "Taken off each blow.", func(b *engine.Being) *int { return &b.Armor }},
		{"bodybonus", raw.S8, "Squares of knockback that it ignores.", func(b *engine.Being) *int { return &b.BodyBonus }},
		{"dodgebonus", raw.S8, "Added to its chance to dodge.", func(b *engine.Being) *int { return &b.DodgeBonus }},
		{"expvalue", raw.U16, "Experience for its death.", func(b *engine.Being) *int { return &b.ExpValue }},
		{"firetime", raw.U8, "The time that its attacks take, in percent.", func(b *engine.Being) *int { return &b.FireTime }},
		{"hp", raw.AnyInt, "Its health; it may pass hpmax, and writing 0 does not kill.", func(b *engine.Being) *int { return &b.HP }},
		{"hpdecaymax", raw.U16, "The percentage of hpmax above which its health decays.", func(b *engine.Being) *int {
			return &b.HPDecayMax
		}},
		{"hpmax", raw.U16, "Its full health.", func(b *engine.Being) *int { return &b.HPMax }},
		{"hpnom", raw.U16, "The full health that it began with.", func(b *engine.Being) *int { return &b.HPNominal }},
		{"movetime", raw.U8, "The time that its steps take, in percent.", func(b *engine.Being) *int { return &b.MoveTime }},
		{"pistolbonus", raw.S8, "Each point makes pistols a fifth faster and 1 stronger.",
			func(b *engine.Being) *int { return &b.PistolBonus }},
		{"rapidbonus", raw.S8, "Further shots for rapid-fire weapons.", func(b *engine.Being) *int { return &b.RapidBonus }},
		{"reloadtime", raw.U8, "The time that reloading takes, in percent.", func(b *engine.Being) *int { return &b.ReloadTime }},
		{"scount", raw.AnyInt, "Its speed count: it acts at 5000, and 1000 is a second at speed 100.",
			func(b *engine.Being) *int { return &b.SCount }},
		{"speed", raw.U8, "Added to scount each tick.", func(b *engine.Being) *int { return &b.Speed }},
		{"techbonus", raw.S8, "Raises how many mods its items hold.", func(b *engine.Being) *int { return &b.TechBonus }},
		{"todam", raw.S8, "Added to its melee damage.", func(b *engine.Being) *int { return &b.ToDam }},
		{"todamall", raw.S8, "Added to all its damage.", func(b *engine.Being) *int { return &b.ToDamAll }},
		{"tohit", raw.S8, "Added to all its accuracy.", func(b *engine.Being) *int { return &b.ToHit }},
		{"tohitmelee", raw.S8, "Added to its melee accuracy.", func(b *engine.Being) *int { return &b.ToHitMelee }},
		{"vision", raw.U8, "How far it sees.", func(b *engine.Being) *int { return &b.Vision }},
	} {
		d.IntProperty("being."+p.name, p.limits, p.doc, func(_ *host.Call, h *host.Handle) *int { return p.field(h.Being) })
	}
	for _, sound := range []string{"act", "attack", "die", "hit", "hoof", "melee"} {
		d.Property("being.sound"+sound, "int", "Always 0: there is no sound.", func(*host.Call, *host.Handle) lua.Value {
			return lua.Int(0)
		},
			func(*host.Call, *host.Handle, lua.Value) {})
	}
	d.Property("being.can_dual_reload", "boolean", "Whether it has BF_DUALGUN and two pistols.",
		func(_ *host.Call, h *host.Handle) lua.Value { return lua.Bool(h.Being.DualPistols()) }, nil)

	bindBeingQueries(d)
	bindBeingEffects(d)
	bindBeingActions(d)
}
