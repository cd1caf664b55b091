package api

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// What the costlier actions pay, in instructions.
const (
	blowCost   = 200
	searchCost = 2000
)

func init() {
	for _, p := range []struct {
		name   string
		limits bounds
		doc    string
		field  func(*engine.Being) *int
	}{
		{"armor", u8, "Taken off each blow.", func(b *engine.Being) *int { return &b.Armor }},
		{"bodybonus", s8, "Squares of knockback that it ignores.", func(b *engine.Being) *int { return &b.BodyBonus }},
		{"dodgebonus", s8, "Added to its chance to dodge.", func(b *engine.Being) *int { return &b.DodgeBonus }},
		{"expvalue", u16, "Experience for its death.", func(b *engine.Being) *int { return &b.ExpValue }},
		{"firetime", u8, "The time that its attacks take, in percent.", func(b *engine.Being) *int { return &b.FireTime }},
		{"hp", anyInt, "Its health; it may pass hpmax, and writing 0 does not kill.", func(b *engine.Being) *int { return &b.HP }},
		{"hpdecaymax", u16, "The percentage of hpmax above which its health decays.", func(b *engine.Being) *int { return &b.HPDecayMax }},
		{"hpmax", u16, "Its full health.", func(b *engine.Being) *int { return &b.HPMax }},
		{"hpnom", u16, "The full health that it began with.", func(b *engine.Being) *int { return &b.HPNominal }},
		{"movetime", u8, "The time that its steps take, in percent.", func(b *engine.Being) *int { return &b.MoveTime }},
		{"pistolbonus", s8, "Each point makes pistols a fifth faster and 1 stronger.",
			func(b *engine.Being) *int { return &b.PistolBonus }},
		{"rapidbonus", s8, "Further shots for rapid-fire weapons.", func(b *engine.Being) *int { return &b.RapidBonus }},
		{"reloadtime", u8, "The time that reloading takes, in percent.", func(b *engine.Being) *int { return &b.ReloadTime }},
		{"scount", anyInt, "Its speed count: it acts at 5000, and 1000 is a second at speed 100.",
			func(b *engine.Being) *int { return &b.SCount }},
		{"speed", u8, "Added to scount each tick.", func(b *engine.Being) *int { return &b.Speed }},
		{"techbonus", s8, "Raises how many mods its items hold.", func(b *engine.Being) *int { return &b.TechBonus }},
		{"todam", s8, "Added to its melee damage.", func(b *engine.Being) *int { return &b.ToDam }},
		{"todamall", s8, "Added to all its damage.", func(b *engine.Being) *int { return &b.ToDamAll }},
		{"tohit", s8, "Added to all its accuracy.", func(b *engine.Being) *int { return &b.ToHit }},
		{"tohitmelee", s8, "Added to its melee accuracy.", func(b *engine.Being) *int { return &b.ToHitMelee }},
		{"vision", u8, "How far it sees.", func(b *engine.Being) *int { return &b.Vision }},
	} {
		declareInt("being."+p.name, p.limits, p.doc, func(_ *scope, h *handle) *int { return p.field(h.being) })
	}
	for _, sound := range []string{"act", "attack", "die", "hit", "hoof", "melee"} {
		declare("being.sound"+sound, "int", "Always 0: there is no sound.", func(*scope, *handle) lua.Value { return lua.Int(0) },
			func(*scope, *handle, lua.Value) {})
	}
	declare("being.can_dual_reload", "boolean", "Whether it has BF_DUALGUN and two pistols.",
		func(_ *scope, h *handle) lua.Value { return lua.Bool(h.being.DualPistols()) }, nil)

	bindBeingQueries()
	bindBeingEffects()
	bindBeingActions()
}

func bindBeingQueries() {
	bind("being.new(id: being_id) -> being?", "Makes a being that is not placed yet.", func(c *call) {
		c.giveBeing(c.createBeing(c.args[0].table))
	})
	bind("being:eye_contact(other: point) -> boolean", "Whether nothing that blocks sight lies between it and a square.", func(c *call) {
		c.giveBool(c.game.Level.EyeContact(c.self.being.Pos, c.args[0].at))
	})
	bind("being:flock_target(range: int, near: int, far: int) -> coord",
		"Where to go to stay between near and far from the nearest of its kind.", func(c *call) {
			c.chargeEach(len(c.game.Level.Beings), 2)
			c.giveCoord(c.game.FlockGoal(c.self.being, min(c.args[0].n, grid.Width), c.args[1].n, c.args[2].n))
		})
	bind("being:get_name(definite: boolean?, capital: boolean?) -> string", `Its name with "a" or "the", unless it has BF_UNIQUENAME.`,
		func(c *call) {
			name := c.self.being.Title(c.args[0].truthy())
			if c.args[1].truthy() {
				name = engine.Capital(name)
			}
			c.giveString(name)
		})
	bind("being:get_total_resistance(kind: string, part: int = TARGET_TORSO) -> int",
		"Its percentage, with its equipment's, by name or RESIST_ constant.", func(c *call) {
			kind := slices.Index(engine.ResistanceNames[:], c.args[0].s)
			if n, isNumber := c.args[0].value.(lua.Number); isNumber {
				kind = truncate(float64(n))
			}
			if kind < 0 || kind >= len(engine.ResistanceNames) {
				c.giveInt(0)
			} else {
				c.giveInt(c.self.being.Resistance(engine.Resistance(kind), engine.BodyPart(c.args[1].n)))
			}
		})
	bind("being:in_sight(other: point) -> boolean", "Whether a square is in eye contact and within its vision.", func(c *call) {
		c.giveBool(c.game.InSight(c.self.being, c.args[0].at))
	})
	bind("being:is_player() -> boolean", "Whether it is the player.", func(c *call) { c.giveBool(c.self.being.IsPlayer) })
	bind("being:path_find(goal: point, cutoff: int, max: int = 0) -> boolean",
		"Searches a way for path_next, settling for the nearest square after cutoff steps.", func(c *call) {
			c.chargeEach(min(max(c.args[1].n, c.args[2].n), grid.Squares), 10)
			c.giveBool(c.self.being.Placed && c.game.FindPath(c.self.being, grid.Full.Clamp(c.args[0].at), c.args[1].n, c.args[2].n))
		})
}

func bindBeingEffects() {
	bind("being:apply_damage(amount: int, part: int = TARGET_INTERNAL, type: int = DAMAGE_BULLET, item?)",
		"Hurts it by the full rules; the being whose turn it is gets the credit. It ignores item.", func(c *call) {
			c.charge(blowCost)
			c.game.Hurt(c.self.being,
				engine.Blow{
					Amount: c.args[0].n, Part: engine.BodyPart(c.args[1].n), Type: engine.DamageType(c.args[2].n),
					Attacker: c.game.Active(),
				})
		})
	bind("being:kill(overkill: boolean?)", "Kills it, with all the hooks, even if it has BF_INV.", func(c *call) {
		c.charge(blowCost)
		c.game.Kill(c.self.being, c.args[0].truthy(), engine.Blow{})
	})
	bind("being:msg(to_player: string?, about_other: string?)",
		"Shows the first text if it is the player, and the second if it is a monster in view.", func(c *call) {
			if b := c.self.being; b.IsPlayer {
				c.say(c.args[0].s)
			} else if c.game.Sees(b) {
				c.say(c.args[1].s)
			}
		})
	bind("being:nuke(ticks: int = 1)", "Arms a nuke on its square.", func(c *call) { c.game.ArmNuke(c.self.being, u16.fit(c.args[0].f)) })
	bind("being:phase(near: cell_id?)", "Moves it to a random safe square, or next to a random cell of that id.", func(c *call) {
		c.charge(searchCost)
		c.game.Phase(c.self.being, c.args[0].cell())
	})
	bind("being:relocate(to: position?)", "Moves it at once and for free; beside the square if that is taken.", func(c *call) {
		if c.args[0].given() {
			c.charge(50)
			c.game.Relocate(c.self.being, c.args[0].at)
		}
	})
	bind("being:ressurect(range: int) -> boolean", "Raises the nearest corpse that it has eye contact with.", func(c *call) {
		c.charge(searchCost)
		c.giveBool(c.game.Resurrect(c.self.being, c.args[0].n))
	})
	bind("being:spawn(id: being_id)", "Drops a new being, worth no experience, next to it.", func(c *call) {
		c.makeRoom()
		c.game.Spawn(c.args[0].s, c.self.being.Pos)
	})
}

// action declares a method that takes a being's time and gives its success.
func action(signature, doc string, act func(c *call, b *engine.Being) bool) {
	bind("being:"+signature+" -> boolean", doc, func(c *call) {
		c.charge(blowCost)
		c.giveBool(c.self.being.Placed && act(c, c.self.being))
	})
}

func (c *call) fire(b *engine.Being, alt bool) bool {
	weapon := c.args[1].item
	if weapon == nil {
		weapon = b.Weapon()
	}
	if weapon != nil {
		c.chargeEach(max(weapon.Shots, 1), blowCost+blastCost(weapon.BlastRadius, weapon.Damage.Count))
	}
	return c.args[0].at.OnMap() && c.game.Fire(b, weapon, c.args[0].at, alt)
}

func bindBeingActions() {
	action("act(at: position)", "Opens, closes or pushes a cell; false if it has no OnAct.", func(c *call, b *engine.Being) bool {
		return c.game.ActOn(b, c.args[0].at)
	})
	action("alt_fire(target: point, weapon: item?)", "Fires in the weapon's other way.", func(c *call, b *engine.Being) bool {
		return c.fire(b, true)
	})
	action("alt_reload()", "Reloads the wielded weapon in its other way.", func(c *call, b *engine.Being) bool {
		return c.game.ReloadAlt(b)
	})
	action("attack(target: point)", "Strikes a being or a square, however far away.", func(c *call, b *engine.Being) bool {
		return c.game.Attack(b, c.args[0].at)
	})
	action("drop(item: item)", "Puts down an item that it has.", func(c *call, b *engine.Being) bool {
		return c.game.Drop(b, c.args[0].item)
	})
	action("fire(target: point, weapon: item?)", "Fires a weapon; by default the wielded one.", func(c *call, b *engine.Being) bool {
		return c.fire(b, false)
	})
	action("pickup(...)", "Picks up the item underfoot.", func(c *call, b *engine.Being) bool { return c.game.PickUp(b) })
	action("quick_swap()", "Exchanges the wielded and the prepared weapon.", func(c *call, b *engine.Being) bool { return c.game.Swap(b) })
	action("reload()", "Reloads the wielded weapon.", func(c *call, b *engine.Being) bool { return c.game.Reload(b) })
	action("unload(item: item?)", "Empties a gun or an ammunition pack into its inventory.", func(c *call, b *engine.Being) bool {
		return c.game.Unload(b, c.args[0].item)
	})
	action("use(item: item?)", "Uses an item; by default the one underfoot.", func(c *call, b *engine.Being) bool {
		return c.game.Use(b, c.args[0].item)
	})
	bind("being:wear(item: item) -> boolean", "Equips a carried item, and stows the old one.", func(c *call) {
		c.giveBool(c.game.Wear(c.self.being, c.args[0].item, c.args[0].item.Slot()))
	})
	bind("being:direct_seek(goal: point) -> int, coord", "Takes a step straight toward a square; gives a MOVE result and the square tried.",
		func(c *call) {
			result, tried := engine.MoveBlock, c.self.being.Pos
			if c.self.being.Placed {
				result, tried = c.game.Seek(c.self.being, c.args[0].at)
			}
			c.giveInt(int(result))
			c.giveCoord(tried)
		})
	bind("being:path_next() -> int|boolean, coord?", "Takes the next step that path_find found; false if there is none.", func(c *call) {
		if result, tried, has := c.game.FollowPath(c.self.being); has {
			c.giveInt(int(result))
			c.giveCoord(tried)
		} else {
			c.giveBool(false)
		}
	})
}
