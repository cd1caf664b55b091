package ui

import (
	"fmt"
	"slices"
	"strings"

	"drl/engine"
	"drl/internal/store/settings"
	"drl/internal/ui/view"
)

func (p *play) itemRow(it *engine.Item) view.Row {
	row := view.Row{Label: p.symbols().Badge(&it.Thing) + " " + it.Describe(), Detail: view.ItemDetail(p.game.Scripts(), it)}
	if slot := p.rules.Hero().SlotOf(it); slot != engine.NoSlot {
		row.Label += " @d(" + engine.SlotNames[slot] + ")"
	}
	return row
}

// itemList returns a list of items, and the item of each row. Supplies that are alike share a row.
func (p *play) itemList(title string, all []*engine.Item) (list *view.List, items []*engine.Item) {
	list = &view.List{Title: title}
	for _, it := range all {
		alike := func(other *engine.Item) bool {
			return it.Type == engine.Pack && other.ID == it.ID && other.Name == it.Name && other.Goods == it.Goods
		}
		if slices.ContainsFunc(items, alike) {
			continue
		}
		row := p.itemRow(it)
		if others := slices.DeleteFunc(slices.Clone(all), alike); len(all)-len(others) > 1 {
			row.Label += fmt.Sprintf(" @L(x%d)", len(all)-len(others))
		}
		list.Rows, items = append(list.Rows, row), append(items, it)
	}
	return list.Letter(), items
}

func (p *play) carried() []*engine.Item { return view.InOrder(p.rules.Hero().Inventory) }

// itemKeys are what the item screens can do besides the obvious.
var itemKeys = map[settings.Key]engine.Verb{"backspace": engine.Drop, "delete": engine.Drop, "-": engine.Unload, "+": engine.Prepare}

func (p *play) inventory() {
	hero := p.rules.Hero()
	list, items := p.itemList(fmt.Sprintf("Inventory %d/%d", hero.Slots(), hero.Capacity), p.carried())
	list.Footer = view.Legend("Enter", "use or equip", "+", "prepare", "-", "unload", "Backspace", "drop", "Esc", "close")
	if len(items) == 0 {
		list.Intro, list.Footer = "You carry nothing.", view.Legend("Esc", "close")
	}
	row, key := p.choose(list, "backspace", "delete", "-", "+")
	if row < 0 {
		return
	}
	command := engine.Command{Verb: itemKeys[key], Item: items[row].UID}
	if key == "enter" {
		command.Verb = engine.Wear
		if items[row].Slot() == engine.NoSlot {
			command.Verb = engine.Use
		}
	}
	p.do(command)
}

func (p *play) drop() {
	items := p.carried()
	for _, slot := range view.SlotOrder {
		if it := p.rules.Hero().Equipment[slot]; it != nil {
			items = append(items, it)
		}
	}
	if list, items := p.itemList("Drop which item?", items); len(items) == 0 {
		p.note("You have nothing to drop.")
	} else if row, _ := p.choose(list); row >= 0 {
		p.do(engine.Command{Verb: engine.Drop, Item: items[row].UID})
	}
}

// askItem answers a menu of items.
func (p *play) askItem(q engine.Question) engine.Answer {
	var offered []*engine.Item
	for _, option := range q.Options {
		offered = append(offered, option.Item)
	}
	list, items := p.itemList(q.Text, view.InOrder(offered))
	list.Footer = view.Legend("Enter", "choose", "Esc", "cancel")
	for i, it := range items {
		if p.rehearsal == nil || p.rules.Hero().SlotOf(it) == engine.NoSlot {
			continue
		} else if lines := p.rehearsal.preview(slices.Index(offered, it)); len(lines) > 0 {
			list.Rows[i].Detail = strings.Join(append(lines, "", list.Rows[i].Detail), "\n")
		}
	}
	if row, _ := p.choose(list); row >= 0 {
		return engine.Answer{Choice: slices.Index(offered, items[row])}
	}
	return engine.Answer{Cancel: true}
}

func (p *play) equipment() {
	hero := p.rules.Hero()
	list := &view.List{Title: "Equipment", Footer: view.Legend("Enter", "change", "-", "unload", "Backspace", "drop", "Esc", "close")}
	for _, slot := range view.SlotOrder {
		row := view.Row{Label: "@dnothing", Detail: "Nothing is in this slot."}
		if it := hero.Equipment[slot]; it != nil {
			row = view.Row{Label: it.Describe(), Detail: view.ItemDetail(p.game.Scripts(), it)}
		}
		row.Label = fmt.Sprintf("@d%-9s@l", engine.Capital(engine.SlotNames[slot])) + row.Label
		list.Rows = append(list.Rows, row)
	}
	for list.Letter(); ; {
		row, key := p.choose(list, "backspace", "delete", "-")
		if row < 0 {
			return
		}
		if it := hero.Equipment[view.SlotOrder[row]]; key != "enter" && it != nil {
			p.do(engine.Command{Verb: itemKeys[key], Item: it.UID})
			return
		}
		if key == "enter" && p.change(view.SlotOrder[row]) {
			return
		}
	}
}

// change offers what fits a slot, and reports whether something was chosen.
func (p *play) change(slot engine.Slot) bool {
	worn, verb := p.rules.Hero().Equipment[slot], engine.Wear
	if slot == engine.SlotPrepared {
		verb = engine.Prepare
	}
	items := slices.DeleteFunc(p.carried(), func(it *engine.Item) bool { return !it.Fits(slot) })
	list, items := p.itemList(engine.Capital(engine.SlotNames[slot]), items)
	if worn != nil {
		list.Rows = append(list.Rows, view.Row{Label: "Put away " + worn.Title(true)})
	} else if len(items) == 0 {
		list.Intro = "You carry nothing that goes there."
	}
	switch row, _ := p.choose(list.Letter()); row {
	case -1:
		return false
	case len(items):
		p.do(engine.Command{Verb: engine.TakeOff, Item: worn.UID})
	default:
		p.do(engine.Command{Verb: verb, Item: items[row].UID})
	}
	return true
}
