package engine

import "fmt"

// ItemType says what an item is for.
type ItemType int

// The item types.
const (
	NoType ItemType = iota
	Ranged
	Natural
	Armor
	Melee
	Ammo
	Pack
	Power
	Boots
	Teleporter
	Lever
	AmmoPack

	Feature = ItemType(ifFeature)
	Thrown  = ItemType(ifThrown)
)

// AltFire is a weapon's second way of firing.
type AltFire int

// The alternate fire modes.
const (
	AltNone AltFire = iota
	AltChain
	AltThrow
	AltScript
	AltAimed
	AltSingle
)

// AltReload is a weapon's second way of reloading.
type AltReload int

// The alternate reload modes.
const (
	ReloadNone AltReload = iota
	ReloadScript
	ReloadFull
	ReloadDual
	ReloadSingle
)

// Item is anything that can lie on the floor or be carried.
type Item struct {
	Thing
	NID   int // its prototype's numeric id
	Type  ItemType
	Owner UID
	Set   string

	Ammo, AmmoMax, AmmoID int
	Damage                Dice
	DamageType            DamageType
	Accuracy              int
	UseTime, ReloadTime   int // tenths of a second
	Shots, ShotCost       int
	BlastRadius, Missile  int
	AltFire               AltFire
	AltReload             AltReload

	Armor                       int
	Durability, MaxDurability   int
	MoveMod, DodgeMod, KnockMod int

	RechargeAmount, RechargeDelay, RechargeLimit int
	RechargeWait                                 int

	Mods string // a capital letter for each mod, sorted

	Goods     Goods     `cbor:",omitzero"`
	Furniture Furniture `cbor:",omitzero"`

	leaving bool // its OnRemove is running
}

// AddItem gives an item filled in from its prototype a uid. It runs no hook;
// see [Game.ItemCreated].
func (g *Game) AddItem(it *Item) {
	g.LastUID++
	it.UID = g.LastUID
	g.items[it.UID] = it
	g.LooseItems = append(g.LooseItems, it)
}

// ItemCreated runs the creation hooks of an item, which may destroy it.
func (g *Game) ItemCreated(it *Item) { g.notify(&it.Thing, Call{Hook: OnCreate, Item: it}) }

// DestroyItem removes an item from the game; an equipped one gets OnRemove.
func (g *Game) DestroyItem(it *Item) {
	if g.detach(it) {
		g.forgetItem(it)
	}
}

func (g *Game) forgetItem(it *Item) {
	it.gone = true
	delete(g.items, it.UID)
	g.scripts.Forget(it.UID)
}

// IsGun reports whether the item fires at range.
func (it *Item) IsGun() bool { return it != nil && (it.Type == Ranged || it.Type == Natural) }

// IsMelee reports whether the item is a melee weapon.
func (it *Item) IsMelee() bool { return it != nil && it.Type == Melee }

// Fixed reports whether the item can never be picked up.
func (it *Item) Fixed() bool { return it.Type == Lever || it.Type == Teleporter || it.Type == Feature }

// indestructible reports whether hazards and blasts spare the item.
func (it *Item) indestructible() bool { return it.Is(IFUnique) || it.Is(IFNoDestroy) }

// has is [Thing.Is] for a slot that may be empty.
func (it *Item) has(f Flag) bool { return it != nil && it.Flags.Has(f) }

// Protection is the item's armor as its wear leaves it.
func (it *Item) Protection() int {
	if it == nil {
		return 0
	}
	return it.worn(it.Armor)
}

func (it *Item) worn(full int) int {
	switch {
	case full <= 0 || it.Durability >= 50 || it.Is(IFNoDegrade) || it.Type != Armor && it.Type != Boots:
		return full
	case it.Durability > 25:
		return max(full/2, 1)
	case it.Durability > 0:
		return max(full/4, 1)
	}
	return 0
}

// Title returns the name with "the" or "a", unless it is a plural.
func (it *Item) Title(definite bool) string {
	if it.Is(IFPluralName) || it.Is(IFUniqueName) || it.Type == Ammo && !definite {
		return it.Name
	}
	return withArticle(it.Name, definite)
}

// Describe returns the name with the item's live figures.
func (it *Item) Describe() string {
	text := it.Name
	switch it.Type {
	case Ammo, AmmoPack:
		text += fmt.Sprintf(" (x%d)", it.Ammo)
	case Melee:
		text += " (" + it.Damage.String() + ")"
	case Ranged:
		text += " (" + it.Damage.String() + ")"
		if it.Shots > 1 {
			text += fmt.Sprintf("x%d", it.Shots)
		}
		if !it.Is(IFNoAmmo) {
			text += fmt.Sprintf(" [%d/%d]", it.Ammo, it.AmmoMax)
		}
	case Armor, Boots:
		text += fmt.Sprintf(" [%d/%d]", it.Protection(), it.Armor)
		if !it.Is(IFNoDurability) {
			text += fmt.Sprintf(" (%d%%)", it.Durability)
		}
	}
	if it.Goods.Uses > 1 && it.Goods.Most > 1 {
		text += fmt.Sprintf(" (x%d)", it.Goods.Uses)
	} else if it.Goods.Uses > 1 && it.Type == Pack {
		text += fmt.Sprintf(" [%d uses]", it.Goods.Uses)
	}
	if it.Mods != "" {
		text += " {" + it.Mods + "}"
	}
	return text
}
