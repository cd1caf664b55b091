// Package manifest reads the items and stores of a SoDOff manifest.xml.
// It knows no Lua, and not which items exist.
package manifest

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"drl/engine/data"
	"drl/engine/shop"
	"drl/engine/text"
	"drl/internal/mods"
)

// Manifest is one file's content, in its order.
type Manifest struct {
	Items  []shop.Entry
	Stores []shop.Store
	// Other is an object of the root's remaining elements.
	Other data.Value
}

// idsAPrefix is how many numbers each author's prefix has.
const idsAPrefix = 100000

type reader struct{ *mods.Document }

// Read returns what a file holds, which is of no use if an error has been noted on it.
func Read(file *mods.Document) (m Manifest) {
	if !file.Readable(1) {
		return m
	}
	r, root, other := reader{file}, parse(file), element{}
	if root == nil {
		return m
	} else if root.name != "sodoffmod" {
		r.Errorf(root.line, "bad-xml", "the root element must be <sodoffmod>, not <%.40s>", root.name)
		return m
	}
	r.check(root, nil, "items", "store")
	for _, e := range root.children {
		switch e.name {
		case "items":
			r.check(e, nil, "item")
			for _, item := range e.all("item") {
				m.Items = append(m.Items, r.entry(item))
			}
		case "store":
			m.Stores = append(m.Stores, r.store(e))
		default:
			other.children = append(other.children, e)
		}
	}
	m.Other = other.object()
	return m
}

// check warns of children whose names are near to known ones, and of a second
// child of a name that is not among the repeatable.
func (r reader) check(e *element, single []string, repeatable ...string) {
	known, singles := slices.Concat(single, repeatable), data.OfObject()
	for _, child := range e.children {
		name := child.name
		if slices.Contains(single, name) {
			singles.Items = append(singles.Items, data.Value{Key: name, Line: child.line})
		}
		// Names of one or two letters are all near each other, so only their case is looked at.
		if slices.Contains(known, name) || len(name) > 20 || len(name) < 3 && !slices.Contains(known, strings.ToLower(name)) {
			continue
		}
		if hint := text.DidYouMean(name, known); hint != "" {
			r.Warnf(child.line, "unknown-field", "unknown element <%s>%s", name, hint)
		}
	}
	r.WarnOfRepeats(singles)
}

func (r reader) number(e *element, least, most int) int {
	if e == nil {
		return 0
	}
	n, err := strconv.ParseInt(e.text(), 10, 32)
	if err != nil || int(n) < least || int(n) > most {
		r.Errorf(e.line, "bad-field", "<%s> must be a whole number from %d to %d, got %.40q", e.name, least, most, e.text())
		return 0
	}
	return int(n)
}

// count reads a number that means "none" unless it is positive.
func (r reader) count(e *element) int {
	return min(max(r.number(e, math.MinInt32, math.MaxInt32), 0), shop.MaxPrice)
}

func (r reader) boolean(e *element) bool {
	word := strings.ToLower(e.text())
	if e != nil && !slices.Contains([]string{"true", "1", "false", "0"}, word) {
		r.Errorf(e.line, "bad-field", "<%s> must be true or false, got %.40q", e.name, e.text())
	}
	return word == "true" || word == "1"
}

var numeral = text.Pattern(`^[-+]?[0-9][0-9.]*$`)

// itemID returns the id that an element names, and its number if it is one.
func (r reader) itemID(e *element) (id data.Value, number int) {
	id = data.Value{Kind: data.Text, Text: e.text(), Line: e.line}
	if numeral().MatchString(id.Text) {
		number = r.number(e, 1, math.MaxInt32)
		id.Text = "item_" + strconv.Itoa(number)
	} else if id.Text == "" || len(id.Text) > 200 || strings.HasPrefix(id.Text, "__") || text.Line(id.Text) != id.Text {
		r.Errorf(e.line, "bad-field", "<%s> must be an item's number or id, got %.40q", e.name, id.Text)
	}
	return id, number
}

func line(e *element) string { return strings.Join(strings.Fields(text.Clean(e.text())), " ") }

func (r reader) entry(item *element) shop.Entry {
	r.check(item, []string{"id", "data"}, "storeID")
	entry, body := shop.Entry{Action: shop.Action(strings.ToLower(cmp.Or(item.action, "add"))), Line: item.line}, item.child("data")
	if actions := []string{"add", "remove", "replace"}; !slices.Contains(actions, string(entry.Action)) {
		r.Errorf(item.line, "bad-field", "action must be add, remove or replace, got %.40q%s", item.action,
			text.DidYouMean(item.action, actions))
	}
	named := cmp.Or(item.child("id"), body.child("id"))
	if named == nil {
		r.Errorf(item.line, "missing-field", "the item has no <id>")
		return entry
	}
	id, number := r.itemID(named)
	entry.ID = id.Text
	if entry.Action == shop.Add && number > 0 && number < idsAPrefix {
		r.Warnf(named.line, "low-id", "the id %d may clash with another mod's; use a prefix of your own × 100000 + a number", number)
	}
	if entry.Action == shop.Remove {
		return entry
	} else if body == nil {
		r.Errorf(item.line, "missing-field", "the item %q has no <data>", entry.ID)
		return entry
	}
	for _, store := range item.all("storeID") {
		entry.Stores = append(entry.Stores, r.number(store, 0, math.MaxInt32))
	}
	r.describe(&entry, body)
	return entry
}

func (r reader) describe(entry *shop.Entry, body *element) {
	r.check(body, []string{"id", "itn", "itnp", "d", "ct", "ct2", "sf", "im", "u", "l", "s", "as"},
		"c", "at", "an", "icn", "cp", "rf", "rtid", "rid", "ipsm", "ism", "iss")
	entry.Name, entry.Plural, entry.Description = line(body.child("itn")), line(body.child("itnp")), line(body.child("d"))
	entry.Price = min(r.number(body.child("ct"), 0, shop.MaxPrice)+r.number(body.child("ct2"), 0, shop.MaxPrice), shop.MaxPrice)
	entry.SellPercent = r.number(body.child("sf"), 0, shop.MaxPrice)
	entry.Limit, entry.Uses, entry.Locked = r.count(body.child("im")), r.count(body.child("u")), r.boolean(body.child("l"))
	stacks, also := r.boolean(body.child("s")), r.boolean(body.child("as"))
	entry.Stacks, entry.Attributes, entry.Data = stacks || also, data.OfObject(), body.object()
	for _, category := range body.all("c") {
		r.check(category, []string{"cid", "cn"})
		entry.Heading = cmp.Or(entry.Heading, line(category.child("cn")))
	}
	for _, attribute := range body.all("at") {
		r.check(attribute, []string{"k", "v"})
		switch key, value := attribute.child("k").text(), attribute.child("v"); {
		case value == nil:
		case key == "base":
			entry.Base, _ = r.itemID(value)
		default:
			entry.Attributes.Items = append(entry.Attributes.Items,
				data.Value{Kind: data.Text, Key: key, Text: line(value), Line: value.line})
		}
	}
}

func (r reader) store(e *element) shop.Store {
	r.check(e, []string{"i", "s", "d"}, "ii")
	if e.child("i") == nil {
		r.Errorf(e.line, "missing-field", "the store has no <i>, which is its number")
	}
	store := shop.Store{
		ID: r.number(e.child("i"), 0, math.MaxInt32), Name: line(e.child("s")), Greeting: line(e.child("d")), Data: e.object(),
	}
	for _, item := range e.all("ii") {
		id, _ := r.itemID(item)
		store.Items = append(store.Items, id)
	}
	return store
}
