package things

import (
	"slices"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

func bindBeingQueries(d *host.Builder) {
	d.Bind("being.new(id: being_id) -> being?", "Makes a being that is not placed yet.", func(c *host.Call) {
		c.GiveBeing(CreateBeing(c, c.Args[0].Table))
	})
	d.Bind("being:eye_contact(other: point) -> boolean", "Whether nothing that blocks sight lies between it and a square.", func(c *host.Call) {
		c.GiveBool(c.Game.Level.EyeContact(c.Self.Being.Pos, c.Args[0].At))
	})
	d.Bind("being:flock_target(range: int, near: int, far: int) -> coord",
		"Where to go to stay between near and far from the nearest of its kind.", func(c *host.Call) {
			c.ChargeEach(len(c.Game.Level.Beings), 2)
			c.GiveCoord(c.Game.FlockGoal(c.Self.Being, min(c.Args[0].Int, grid.Width), c.Args[1].Int, c.Args[2].Int))
		})
	d.Bind("being:get_name(definite: boolean?, capital: boolean?) -> string", `Its name with "a" or "the", unless it has BF_UNIQUENAME.`,
		func(c *host.Call) {
			name := c.Self.Being.Title(c.Args[0].Truthy())
			if c.Args[1].Truthy() {
				name = engine.Capital(name)
			}
			c.GiveString(name)
		})
	d.Bind("being:get_total_resistance(kind: string, part: int = TARGET_TORSO) -> int",
		"Its percentage, with its equipment's, by name or RESIST_ constant.", func(c *host.Call) {
			kind := slices.Index(engine.ResistanceNames[:], c.Args[0].Text)
			if n, isNumber := c.Args[0].Value.(lua.Number); isNumber {
				kind = raw.Truncate(float64(n))
			}
			if kind < 0 || kind >= len(engine.ResistanceNames) {
				c.GiveInt(0)
			} else {
				c.GiveInt(c.Self.Being.Resistance(engine.Resistance(kind), engine.BodyPart(c.Args[1].Int)))
			}
		})
	d.Bind("being:in_sight(other: point) -> boolean", "Whether a square is in eye contact and within its vision.", func(c *host.Call) {
		c.GiveBool(c.Game.InSight(c.Self.Being, c.Args[0].At))
	})
	d.Bind("being:is_player() -> boolean", "Whether it is the player.", func(c *host.Call) { c.GiveBool(c.Self.Being.IsPlayer) })
	d.Bind("being:path_find(goal: point, cutoff: int, max: int = 0) -> boolean",
		"Searches a way for path_next, settling for the nearest square after cutoff steps.", func(c *host.Call) {
			c.ChargeEach(min(max(c.Args[1].Int, c.Args[2].Int), grid.Squares), 10)
			c.GiveBool(c.Self.Being.Placed && c.Game.FindPath(c.Self.Being, grid.Full.Clamp(c.Args[0].At), c.Args[1].Int, c.Args[2].Int))
		})
}

func bindBeingEffects(d *host.Builder) {
	d.Bind("being:apply_damage(amount: int, part: int = TARGET_INTERNAL, type: int = DAMAGE_BULLET, item?)",
		"Hurts it by the full rules; the being whose turn it is gets the credit. It ignores item.", func(c *host.Call) {
			c.Charge(host.BlowCost)
			c.Game.Hurt(c.Self.Being,
				engine.Blow{
					Amount: c.Args[0].Int, Part: engine.BodyPart(c.Args[1].Int), Type: engine.DamageType(c.Args[2].Int),
					Attacker: c.Game.Active(),
				})
		})
	d.Bind("being:kill(overkill: boolean?)", "Kills it, with all the hooks, even if it has BF_INV.", func(c *host.Call) {
		c.Charge(host.BlowCost)
		c.Game.Kill(c.Self.Being, c.Args[0].Truthy(), engine.Blow{})
	})
	d.Bind("being:msg(to_player: string?, about_other: string?)",
		"Shows the first text if it is the player, and the second if it is a monster in view.", func(c *host.Call) {
			if b := c.Self.Being; b.IsPlayer {
				c.Say(c.Args[0].Text)
			} else if c.Game.Sees(b) {
				c.Say(c.Args[1].Text)
			}
		})
	d.Bind("being:nuke(ticks: int = 1)", "Arms a nuke on its square.", func(c *host.Call) { c.Game.ArmNuke(c.Self.Being, raw.U16.Fit(c.Args[0].Number)) })
	d.Bind("being:phase(near: cell_id?)", "Moves it to a random safe square, or next to a random cell of that id.", func(c *host.Call) {
		c.Charge(host.SearchCost)
		c.Game.Phase(c.Self.Being, c.Args[0].Cell())
	})
	d.Bind("being:relocate(to: position?)", "Moves it at once and for free; beside the square if that is taken.", func(c *host.Call) {
		if c.Args[0].Given() {
			c.Charge(50)
			c.Game.Relocate(c.Self.Being, c.Args[0].At)
		}
	})
	d.Bind("being:ressurect(range: int) -> boolean", "Raises the nearest corpse that it has eye contact with.", func(c *host.Call) {
		c.Charge(host.SearchCost)
		c.GiveBool(c.Game.Resurrect(c.Self.Being, c.Args[0].Int))
	})
	d.Bind("being:spawn(id: being_id)", "Drops a new being, worth no experience, next to it.", func(c *host.Call) {
		MakeRoom(c)
		c.Game.Spawn(c.Args[0].Text, c.Self.Being.Pos)
	})
}

// action declares a method that takes a being's time and gives its success.
func action(d *host.Builder, signature, doc string, act func(c *host.Call, b *engine.Being) bool) {
	d.Bind("being:"+signature+" -> boolean", doc, func(c *host.Call) {
		c.Charge(host.BlowCost)
		c.GiveBool(c.Self.Being.Placed && act(c, c.Self.Being))
	})
}

func fire(c *host.Call, b *engine.Being, alt bool) bool {
	weapon := c.Args[1].Item
	if weapon == nil {
		weapon = b.Weapon()
	}
	if weapon != nil {
		c.ChargeEach(max(weapon.Shots, 1), host.BlowCost+BlastCost(weapon.BlastRadius, weapon.Damage.Count))
	}
	return c.Args[0].At.OnMap() && c.Game.Fire(b, weapon, c.Args[0].At, alt)
}

func bindBeingActions(d *host.Builder) {
	action(d, "act(at: position)", "Opens, closes or pushes a cell; false if it has no OnAct.", func(c *host.Call, b *engine.Being) bool {
		return c.Game.ActOn(b, c.Args[0].At)
	})
	action(d, "alt_fire(target: point, weapon: item?)", "Fires in the weapon's other way.", func(c *host.Call, b *engine.Being) bool {
		return fire(c, b, true)
	})
	action(d, "alt_reload()", "Reloads the wielded weapon in its other way.", func(c *host.Call, b *engine.Being) bool {
		return c.Game.ReloadAlt(b)
	})
	action(d, "attack(target: point)", "Strikes a being or a square, however far away.", func(c *host.Call, b *engine.Being) bool {
		return c.Game.Attack(b, c.Args[0].At)
	})
	action(d, "drop(item: item)", "Puts down an item that it has.", func(c *host.Call, b *engine.Being) bool {
		return c.Game.Drop(b, c.Args[0].Item)
	})
	action(d, "fire(target: point, weapon: item?)", "Fires a weapon; by default the wielded one.", func(c *host.Call, b *engine.Being) bool {
		return fire(c, b, false)
	})
	action(d, "pickup(...)", "Picks up the item underfoot.", func(c *host.Call, b *engine.Being) bool { return c.Game.PickUp(b) })
	action(d, "quick_swap()", "Exchanges the wielded and the prepared weapon.", func(c *host.Call, b *engine.Being) bool { return c.Game.Swap(b) })
	action(d, "reload()", "Reloads the wielded weapon.", func(c *host.Call, b *engine.Being) bool { return c.Game.Reload(b) })
	action(d, "unload(item: item?)", "Empties a gun or an ammunition pack into its inventory.", func(c *host.Call, b *engine.Being) bool {
		return c.Game.Unload(b, c.Args[0].Item)
	})
	action(d, "use(item: item?)", "Uses an item; by default the one underfoot.", func(c *host.Call, b *engine.Being) bool {
		return c.Game.Use(b, c.Args[0].Item)
	})
	d.Bind("being:wear(item: item) -> boolean", "Equips a carried item, and stows the old one.", func(c *host.Call) {
		c.GiveBool(c.Game.Wear(c.Self.Being, c.Args[0].Item, c.Args[0].Item.Slot()))
	})
	d.Bind("being:direct_seek(goal: point) -> int, coord", "Takes a step straight toward a square; gives a MOVE result and the square tried.",
		func(c *host.Call) {
			result, tried := engine.MoveBlock, c.Self.Being.Pos
			if c.Self.Being.Placed {
				result, tried = c.Game.Seek(c.Self.Being, c.Args[0].At)
			}
			c.GiveInt(int(result))
			c.GiveCoord(tried)
		})
	d.Bind("being:path_next() -> int|boolean, coord?", "Takes the next step that path_find found; false if there is none.", func(c *host.Call) {
		if result, tried, has := c.Game.FollowPath(c.Self.Being); has {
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
		{"hpdecaymax", raw.U16, "The percentage of hpmax above which its health decays.", func(b *engine.Being) *int { return &b.HPDecayMax }},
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
		d.Property("being.sound"+sound, "int", "Always 0: there is no sound.", func(*host.Call, *host.Handle) lua.Value { return lua.Int(0) },
			func(*host.Call, *host.Handle, lua.Value) {})
	}
	d.Property("being.can_dual_reload", "boolean", "Whether it has BF_DUALGUN and two pistols.",
		func(_ *host.Call, h *host.Handle) lua.Value { return lua.Bool(h.Being.DualPistols()) }, nil)

	bindBeingQueries(d)
	bindBeingEffects(d)
	bindBeingActions(d)
}
