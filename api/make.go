package api

import (
	"drl/engine"
	"drl/lua"
)

const (
	// maxPopulation is the most beings and items that can exist at once.
	maxPopulation = 50000
	creationCost  = 300
	baseVision    = 8
)

func thingFrom(p *lua.Table, owner string) engine.Thing {
	first, later := hooksIn(p, owner)
	return engine.Thing{
		ID: stringField(p, "id"), Name: shortened(stringField(p, "name")), Glyph: glyphField(p, "ascii"), Color: limited(p, "color", u8),
		Flags: flagsField(p, "flags"), Resist: resistances(tableField(p, "resist")), Hooks: first, LaterHooks: later,
	}
}

// newBeing makes a being from its prototype as that stands, with no hook yet.
func (r *Runtime) newBeing(p *lua.Table, h *handle) *engine.Being {
	h.proto, h.being = p, &engine.Being{
		Thing: thingFrom(p, "being"), Corpse: r.cellIn(p, "corpse"),
		HP: limited(p, "hp", u16), Armor: limited(p, "armor", u8), Speed: limited(p, "speed", u8),
		ToHit: limited(p, "tohit", s8), ToHitMelee: limited(p, "tohitmelee", s8), ToDam: limited(p, "todam", s8),
		Vision: u8.fit(baseVision + numberField(p, "vision")), ExpValue: limited(p, "xp", u16),
	}
	h.being.Mind.AttackChance = limited(p, "attackchance", u16)
	r.strengthen(h.being, p)
	r.game.AddBeing(h.being)
	r.handles[h.being.UID] = h
	return h.being
}

// makeBeing returns nil if a hook destroyed the being.
func (r *Runtime) makeBeing(p *lua.Table) *engine.Being {
	h := r.newHandle()
	b := r.newBeing(p, h)
	b.Mind.Type = stringField(p, "ai_type")
	b.Mind.Origin = b.Mind.Type
	weapon, inline := p.RawGetString("weapon").(*lua.Table)
	if !inline {
		weapon = r.lookUp(items, p.RawGetString("weapon"))
	}
	if weapon != nil {
		if it := r.makeItem(weapon); it != nil && it.Fits(engine.SlotWeapon) {
			r.game.Equip(b, engine.SlotWeapon, it)
		}
	}
	h.creating = true
	r.game.BeingCreated(b)
	h.creating = false
	if b.Gone() {
		return nil
	}
	return b
}

// itemFrom fills in an item that the game does not know of yet.
func (r *Runtime) itemFrom(p *lua.Table) *engine.Item {
	it := &engine.Item{
		Goods: goodsOf(p),
		Thing: thingFrom(p, "item"), NID: intField(p, "nid"), Type: engine.ItemType(limited(p, "type", u8)), Set: stringField(p, "set"),
		RechargeAmount: limited(p, "rechargeamount", u8), RechargeDelay: limited(p, "rechargedelay", u8),
		RechargeLimit: limited(p, "rechargelimit", u8),
	}
	switch it.Type {
	case engine.Armor, engine.Boots:
		it.Armor, it.Durability = limited(p, "armor", u8), limited(p, "durability", u16)
		it.MoveMod, it.DodgeMod, it.KnockMod = limited(p, "movemod", s16), limited(p, "dodgemod", s16), limited(p, "knockmod", s16)
		if it.Durability == 0 {
			it.Durability = 100
		}
		it.MaxDurability = it.Durability
	case engine.Ammo, engine.AmmoPack:
		it.Ammo, it.AmmoMax, it.AmmoID = limited(p, "ammo", u16), limited(p, "ammomax", u16), r.nidOf(items, p, "ammo_id")
	case engine.Melee, engine.Ranged, engine.Natural:
		r.arm(it, p)
	}
	return it
}

// makeItem returns nil if a hook destroyed the item.
func (r *Runtime) makeItem(p *lua.Table) *engine.Item {
	it, h := r.itemFrom(p), r.newHandle()
	r.game.AddItem(it)
	h.proto, h.item, r.handles[it.UID] = p, it, h
	r.game.ItemCreated(it)
	if it.Gone() {
		return nil
	}
	return it
}

func (r *Runtime) arm(it *engine.Item, p *lua.Table) {
	it.Damage = engine.Dice{
		Count: limited(p, "damage_dice", u16), Sides: limited(p, "damage_sides", u16), Bonus: limited(p, "damage_bonus", s16),
	}
	it.DamageType, it.Accuracy = engine.DamageType(limited(p, "damagetype", u8)), limited(p, "acc", s8)
	it.UseTime, it.ReloadTime = limited(p, "fire", u8), limited(p, "reload", u8)
	it.Shots, it.ShotCost, it.BlastRadius = limited(p, "shots", u8), limited(p, "shotcost", u8), limited(p, "radius", u8)
	it.AltFire, it.AltReload = engine.AltFire(limited(p, "altfire", u8)), engine.AltReload(limited(p, "altreload", u8))
	it.AmmoMax, it.AmmoID = limited(p, "ammomax", u16), r.nidOf(items, p, "ammo_id")
	it.Ammo, it.Missile = it.AmmoMax, r.nidOf(missiles, p, "missile")
	if it.Is(engine.IFShotgun) {
		it.Missile = r.nidOf(shotguns, p, "missile")
	}
}

func (s *scope) makeRoom() {
	s.mustHaveStarted("the game")
	s.charge(creationCost)
	if s.game.Population() >= maxPopulation {
		s.fail("over-limit", "there can be %d beings and items at most", maxPopulation)
	}
}

func (s *scope) createBeing(p *lua.Table) *engine.Being {
	s.makeRoom()
	return s.makeBeing(p)
}

// createItem scales ammunition for the difficulty if it is to lie on the floor.
func (s *scope) createItem(p *lua.Table, onFloor bool) *engine.Item {
	s.makeRoom()
	it := s.makeItem(p)
	if it != nil && onFloor && it.Type == engine.Ammo {
		it.Ammo = u16.fit(float64(it.Ammo) * s.game.Difficulty.AmmoFactor)
	}
	return it
}

// canMake reports whether the rules may make one more thing of a prototype.
func (r *Runtime) canMake(p *lua.Table) bool {
	return p != nil && r.game.Population() < maxPopulation && r.vm.Spend(creationCost)
}

func (s scripts) NewBeing(id string) *engine.Being {
	if p := s.lookUp(beings, lua.String(id)); s.canMake(p) {
		return s.makeBeing(p)
	}
	return nil
}

func (s scripts) NewItem(id string) *engine.Item {
	if p := s.lookUp(items, lua.String(id)); s.canMake(p) {
		return s.makeItem(p)
	}
	return nil
}

func (s scripts) ItemID(nid int) string {
	return stringField(orEmpty(lua.At(s.registry[items], nid)), "id")
}
