package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/text"
	"drl/internal/ui/view"
)

// trade runs the buy and sell screen of the counter underfoot.
func (p *play) trade() {
	selling, selected, remark := false, 0, ""
	for counter := p.rules.Counter(); counter != nil && !p.rules.Over() && !p.unwinding(); counter = p.rules.Counter() {
		store := p.rules.StoreAt(counter)
		list, deals := p.wareList(store)
		doing, verb, other := "buying", "buy", "sell"
		if selling {
			list, deals = p.offerList()
			doing, verb, other = "selling", "sell", "buy"
		}
		list.Title, list.Selected = store.Name+": "+doing, min(selected, len(list.Rows)-1)
		list.Intro = fmt.Sprintf("You have @y%s@l.  @d%s", engine.Coins(p.rules.Player.Coins), cmp.Or(remark, store.Greeting))
		list.LeastDetail = shopRows
		list.Footer = view.Legend("Enter", verb, "Tab", other, "Esc", "leave")
		row, key := p.choose(list, "tab", "left", "right")
		switch said := p.game.Chronicle().Told; {
		case row < 0:
			return
		case key != "enter":
			selling, selected, remark = !selling, 0, ""
		default:
			p.do(deals[row])
			if lines := p.game.Chronicle().Since(said); len(lines) > 0 {
				remark = "@L" + lines[0]
			}
			selected = row
		}
	}
}

// shopRows is the height of both lists: room for a gun's detail, so that the box stays put.
const shopRows = 14

func priced(coins int, label string) string {
	return fmt.Sprintf("@y%4s@l %s", fmt.Sprint("$", coins), label)
}

// wareList returns a store's wares under their headings, and the command of each row.
func (p *play) wareList(store engine.Store) (*view.List, []engine.Command) {
	groups, headings := map[string][]engine.Ware{}, []string{""}
	for _, ware := range store.Wares {
		if ware.Heading != "" && groups[ware.Heading] == nil {
			headings = append(headings, ware.Heading)
		}
		groups[ware.Heading] = append(groups[ware.Heading], ware)
	}
	wares := map[int]engine.Ware{} // by row
	list, deals := &view.List{}, []engine.Command(nil)
	if len(store.Wares) > 0 {
		list.Explain = func(row int) string { return p.wareDetail(wares[row]) }
	}
	for _, heading := range headings {
		if heading != "" {
			list.Rows, deals = append(list.Rows, view.Row{Label: "@L" + heading, Heading: true}), append(deals, engine.Command{})
		}
		for _, ware := range groups[heading] {
			wares[len(list.Rows)] = ware
			label := priced(ware.Item.Goods.Price, p.symbols().Badge(&ware.Item.Thing)+" "+ware.Item.Describe())
			list.Rows = append(list.Rows, view.Row{Label: label, Barred: p.rules.Refusal(ware)})
			deals = append(deals, engine.Command{Verb: engine.Buy, Ware: ware.Item.ID})
		}
	}
	return orNothing(list.Letter(), "Nothing is for sale."), deals
}

// wareDetail is an item's detail with the description that a mere sample lacks.
func (p *play) wareDetail(ware engine.Ware) string {
	name, figures, _ := strings.Cut(view.ItemDetail(p.game.Scripts(), ware.Item), "\n")
	return name + "\n" + ware.Description + "@l\n" + figures
}

// offerList returns what the shop would buy, and the command of each row.
func (p *play) offerList() (*view.List, []engine.Command) {
	hero := p.rules.Hero()
	list, items := p.itemList("",
		slices.DeleteFunc(view.InOrder(hero.Belongings()), func(it *engine.Item) bool { return it.Goods.SellPercent == 0 }))
	var deals []engine.Command
	for i, it := range items {
		coins, _ := p.rules.Offer(it)
		list.Rows[i].Label = priced(coins, list.Rows[i].Label)
		deals = append(deals, engine.Command{Verb: engine.Sell, Item: it.UID})
	}
	return orNothing(list, "You have nothing that the shop buys."), deals
}

// orNothing gives an empty list a row, so that Tab still turns it.
func orNothing(list *view.List, why string) *view.List {
	if len(list.Rows) == 0 {
		list.Rows = []view.Row{{Label: "nothing", Barred: text.Escape(why)}}
	}
	return list
}
