package engine

import "strconv"

// Unload is the action of emptying a gun or an ammunition pack into the
// inventory. With a nil item it takes the one underfoot, or asks.
func (g *Game) Unload(b *Being, it *Item) bool {
	holdsAmmo := func(it *Item) bool { return it != nil && (it.Type == Ranged || it.Type == AmmoPack) }
	if it == nil {
		if it = g.Level.ItemAt(b.Pos); !holdsAmmo(it) {
			if it = g.pickCarried(b, "Unload which item?", "You have nothing to unload.", holdsAmmo); it == nil {
				return false
			}
		}
	}
	sealed := it.Is(IFNoUnload) || it.Is(IFRecharge) || it.Is(IFNoAmmo)
	rare := it.Is(IFExotic) || it.Is(IFUnique) || it.Is(IFModified) || it.Is(IFAssembled)
	switch {
	case it.Type == Ranged && b.Is(BFScavenger) && rare && (it.Ammo == 0 || sealed):
		return g.salvage(b, it)
	case !holdsAmmo(it) || sealed:
		return g.refuse(b, "That cannot be unloaded.")
	case it.Ammo == 0:
		return g.refuse(b, Capital(it.Title(true))+" is empty.")
	}
	rest := g.AddAmmo(b, it.AmmoID, it.Ammo)
	if rest == it.Ammo {
		return g.refuse(b, "You have no room for the ammunition.")
	}
	g.report(b, "unload ", "unloads ", it.Title(true)+" (x"+strconv.Itoa(it.Ammo-rest)+").")
	it.Ammo = rest
	if rest == 0 && it.Type == AmmoPack {
		g.DestroyItem(it)
	}
	b.spend(actionCost)
	return true
}

func (g *Game) salvage(b *Being, gun *Item) bool {
	if !g.removable(b, gun) || b.IsPlayer && !g.Ask(Question{Kind: AskConfirm, Text: "Strip " + gun.Title(true) + " for parts?"}).Yes {
		return false
	}
	mod := g.scripts.NewItem(g.scripts.Salvage(gun))
	if mod == nil {
		return false
	}
	g.DestroyItem(gun)
	g.report(b, "salvage ", "salvages ", mod.Title(false)+".")
	if !g.Give(b, mod) {
		g.DropItem(mod, b.Pos)
	}
	b.spend(actionCost)
	return true
}
