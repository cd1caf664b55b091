package ui

import (
	"fmt"
	"slices"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

const (
	mostEntries = 500
	longestText = 10 * engine.MaxText
)

func page(s string) string { return s[:min(len(s), longestText)] }

func declareDialogs(d *host.Builder) {
	d.Schema("choice_entry",
		"name*: string", "Its line in the menu.",
		"value: any", "What ui.choice returns for it; by default its index.",
		"desc: string", "Shown under the menu while the cursor is on it.",
		"enabled: any", "With false it is shown, but cannot be chosen.")
	d.Schema("choice",
		"entries*: list(choice_entry)", "What there is to choose from.",
		"title: string", "Stands in the box's frame.",
		"header: string", "Text above the entries.",
		"cancel: any", "What ui.choice returns on Escape.",
		"escape: boolean = true", "With false, an entry must be chosen.")
	host.Bind1(d, "ui.choice(choice: table) -> any",
		"Shows a boxed menu, { title, header, entries, cancel, escape }, and returns the value of the entry chosen.", choose)
	host.Bind1(d, "ui.confirm(text: string) -> boolean", "Asks yes or no in a box; it starts on no, and Escape means no.",
		func(c *host.Call, message string) {
			c.GiveBool(c.Ask(engine.Question{Kind: engine.AskConfirm, Text: page(message), Boxed: true}).Yes)
		})
	host.Bind1(d, "ui.continue(text: string)", "Shows text in a box, and waits.", func(c *host.Call, message string) {
		c.Ask(engine.Question{Kind: engine.AskEnter, Text: page(message), Boxed: true})
	})
	host.Bind1(d, "ui.query(text: string) -> boolean", "Asks yes or no in a box; it starts on yes, and cannot be escaped.",
		func(c *host.Call, message string) {
			c.GiveBool(c.Ask(engine.Question{Kind: engine.AskConfirm, Text: page(message), Boxed: true, Forced: true}).Yes)
		})
}

func choose(c *host.Call, given *lua.Table) {
	menu := conformedMenu(c, given)
	q := engine.Question{
		Kind: engine.AskMenu, Boxed: true, Forced: !raw.Bool(menu, "escape"),
		Text: raw.Shortened(raw.String(menu, "title")), Header: page(raw.String(menu, "header")),
	}
	offer, owners := host.Offer{Cancel: menu.RawGetString("cancel")}, map[string]lua.Value{}
	c.IPairs(raw.Table(menu, "entries"), func(i int, v lua.Value) {
		entry := raw.OrEmpty(v)
		value := raw.First(entry.RawGetString("value"), lua.Int(i))
		option := engine.Option{Label: raw.Shortened(raw.String(entry, "name")), Detail: raw.Shortened(raw.String(entry, "desc"))}
		if entry.RawGetString("enabled") == lua.False {
			option.Barred = "That cannot be chosen now."
		}
		option.ID = wordFor(c, value, option.Label)
		for other, taken := owners[option.ID]; taken && other != value; other, taken = owners[option.ID] {
			option.ID = fmt.Sprintf("%s #%d", option.ID, i)
		}
		q.Options, offer.Values, owners[option.ID] = append(q.Options, option), append(offer.Values, value), value
	})
	if q.Forced && !slices.ContainsFunc(q.Options, func(o engine.Option) bool { return o.Barred == "" }) {
		c.Fail("no-way-out", "the menu has no way out: escape is false, and no entry is enabled")
	}
	if answer := c.AskOffering(q, offer); answer.Cancel {
		c.Give(offer.Cancel)
	} else {
		c.Give(offer.Values[answer.Choice])
	}
}

// conformedMenu returns a checked copy, as checking writes to what it checks.
func conformedMenu(c *host.Call, given *lua.Table) *lua.Table {
	menu := c.Copied(given)
	if list, isTable := c.Readable(menu.RawGetString("entries")).(*lua.Table); isTable {
		entries, count := lua.NewTable(0, 0), 0
		c.Pairs(list, func(_, _ lua.Value) { count++ })
		if count > mostEntries {
			c.Fail("over-limit", "a menu holds %d entries at most, got %d", mostEntries, count)
		}
		for i := 1; i <= count; i++ {
			entry, isEntry := c.Readable(lua.At(list, i)).(*lua.Table)
			if !isEntry {
				c.Fail("bad-field", "entries must be a list of { name = … }, but entries[%d] is %s", i, c.Describe(lua.At(list, i)))
			}
			lua.Append(entries, c.Copied(entry))
		}
		menu.RawSetString("entries", entries)
	}
	c.Conform(menu, c.SchemaNamed("choice"), "", 1)
	return menu
}

// wordFor names an entry in routes and reports: by its value, if that can be written down.
func wordFor(c *host.Call, value lua.Value, label string) string {
	switch value.(type) {
	case lua.String, lua.Number, lua.Bool:
		return raw.Shortened(c.VM.ToString(value))
	}
	return text.Plain(label)
}
