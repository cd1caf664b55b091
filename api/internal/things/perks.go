package things

import (
	"math"
	"slices"

	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/library"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// CallPerk runs a hook of one perk; see [engine.PerkRunner].
func (s Maker) CallPerk(c engine.PerkCall) (engine.Verdict, float64) {
	proto, name := raw.Table(s.Registry[host.Perks], c.Perk), decl.Hooks[c.Hook].Name
	fn := raw.Function(proto, name)
	if fn == nil {
		return engine.Silent, 0
	}
	var buffer [1 + len(c.Args)]lua.Value
	args := append(buffer[:0], s.perkOwner(c.Owner))
	for i := 0; i < len(c.Args) && c.Args[i].Kind != engine.NoArg; i++ {
		args = append(args, s.perkArgument(&c.Args[i]))
	}
	result, ok := s.Invoke("perk", proto, name, fn, lua.HookBudget, args...)
	n, isNumber := result.(lua.Number)
	switch {
	case !ok || result == lua.False:
		if !c.Hook.IsBonus() {
			s.Refusals++
		}
		return engine.Refused, 0
	case result == lua.Nil:
		return engine.Silent, 0
	case c.Hook.IsBonus() && (!isNumber || math.IsNaN(float64(n))):
		fault := s.FaultAt(lua.Defined(fn), "bad-field", "perk %s: %s must return a number or nil, got %s",
			raw.Quoted(c.Perk), name, s.Describe(result))
		fault.Hook = name
		s.Report(fault)
		return engine.Silent, 0
	}
	return engine.Allowed, max(-engine.MaxNumber, min(float64(n), engine.MaxNumber))
}

func (s Maker) perkOwner(uid engine.UID) lua.Value {
	if uid == 0 {
		return s.Tables.Level.Table
	}
	return s.ValueOf(uid)
}

func (s Maker) perkArgument(a *engine.PerkArg) lua.Value {
	switch a.Kind {
	case engine.ThingArg:
		return s.ValueOf(engine.UID(a.Number))
	case engine.FlagArg:
		return lua.Bool(a.Flag)
	case engine.TextArg:
		return lua.String(a.Text)
	case engine.CoordArg:
		return host.NewCoord(a.At)
	}
	return lua.Int(a.Number)
}

// DescribePerk returns the label that a perk's OnDescribe gives it on an owner, or "".
func (s Maker) DescribePerk(owner *engine.Thing, id string) (label string) {
	if !s.Game.Catalog.Perks[id].HasHook(engine.OnPerkDescribe) {
		return ""
	}
	var uid engine.UID
	if owner != nil {
		uid = owner.UID
	}
	s.Game.Preview(func() {
		if text, _ := s.RunHook("perk", raw.Table(s.Registry[host.Perks], id), "OnDescribe", lua.HookBudget, s.perkOwner(uid)); raw.IsID(text) {
			label = raw.Shortened(s.VM.ToString(text))
		}
	})
	return label
}

// perksOf pays for going through an owner's perks.
func perksOf(c *host.Call, h *host.Handle) *engine.Perks {
	perks := c.Game.PerksOf(h.Thing())
	c.Charge(perks.Len())
	return perks
}

// AddPerk is add_perk.
func AddPerk(c *host.Call, h *host.Handle, id string, ticks int) {
	c.Charge(20 + perksOf(c, h).Len())
	if _, known := c.Game.Catalog.Perks[id]; !known {
		c.Fail("unknown-id", "perk %s was not made by register_perk", raw.Quoted(id))
	} else if !c.Game.AddPerk(h.Thing(), id, ticks) {
		c.Fail("over-limit", "a being, an item or the level can have %d perks at most", engine.MaxPerks)
	}
}

func refreshPerk(c *host.Call, h *host.Handle, id string, ticks int) {
	if left := perksOf(c, h).Left(id); ticks > left || ticks < 0 {
		AddPerk(c, h, id, ticks-max(left, 0))
	}
}

// tagged lists the prototypes of a thing's perks that have all the tags.
func tagged(c *host.Call, h *host.Handle, tags ...string) (list []*lua.Table) {
	for id := range perksOf(c, h).All() {
		c.ChargeEach(len(tags), 5)
		proto := raw.Table(c.Registry[host.Perks], id)
		if !slices.ContainsFunc(tags, func(tag string) bool { return !raw.Bool(raw.Table(proto, "tags"), tag) }) {
			list = append(list, proto)
		}
	}
	return list
}

func findPerk(c *host.Call, h *host.Handle, tag string) {
	tags := []string{tag}
	for i := 3; i <= c.L.GetTop(); i++ {
		tags = append(tags, c.As("each tag", c.L.Get(i), host.KindString).Text)
	}
	if found := tagged(c, h, tags...); len(found) > 0 {
		c.Give(slices.MinFunc(found, func(a, b *lua.Table) int { return raw.Int(a, "nid") - raw.Int(b, "nid") }))
	} else {
		c.Give(lua.Nil)
	}
}

func declarePerks(d *host.Builder) {
	d = d.Needing("the game")
	host.Bind3(d, "game_object:add_perk(id: perk_id, ticks: int = -1)",
		"Gives it a perk, or adds to the time of one that it has; negative ticks are for good.", AddPerk)
	host.Bind2(d, "game_object:get_perk_time(id: perk_id) -> int", "The ticks left of a perk; 0 if it is absent, and -1 if it is for good.",
		func(c *host.Call, h *host.Handle, id string) { c.GiveInt(perksOf(c, h).Left(id)) })
	host.Bind2(d, "game_object:is_perk(id: perk_id) -> boolean", "Whether it has a perk.",
		func(c *host.Call, h *host.Handle, id string) { c.GiveBool(perksOf(c, h).Has(id)) })
	host.Bind3(d, "game_object:remove_perk(id: perk_id, silent: boolean = false) -> boolean",
		"Takes a perk away, and says if it had it; from a hook of its perks, when all of them have had that hook.",
		func(c *host.Call, h *host.Handle, id string, silent bool) {
			c.GiveBool(perksOf(c, h).Len() > 0 && c.Game.RemovePerk(h.Thing(), id, silent))
		})
	host.Bind2(d, "thing:find_perk(tag: string, ...) -> table?", "The first registered of its perks that has all the tags, or nil.", findPerk)
	host.Bind2(d, "thing:remove_perks_by_tag(tag: string)", "Removes each of its perks that has the tag.",
		func(c *host.Call, h *host.Handle, tag string) {
			for _, proto := range tagged(c, h, tag) {
				c.Charge(h.Thing().Perks.Len())
				c.Game.RemovePerk(h.Thing(), raw.String(proto, "id"), false)
			}
		})
	host.Bind3(d, "being:refresh_perk(id: perk_id, ticks: int)", "Gives it a perk for that long, unless it has it for longer.", refreshPerk)
	host.Bind3(d, "being:apply_powerup_perk(id: perk_id, ticks: number)", "As refresh_perk, for core.power_duration( ticks ).",
		func(c *host.Call, h *host.Handle, id string, ticks float64) {
			refreshPerk(c, h, id, raw.Truncate(library.PowerDuration(c, ticks)))
		})
	host.Bind5(d, "being:apply_timed_perk(id: perk_id, ticks: int, resistance: string?, part: int = TARGET_TORSO) -> boolean",
		"As refresh_perk, with the time cut by a resistance; false if none is left.",
		func(c *host.Call, h *host.Handle, id string, ticks int, named *host.Arg, part int) {
			ticks = int(int64(ticks) * int64(100-max(totalResistance(c, h.Being, named, part), 0)) / 100)
			if ticks > 0 {
				refreshPerk(c, h, id, ticks)
			}
			c.GiveBool(ticks > 0)
		})
}
