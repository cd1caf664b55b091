package mods

import (
	"cmp"
	"slices"
	"strings"

	"drl/engine/data"
	"drl/engine/text"
)

// Source is a whole file's object, or one that is written in place of a reference.
type Source struct {
	ID   string
	File *Document
	Root data.Value
}

// Kind is the sources that may refer to each other.
type Kind struct {
	Noun    string // as messages call one
	Sources []*Source
	// Spellings gives the usual name of each key that has two, so that either overrides the other.
	Spellings map[string]string
}

// Find returns what a reference in a file stands for, or nil after noting an error.
func (k *Kind) Find(from *Document, named data.Value) *Source {
	s := k.lookUp(from, named)
	if s == nil && named.Kind != data.Text {
		from.Wrong(named, "an id, a path or an object")
	} else if s == nil {
		var ids []string
		for _, other := range k.Sources {
			ids = append(ids, other.ID)
		}
		from.Errorf(named.Line, "unknown-id", "unknown %s %.80q%s", k.Noun, named.Text, text.DidYouMean(ID(named.Text), ids))
	}
	return s
}

func (k *Kind) lookUp(from *Document, named data.Value) (byPath *Source) {
	if named.Kind == data.Object {
		return &Source{File: from, Root: named}
	} else if named.Kind != data.Text {
		return nil
	}
	id, path := ID(named.Text), "/"+strings.ToLower(strings.ReplaceAll(named.Text, `\`, "/"))
	for _, s := range k.Sources {
		if s.ID == id {
			return s
		}
		// The path of a file that takes the name of its mod or its folder leads to it too.
		if s.File.mod() == from.mod() && (strings.HasSuffix("/"+strings.ToLower(s.File.Path), path) || byPath == nil && ID(s.File.Path) == id) {
			byPath = s
		}
	}
	return byPath
}

func (f *Document) mod() string { return f.Name[:max(len(f.Name)-len(f.Path), 0)] }

func namesParent(member data.Value) bool { return strings.EqualFold(member.Key, "_extends") }

// Parent returns the value of its _extends.
func (s *Source) Parent() (parent data.Value) {
	for _, member := range s.Root.Items {
		if namesParent(member) {
			parent = member
		}
	}
	return parent
}

// Lineage returns a source and then its ancestors, or nil if they cannot be traced.
// A missing parent is noted only for the source that names it.
func (k *Kind) Lineage(own *Source) []*Source {
	line := []*Source{own}
	for at := own; at.Parent().Given(); line = append(line, at) {
		find := k.lookUp
		if at.File == own.File {
			find = k.Find
		}
		if at = find(at.File, at.Parent()); at == nil {
			return nil
		} else if slices.Contains(line, at) || len(line) > MaxNesting {
			own.File.Errorf(own.Parent().Line, "bad-field", "_extends goes round in a circle, or through more than %d files, at %q",
				MaxNesting, at.ID)
			return nil
		}
	}
	return line
}

// Flatten lays the first of a lineage over the rest.
func (k *Kind) Flatten(lineage []*Source) (merged data.Value) {
	for _, s := range slices.Backward(lineage) {
		merged = k.Merge(merged, s.Root, s.Parent().Line)
	}
	merged.Items = slices.DeleteFunc(slices.Clone(merged.Items), namesParent)
	return merged
}

// Merge lays an object over another, key by key at every depth. Anything else replaces what it
// meets, as does an expression, which has a type. What is inherited counts as written on line.
func (k *Kind) Merge(parent, child data.Value, line int) data.Value {
	if parent.Kind != data.Object || child.Kind != data.Object || child.Get("type").Given() && parent.Get("type").Given() {
		return child
	}
	usual := func(v data.Value) string { return cmp.Or(k.Spellings[v.Key], v.Key) }
	own, places := slices.Clone(child.Items), map[string]int{}
	for i, member := range own {
		places[usual(member)] = i
	}
	child.Items = nil
	for _, member := range parent.Items {
		if at, overridden := places[usual(member)]; overridden {
			own[at] = k.Merge(member, own[at], line)
		} else {
			child.Items = append(child.Items, onLine(member, line))
		}
	}
	child.Items = append(child.Items, own...)
	return child
}

func onLine(v data.Value, line int) data.Value {
	v.Line, v.Items = line, slices.Clone(v.Items)
	for i, item := range v.Items {
		v.Items[i] = onLine(item, line)
	}
	return v
}
