package bot

import (
	"drl"
	"drl/engine"
)

// deal returns a trade that it would make at a counter: it sells what it has no
// use for, and then buys the dearest useful ware.
func (f *fighter) deal(counter *engine.Item) (drl.Command, bool) {
	for _, it := range f.hero.Inventory {
		if coins, _ := f.g.Offer(it); coins > 0 && !f.useful(it) && !f.spurns(it) {
			return command(engine.Sell, it)
		}
	}
	var best *engine.Item
	for _, ware := range f.g.StoreAt(counter).Wares {
		it := ware.Item
		if (best == nil || it.Goods.Price > best.Goods.Price) && f.g.Refusal(ware) == "" && f.worthBuying(it) {
			best = it
		}
	}
	if best == nil {
		return nothing()
	}
	return drl.Command{Verb: engine.Buy, Ware: best.ID}, true
}

func (f *fighter) worthBuying(it *engine.Item) bool {
	if it.Type == engine.Pack && !it.Is(engine.IFAIHealPack) {
		return false
	}
	return f.useful(it) && (!it.IsGun() || f.hero.SpareAmmo(it.AmmoID) > 0)
}

// mostDeals ends a visit, whatever a script does to each deal.
const mostDeals = 20

func (f *fighter) wouldTrade(counter *engine.Item) bool {
	if f.spurned[counter.UID] >= mostDeals {
		return false
	}
	_, found := f.deal(counter)
	return found
}
