package api

import (
	"drl/api/internal/play"
	"drl/api/internal/things"
	"drl/api/internal/world"
	"drl/engine"
	"drl/engine/grid"
)

// DescribeCell returns what look mode says of the terrain of a square.
func (r *Runtime) DescribeCell(at grid.Coord) string { return world.DescribeCell(r.host, at) }

// DescribeItem returns an item's name and figures, with what the player's
// senses tell of a lever.
func (r *Runtime) DescribeItem(it *engine.Item) string { return things.DescribeItem(r.host, it) }

// DescribePerk returns the label that a perk's OnDescribe gives it on a being, an item or, for nil, the level; or "".
func (r *Runtime) DescribePerk(owner *engine.Thing, id string) string {
	return things.Maker{Runtime: r.host}.DescribePerk(owner, id)
}

// TraitOptions lists the traits of the player's class as the trait screen offers them.
func (r *Runtime) TraitOptions() []engine.Option { return things.TraitOptions(r.host) }

// Record lists the keys of one of the player's sets, such as "medals", or the
// lines of its "history".
func (r *Runtime) Record(name string) []string { return things.Recorded(r.host, name) }

// Fate words how the game ended, to follow the player's name.
func (r *Runtime) Fate() string { return play.Fate(r.host) }

// Place words where the player is, with its preposition.
func (r *Runtime) Place() string { return play.Whereabouts(r.host) }

// ProfileKey is the key of one counter in [Ledger.Profile].
func ProfileKey(group, leaf, id string) string { return play.ProfileKey(group, leaf, id) }
