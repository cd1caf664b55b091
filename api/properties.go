package api

import (
	"strings"

	"drl/lua"
)

// property is a built-in property of an object.
type property struct {
	name string
	get  func(s *scope, h *handle) lua.Value
	set  func(s *scope, h *handle, v lua.Value) // nil if it is read-only
}

// properties holds them by owner and name.
var properties = map[string]map[string]*property{"thing": {}, "being": {}, "player": {}, "item": {}, "level": {}}

// heirs lists the owners that have an owner's properties too.
var heirs = map[string][]string{"thing": {"being", "player", "item"}, "being": {"player"}}

// IgnoredWrites gives, for each read-only property that scripts may write to with no error and no effect, what to do instead.
var IgnoredWrites = map[string]string{
	"item.desc": "it is made from the item's name and figures",
	"thing.x":   "to move a thing, use displace",
	"thing.y":   "to move a thing, use displace",
}

// declare adds the property "owner.name".
func declare(fullName, typ, doc string, get func(*scope, *handle) lua.Value, set func(*scope, *handle, lua.Value)) {
	owner, name, _ := strings.Cut(fullName, ".")
	propertyEntries = append(propertyEntries,
		Entry{Kind: PropertyEntry, Owner: owner, Name: name, Type: typ, Doc: doc, ReadOnly: set == nil})
	for _, holder := range append([]string{owner}, heirs[owner]...) {
		properties[holder][name] = &property{fullName, get, set}
	}
}

// number reads a value that is being assigned.
func (s *scope) number(v lua.Value) float64 {
	if n, isNumber := v.(lua.Number); isNumber {
		return float64(n)
	}
	return s.as("the value", v, kindNumber).f
}

// declareInt adds a writable whole number: a write is rounded and clamped.
func declareInt[T ~int](fullName string, limits bounds, doc string, field func(*scope, *handle) *T) {
	declare(fullName, "int", doc,
		func(s *scope, h *handle) lua.Value { return lua.Int(int(*field(s, h))) },
		func(s *scope, h *handle, v lua.Value) {
			*field(s, h) = T(limits.fit(s.number(v)))
		})
}

// declareText adds a writable string.
func declareText(fullName, doc string, field func(*scope, *handle) *string) {
	declare(fullName, "string", doc,
		func(s *scope, h *handle) lua.Value { return lua.String(*field(s, h)) },
		func(s *scope, h *handle, v lua.Value) { *field(s, h) = shortened(s.as("the value", v, kindString).s) })
}
