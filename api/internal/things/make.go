package things

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/shop"
	"drl/lua"
)

const (
	// maxPopulation is the most beings and items that can exist at once.
	maxPopulation = 50000
	creationCost  = 300
	// BaseVision is how far a being sees unless its prototype says otherwise.
	BaseVision = 8
)

// ThingFrom reads what beings and items share from a prototype; owner says which it is.
func ThingFrom(r *host.Runtime, p *lua.Table, owner string) engine.Thing {
	first, later := r.HooksIn(p, owner)
	return engine.Thing{
		ID: raw.String(p, "id"), Name: raw.Shortened(raw.String(p, "name")), Glyph: raw.Glyph(p, "ascii"),
		Color: raw.Limited(p, "color", raw.U8),
		Flags: raw.Flags(p, "flags"), Resist: resistances(raw.Table(p, "resist")), Hooks: first, LaterHooks: later,
	}
}

// NewBeing makes a being from its prototype as that stands, with no hook yet.
func NewBeing(r *host.Runtime, p *lua.Table, h *host.Handle) *engine.Being {
	h.Proto, h.Being = p, &engine.Being{
		Thing: ThingFrom(r, p, "being"), Corpse: r.CellIn(p, "corpse"),
		HP: raw.Limited(p, "hp", raw.U16), Armor: raw.Limited(p, "armor", raw.U8), Speed: raw.Limited(p, "speed", raw.U8),
		ToHit: raw.Limited(p, "tohit", raw.S8), ToHitMelee: raw.Limited(p, "tohitmelee", raw.S8), ToDam: raw.Limited(p, "todam", raw.S8),
		Vision: raw.U8.Fit(BaseVision + raw.Number(p, "vision")), ExpValue: raw.Limited(p, "xp", raw.U16),
	}
	h.Being.Mind.AttackChance = raw.Limited(p, "attackchance", raw.U16)
	h.Being.Strength = raw.Limited(p, "__strength", raw.U8)
	strengthen(r, h.Being, p)
	r.Game.AddBeing(h.Being)
	r.Handles[h.Being.UID] = h
	return h.Being
}

// makeBeing returns nil if a hook destroyed the being.
func makeBeing(r *host.Runtime, p *lua.Table) *engine.Being {
	h := r.NewHandle()
	b := NewBeing(r, p, h)
	b.Mind.Type = raw.String(p, "ai_type")
	b.Mind.Origin = b.Mind.Type
	r.Game.SetGroup(b, raw.Shortened(raw.String(p, "ai_group")))
	weapon, inline := p.RawGetString("weapon").(*lua.Table)
	if !inline {
		weapon = r.LookUp(host.Items, p.RawGetString("weapon"))
	}
	if weapon != nil {
		if it := makeItem(r, weapon); it != nil && it.Fits(engine.SlotWeapon) {
			r.Game.Equip(b, engine.SlotWeapon, it)
		}
	}
	if perk := raw.String(p, "__perk"); perk != "" {
		r.Game.AddPerk(&b.Thing, perk, engine.ForGood)
	}
	h.Creating = true
	r.Game.BeingCreated(b)
	h.Creating = false
	if b.Gone() {
		return nil
	}
	return b
}

// ItemFrom fills in an item that the game does not know of yet.
func ItemFrom(r *host.Runtime, p *lua.Table) *engine.Item {
	it := &engine.Item{
		Goods: goodsOf(p),
		Thing: ThingFrom(r, p, "item"), NID: raw.Int(p, "nid"), Type: engine.ItemType(raw.Limited(p, "type", raw.U8)),
		Set:            raw.String(p, "set"),
		RechargeAmount: raw.Limited(p, "rechargeamount", raw.U8), RechargeDelay: raw.Limited(p, "rechargedelay", raw.U8),
		RechargeLimit: raw.Limited(p, "rechargelimit", raw.U8),
	}
	switch it.Type {
	case engine.Armor, engine.Boots:
		it.Armor, it.Durability = raw.Limited(p, "armor", raw.U8), raw.Limited(p, "durability", raw.U16)
		if it.Durability == 0 {
			it.Durability = 100
		}
		it.MaxDurability = it.Durability
	case engine.Ammo, engine.AmmoPack:
		it.Ammo, it.AmmoMax, it.AmmoID = raw.Limited(p, "ammo", raw.U16), raw.Limited(p, "ammomax", raw.U16),
			r.NIDOf(host.Items, p, "ammo_id")
	case engine.Melee, engine.Ranged, engine.Natural, engine.Thrown:
		arm(r, it, p)
	case engine.Feature:
		it.Armor = raw.Limited(p, "armor", raw.U8)
		it.Furniture = engine.Furniture{HP: raw.Limited(p, "hp", raw.U16), StandIn: r.CellIn(p, "__stand_in")}
	}
	if it.Type == engine.Armor || it.Type == engine.Boots || it.Is(engine.IFLater) {
		it.MoveMod, it.DodgeMod, it.KnockMod = raw.Limited(p, "movemod", raw.S16), raw.Limited(p, "dodgemod", raw.S16),
			raw.Limited(p, "knockmod", raw.S16)
	}
	return it
}

// makeItem returns nil if a hook destroyed the item.
func makeItem(r *host.Runtime, p *lua.Table) *engine.Item {
	it, h := ItemFrom(r, p), r.NewHandle()
	r.Game.AddItem(it)
	h.Proto, h.Item, r.Handles[it.UID] = p, it, h
	r.Game.ItemCreated(it)
	if it.Gone() {
		return nil
	}
	return it
}

func arm(r *host.Runtime, it *engine.Item, p *lua.Table) {
	it.Damage = engine.Dice{
		Count: raw.Limited(p, "damage_dice", raw.U16), Sides: raw.Limited(p, "damage_sides", raw.U16),
		Bonus: raw.Limited(p, "damage_bonus", raw.S16),
	}
	it.DamageType, it.Accuracy = engine.DamageType(raw.Limited(p, "damagetype", raw.U8)), raw.Limited(p, "acc", raw.S8)
	it.UseTime, it.ReloadTime = raw.Limited(p, "fire", raw.U8), raw.Limited(p, "reload", raw.U8)
	it.Shots, it.ShotCost, it.BlastRadius = raw.Limited(p, "shots", raw.U8), raw.Limited(p, "shotcost", raw.U8),
		raw.Limited(p, "radius", raw.U8)
	it.AltFire, it.AltReload = engine.AltFire(raw.Limited(p, "altfire", raw.U8)), engine.AltReload(raw.Limited(p, "altreload", raw.U8))
	it.AmmoMax, it.AmmoID = raw.Limited(p, "ammomax", raw.U16), r.NIDOf(host.Items, p, "ammo_id")
	it.Ammo, it.Missile = it.AmmoMax, r.NIDOf(host.Missiles, p, "missile")
	if it.Is(engine.IFShotgun) {
		it.Missile = r.NIDOf(host.Shotguns, p, "missile")
	}
}

// population counts the beings and items, with those that are away.
func population(g *engine.Game) int { return g.Population() + g.AwayPopulation() }

// MakeRoom pays for one more being or item, or raises if there can be none.
func MakeRoom(c *host.Call) {
	c.MustHaveStarted("the game")
	c.Charge(creationCost)
	if population(c.Game) >= maxPopulation {
		c.Fail("over-limit", "there can be %d beings and items at most", maxPopulation)
	}
}

// CreateBeing makes a being for a script; nil if a hook destroyed it.
func CreateBeing(c *host.Call, p *lua.Table) *engine.Being {
	MakeRoom(c)
	return makeBeing(c.Runtime, p)
}

// CreateItem scales ammunition for the difficulty if it is to lie on the floor.
func CreateItem(c *host.Call, p *lua.Table, onFloor bool) *engine.Item {
	MakeRoom(c)
	it := makeItem(c.Runtime, p)
	if it != nil && onFloor && it.Type == engine.Ammo {
		it.Ammo = raw.U16.Fit(float64(it.Ammo) * c.Game.Difficulty.AmmoFactor)
	}
	return it
}

// canMake reports whether the rules may make one more thing of a prototype.
func canMake(r *host.Runtime, p *lua.Table) bool {
	return p != nil && population(r.Game) < maxPopulation && r.VM.Spend(creationCost)
}

// NewBeing makes a being for the rules, or returns nil.
func (s Maker) NewBeing(id string) *engine.Being {
	if p := s.LookUp(host.Beings, lua.String(id)); canMake(s.Runtime, p) {
		return makeBeing(s.Runtime, p)
	}
	return nil
}

// NewItem makes an item for the rules, or returns nil.
func (s Maker) NewItem(id string) *engine.Item {
	if p := s.LookUp(host.Items, lua.String(id)); canMake(s.Runtime, p) {
		return makeItem(s.Runtime, p)
	}
	return nil
}

// ItemID returns the id of the item with a nid, or "".
func (s Maker) ItemID(nid int) string {
	return raw.String(raw.OrEmpty(lua.At(s.Registry[host.Items], nid)), "id")
}

func goodsOf(p *lua.Table) engine.Goods {
	amount := raw.Bounds{Lo: 0, Hi: shop.MaxPrice}
	return engine.Goods{
		Price: raw.Limited(p, "price", amount), SellPercent: raw.Limited(p, "sell_percent", amount), Limit: raw.Limited(p, "limit", amount),
		Uses: raw.Limited(p, "uses", amount), Stacks: raw.Bool(p, "stacks"), Keepsake: raw.Bool(p, "keepsake"),
		Removed: raw.Bool(p, "removed"), Most: raw.Limited(p, "__max", amount),
	}
}
