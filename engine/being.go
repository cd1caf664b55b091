package engine

import (
	"slices"

	"drl/engine/enemy"
	"drl/engine/grid"
)

// Being is a monster or the player.
type Being struct {
	Thing
	IsPlayer bool

	HP, HPMax, HPNominal int
	HPDecayMax           int // percent of HPMax above which health decays
	SCount, Speed        int
	Vision, Armor        int
	ToHit, ToHitMelee    int
	ToDam, ToDamAll      int
	ExpValue             int
	Corpse               CellID
	Bounty               enemy.Bounty `cbor:",omitzero"`

	MoveTime, FireTime, ReloadTime int // percent of the normal cost

	DodgeBonus, BodyBonus, PistolBonus, RapidBonus, TechBonus int

	Inventory []*Item // oldest first
	Equipment [SlotCount]*Item
	Capacity  int // of the inventory

	Mind     Mind
	Path     []grid.Coord // the steps left of a script's search
	LastPos  grid.Coord   // where its latest action began
	Dodged   bool         // it has dodged since then
	Chain    int          // volleys of chain fire in a row
	ChainAim grid.Coord

	// Under a mod's difficulty: its speed before scaling, and what that last gave.
	OwnSpeed, PacedSpeed int `cbor:",omitempty"`

	Group     string `cbor:",omitempty"` // see [Being.AIGroup] and [Game.SetGroup]
	Uncounted bool   `cbor:",omitempty"` // it is on the level, but not in Kills.Placed
	Raised    bool   `cbor:",omitempty"` // it rose from a corpse
	Strength  int    `cbor:",omitempty"` // further dice of a bare blow

	dying bool
}

// MaxInventory is the most items that a being carries, its equipment aside.
const MaxInventory = 22

// AddBeing gives a being filled in from its prototype a uid and the figures
// that all beings start with. It runs no hook; see [Game.BeingCreated].
func (g *Game) AddBeing(b *Being) {
	g.LastUID++
	b.UID = g.LastUID
	b.HPMax, b.HPNominal, b.HPDecayMax = b.HP, b.HP, 100
	b.MoveTime, b.FireTime, b.ReloadTime = 100, 100, 100
	b.Capacity = MaxInventory
	b.SCount = 900 + g.Rand.Below(90)
	g.beings[b.UID] = b
	g.LooseBeings = append(g.LooseBeings, b)
}

// BeingCreated runs the creation hooks of a being that is otherwise complete.
func (g *Game) BeingCreated(b *Being) {
	if b.Mind.Origin != "" {
		g.scripts.Call(OwnerAI, Call{Hook: OnCreate, Being: b})
	}
	g.notify(&b.Thing, Call{Hook: OnCreate, Being: b})
	g.entered(beingMade, b)
}

// DestroyBeing removes a monster and all it carries, with no hook.
func (g *Game) DestroyBeing(b *Being) {
	if b.gone || b.IsPlayer {
		return
	}
	g.unplaceBeing(b)
	for _, it := range b.Belongings() {
		g.forgetItem(it)
	}
	b.Inventory, b.Equipment = nil, [SlotCount]*Item{}
	b.gone = true
	delete(g.beings, b.UID)
	g.scripts.Forget(b.UID)
}

// Belongings returns a new list of the inventory and then the equipment.
func (b *Being) Belongings() []*Item {
	all := slices.Clone(b.Inventory)
	for _, it := range b.Equipment {
		if it != nil {
			all = append(all, it)
		}
	}
	return all
}

// Weapon returns the wielded item, or nil.
func (b *Being) Weapon() *Item { return b.Equipment[SlotWeapon] }

// Title returns the name with "the" or "a", unless it is a proper name.
func (b *Being) Title(definite bool) string {
	if b.Is(BFUniqueName) {
		return b.Name
	}
	return withArticle(b.Name, definite)
}

func (b *Being) spend(cost int) { b.SCount = max(b.SCount-cost, -MaxNumber) }

// active reports whether a being can still act after a hook has run.
func (b *Being) active() bool { return !b.gone && !b.dying }

// Ebbing reports whether its health is above the level at which it decays.
func (b *Being) Ebbing() bool { return int64(b.HP)*100 > int64(b.HPMax)*int64(b.HPDecayMax) }
