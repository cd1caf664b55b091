package generator

import (
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/dice"
	"drl/engine/grid"
	"drl/lua"
)

// FloorTag marks the vaults that generated floors place by themselves.
const FloorTag = "floor"

const (
	secondVaultOneIn = 3
	// Each game deals a vault one depth at which it weighs more, so that floors seldom repeat each other
	// and yet none depends on those before. The deal covers longestDeal depths at most.
	dealtFactor = 30
	longestDeal = 24
)

func floorWeight(c *host.Call, proto *lua.Table) float64 {
	id := raw.String(proto, "id")
	lo, hi, limited := raw.RangeOf(proto.RawGetString("depth"))
	if !limited || hi-lo >= longestDeal {
		hi = lo + longestDeal - 1
	}
	deal := dice.Derive(c.Game.Seed, "vault "+id, 0)
	if _, here := c.Game.Level.Vault(id); here {
		return 0
	} else if (c.Game.Player.Depth-lo)%(hi-lo+1) == deal.Below(hi-lo+1) {
		return dealtFactor * dueWeight(c.Runtime, proto)
	}
	return dueWeight(c.Runtime, proto)
}

// furnishFloor places the vault that it is given, or else those that the dice draw.
var furnishFloor = lua.NewNative("generator.furnish_floor", func(L *lua.State) int {
	c := host.Enter(L, "")
	if proto, named := L.Get(1).(*lua.Table); named {
		place(c, proto, spot{area: grid.Full, aside: hasTag(proto, FloorTag)})
		return 0
	}
	weigh, where := func(proto *lua.Table) float64 { return floorWeight(c, proto) }, spot{area: grid.Full, aside: true}
	if _, placed := placeOneOf(c, tagged(c.Runtime, FloorTag), weigh, where); placed && c.Game.Rand.OneIn(secondVaultOneIn) {
		placeOneOf(c, tagged(c.Runtime, FloorTag), weigh, where)
	}
	return 0
})

func furnish(r *host.Runtime, proto lua.Value) (ok bool) {
	r.Game.WithOwnDice("vaults", func() {
		_, err := r.VM.Call(furnishFloor.Function(), lua.BuildBudget, proto)
		if ok = err == nil; !ok {
			r.Report(r.FaultIn(err, "OnPlace"))
		}
	})
	return ok
}

// AddVaults gives a generated floor its vaults. All else about it stays as it would be without them.
func AddVaults(r *host.Runtime) {
	if len(tagged(r, FloorTag)) > 0 {
		furnish(r, lua.Nil)
	}
}

// floorsTried is how many floors are generated for a vault that is played alone, before it counts as never fitting.
const floorsTried = 40

// ShowVault generates floors until one has room for a vault, and reveals that; false after a fault.
func ShowVault(r *host.Runtime, proto *lua.Table, generate func() bool) bool {
	g, id := r.Game, raw.String(proto, "id")
	flags, placed, said, messages := g.Level.Flags, g.Kills.Placed, g.Said, g.Messages
	step := func(name string) bool {
		_, ok := r.RunHook("generator", r.Tables.Generator, name, lua.BuildBudget)
		return ok
	}
	for try := 1; try <= floorsTried; try++ {
		if try == floorsTried && !hasTag(proto, FloorTag) { // its own level may leave it more room than any floor does
			if !step("reset") || !furnish(r, proto) || !step("generate_stairs") || !step("place_player") {
				return false
			}
		} else if !generate() || !furnish(r, proto) {
			return false
		}
		if v, found := g.Level.Vault(id); found {
			for at := range v.Area.Coords() {
				g.Level.SetLight(at, engine.Explored, true)
			}
			return true
		}
		g.Blank()
		g.Level.Flags, g.Kills.Placed, g.Said, g.Messages = flags, placed, said, messages
	}
	r.Report(r.FaultAt(whereIs(r, proto), "never-fits", "the vault %s fits on none of %d floors of depth %d; a floor has %d×%d squares, "+
		"with things on them, and each way into the vault must face open ground", raw.Quoted(id), floorsTried, g.Player.Depth,
		grid.Inner.Dim().X, grid.Inner.Dim().Y))
	return false
}
