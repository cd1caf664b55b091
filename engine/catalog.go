package engine

import (
	"maps"
	"slices"

	"drl/engine/gen"
)

// Catalog is the content that the rules read once, when it is registered.
// The slices are indexed by numeric id; entry 0 stands for "none".
type Catalog struct {
	Cells    []Cell
	Missiles []Missile
	Shotguns []Shotgun
	Affects  map[string]AffectKind
	Perks    map[string]PerkKind `cbor:",omitempty"` // nil until one is registered
}

// CellID is a cell's numeric id; 0 is a square that nothing has filled.
type CellID = gen.CellID

// CellSet groups cells that generators treat alike.
type CellSet int

// The cell sets.
const (
	Walls CellSet = iota + 1
	Floors
	Corpses
)

// Cell is a kind of terrain.
type Cell struct {
	ID, Name, BloodName          string
	Glyph, PlainGlyph            int
	Color, DarkColor, BloodColor int
	Armor, HP                    int
	Flags                        Flags
	Set                          CellSet
	DestroyTo, BloodTo           CellID
	RaiseTo                      string
	Hooks                        HookSet
	LaterHooks                   LaterHooks `cbor:",omitzero"`
	Shades                       [8]uint8   `cbor:",omitzero"`  // its colour for each raw style; 0 stands for Color
	Drag                         int        `cbor:",omitempty"` // the percent that it adds to the time of a step from it
}

// Is reports whether the cell has the flag.
func (c *Cell) Is(f Flag) bool { return c.Flags.Has(f) }

// IsExit reports whether the player can take the cell as stairs.
func (c *Cell) IsExit() bool { return c.HasHook(OnCellExit) }

// Missile is how a weapon's projectile flies and explodes.
type Missile struct {
	Glyph, Color, Delay    int
	MissBase, MissDistance int
	Range, MaxRange        int
	Flags, BlastFlags      Flags
	BlastDelay, BlastColor int
	Content                CellID
	FireText, HitText      string

	Knockback, BlastKnockback int `cbor:",omitempty"` // as [Explosion.Knockback]
}

// Shotgun is the shape of a shotgun's cone.
type Shotgun struct {
	Range, MaxRange, Spread int
	Reduce                  float64 // fraction of the damage lost a square
	Knockback               int     `cbor:",omitempty"` // as [Explosion.Knockback]
}

// AffectKind is a timed condition that the player can be under.
type AffectKind struct {
	Name                            string
	Color, ExpiringColor            int
	Tint, Strength                  int
	StartText, EndingText, DoneText string
	Hooks                           HookSet
	LaterHooks                      LaterHooks `cbor:",omitzero"`
}

// Difficulty holds the factors of the chosen difficulty.
type Difficulty struct {
	Number                             int
	Name                               string
	ToHitBonus                         int
	ExpFactor, ScoreFactor, AmmoFactor float64
	Speed                              float64
	Respawn                            bool
}

func newCatalog() Catalog {
	unfilled := Cell{Name: "nothing", Glyph: ' ', PlainGlyph: ' '}
	unfilled.Flags.Set(CFBlockMove, true)
	unfilled.Flags.Set(CFBlockLOS, true)
	return Catalog{
		Cells:    []Cell{unfilled},
		Missiles: []Missile{{Glyph: '-', Color: LightGray, MaxRange: 30}},
		Shotguns: []Shotgun{{MaxRange: 15, Spread: 3}},
		Affects:  map[string]AffectKind{},
	}
}

// Clone returns a copy that shares nothing.
func (c *Catalog) Clone() Catalog {
	return Catalog{slices.Clone(c.Cells), slices.Clone(c.Missiles), slices.Clone(c.Shotguns), maps.Clone(c.Affects), maps.Clone(c.Perks)}
}

// FindCell returns the numeric id of a cell, or 0.
func (c *Catalog) FindCell(id string) CellID {
	for i := len(c.Cells) - 1; i > 0; i-- {
		if c.Cells[i].ID == id {
			return CellID(i)
		}
	}
	return 0
}

// Missile returns the missile with that numeric id, or a plain one.
func (c *Catalog) Missile(nid int) *Missile { return entry(c.Missiles, nid) }

// Shotgun returns the cone with that numeric id, or a plain one.
func (c *Catalog) Shotgun(nid int) *Shotgun { return entry(c.Shotguns, nid) }

func entry[T any](list []T, nid int) *T {
	if nid < 0 || nid >= len(list) {
		nid = 0
	}
	return &list[nid]
}
