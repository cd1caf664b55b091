package load

import (
	"fmt"
	"slices"
	"strings"

	"drl/api"
	"drl/engine/shop"
	"drl/engine/text"
	"drl/internal/mods"
	"drl/internal/mods/manifest"
	"drl/internal/source"
)

var manifestFormat = format{
	Format: source.Format{Claims: isManifest},
	reader: func(r *api.Runtime) reader { return &manifestReader{scripts: r, entries: map[string]*itemEntry{}} },
}

func isManifest(path string) bool { return path == "manifest.xml" }

// manifestReader adds the items and stores of every mod.
type manifestReader struct {
	scripts *api.Runtime
	entries map[string]*itemEntry // by id
	waiting []*itemEntry          // for an item that a later mod may bring
	stock   []listing
}

type itemEntry struct {
	*shop.Entry
	file        *mods.Document
	begun, done bool
}

// listing puts an item in a store.
type listing struct {
	store int
	item  string
	file  *mods.Document
	line  int
}

func (r *manifestReader) add(folder *mods.Folder) {
	for _, file := range folder.Files {
		if !isManifest(strings.ToLower(file.Path)) {
			continue
		}
		read := manifest.Read(file)
		if file.Failed() {
			continue
		}
		var entries []*itemEntry
		for i := range read.Items {
			if e := (&itemEntry{Entry: &read.Items[i], file: file}); r.admit(e) {
				r.entries[e.ID], entries = e, append(entries, e)
			}
		}
		for _, e := range entries {
			if !r.apply(e) {
				r.waiting = append(r.waiting, e)
			}
		}
		r.addStores(file, read)
		if len(read.Other.Items) > 0 {
			r.scripts.DefineManifest(folder.Name, read.Other)
		}
	}
}

// admit checks an entry against the items that there are, and reports whether it has an effect.
func (r *manifestReader) admit(e *itemEntry) bool {
	first, exists := r.entries[e.ID], r.scripts.HasItem(e.ID)
	switch {
	case first != nil:
		e.file.Errorf(e.Line, "duplicate-id", "two entries are about the item %q: this one and %s:%d", e.ID, first.file.Name, first.Line)
		return false
	case e.Action == shop.Add && exists:
		e.file.Errorf(e.Line, "duplicate-id", `%s has the item %q already; to change it, write action="replace"`, r.owner(e.ID), e.ID)
		return false
	case e.Action != shop.Remove && !exists && e.Name == "":
		e.file.Errorf(e.Line, "missing-field", "the new item %q needs a name, <itn>", e.ID)
		return false
	case e.Action == shop.Replace && !exists:
		e.file.Warnf(e.Line, "unknown-item", "there is no item %q to replace, so it is added", e.ID)
	}
	return true
}

func (r *manifestReader) owner(item string) string {
	if origin, found := r.scripts.Origin("items", item); found {
		return fmt.Sprintf("%s:%d", origin.File, origin.Line)
	}
	return "the stock content"
}

// apply carries out an entry, after that of its base. It reports false if the base,
// or the item to remove, is missing.
func (r *manifestReader) apply(e *itemEntry) bool {
	if e.begun {
		return e.done
	}
	e.begun = true
	if base := r.entries[e.Base.Text]; base != nil {
		r.apply(base)
	}
	switch {
	case e.Base.Given() && !r.scripts.HasItem(e.Base.Text):
		return false
	case e.Action != shop.Remove:
		r.scripts.DefineItem(e.file.Name, e.Entry)
	case !r.scripts.HasItem(e.ID):
		return false
	default:
		r.scripts.RemoveItem(e.ID)
	}
	e.done = true
	return true
}

// addStores notes a file's stock in the order in which it is written.
func (r *manifestReader) addStores(file *mods.Document, read manifest.Manifest) {
	var listings []listing
	for _, store := range read.Stores {
		r.scripts.DefineStore(api.Place{File: file.Name, Line: 1}, store)
		for _, item := range store.Items {
			listings = append(listings, listing{store.ID, item.Text, file, item.Line})
		}
	}
	for _, e := range read.Items {
		for _, id := range e.Stores {
			r.scripts.DefineStore(api.Place{File: file.Name, Line: e.Line}, shop.Store{ID: id})
			listings = append(listings, listing{id, e.ID, file, e.Line})
		}
	}
	slices.SortStableFunc(listings, func(a, b listing) int { return a.line - b.line })
	r.stock = append(r.stock, listings...)
}

func (r *manifestReader) resolve() {
	for _, e := range r.waiting {
		if e.begun = false; e.Action == shop.Add && r.scripts.HasItem(e.ID) { // no error, as recordings of such mods must open
			e.file.Warnf(e.Line, "duplicate-id", "%s has the item %q too, which this entry replaces", r.owner(e.ID), e.ID)
		}
	}
	for _, e := range r.waiting {
		switch {
		case r.apply(e):
		case e.Action == shop.Remove:
			e.file.Warnf(e.Line, "unknown-item", "there is no item %q to remove", e.ID)
		default:
			e.file.Errorf(e.Base.Line, "unknown-item", "the base %q is not an item%s", e.Base.Text, r.hint(e.Base.Text, e.file))
		}
	}
	listed := map[listing]bool{}
	for _, l := range r.stock {
		key := listing{store: l.store, item: l.item}
		if !listed[key] && !r.scripts.Stock(l.store, l.item) && r.entries[l.item] == nil {
			l.file.Warnf(l.line, "unknown-item", "store %d lists the unknown item %q%s", l.store, l.item, r.hint(l.item, l.file))
		}
		listed[key] = true
	}
}

// hint offers a near id for a file's first few problems, as each costs a pass over all items.
func (r *manifestReader) hint(id string, file *mods.Document) string {
	const mostHints = 10
	if e := r.entries[id]; e != nil && e.Action != shop.Remove {
		return ": its own base is missing, or leads back here"
	} else if len(file.Faults) > mostHints {
		return ""
	}
	return text.DidYouMean(id, idsOf(r.scripts, "items"))
}
