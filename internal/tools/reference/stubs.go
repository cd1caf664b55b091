package reference

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"drl/api"
	"drl/lua"
)

// luaTypes gives the editor's name for each type that is not a class of ours.
var luaTypes = map[string]string{
	"any": "any", "boolean": "boolean", "int": "number", "number": "number", "string": "string|number", "letter": "string",
	"table":    "table",
	"function": "function", "square": "drl.coord", "point": "drl.coord|drl.thing",
	"position": "drl.coord|drl.thing",
	"spot":     "drl.coord|drl.thing", "resist": "table",
	"thing": "drl.being|drl.item", "cell_ids": "string|number|table", "flag": "number", "light_flag": "number", "flags": "table",
	"emptiness": "table", "range": "number|number[]",
}

// parents has the owners whose values scripts handle, each with the one that it inherits from.
var parents = map[string]string{
	"game_object": "", "thing": "game_object", "being": "thing", "item": "thing", "player": "being", "level": "game_object",
	"coord": "", "area": "", "inv": "", "eq": "", "weight_table": "", "tile": "", "timer": "", "t": "",
}

// extras are annotations for what has no name to be declared under.
var extras = map[string]string{
	"coord": "---@operator add(drl.coord): drl.coord\n---@operator sub(drl.coord): drl.coord\n---@operator mul(drl.coord|number): drl.coord\n---@operator unm: drl.coord\n" +
		"---@overload fun(x: number, y: number): drl.coord\n",
	"area":        "---@overload fun(): fun(): drl.coord\n---@overload fun(x1: number|drl.coord, y1: number|drl.coord, x2?: number, y2?: number): any\n",
	"inv":         "---@field [string] drl.item\n",
	"game_object": "---@field [string] any # Any property that add_property has made.\n", "eq": "---@field [integer] drl.item\n",
	"statistics": "---@field [string] number\n",
}

func luaType(declared string, given bool) string {
	var options []string
	for name := range strings.SplitSeq(strings.TrimSuffix(declared, "?"), "|") {
		_, isClass := parents[name]
		switch {
		case name == "string" && given:
			options = append(options, name)
		case luaTypes[name] != "":
			options = append(options, luaTypes[name])
		case isClass:
			options = append(options, "drl."+name)
		case strings.HasSuffix(name, "_id") || strings.HasPrefix(name, "id("):
			options = append(options, "string|number")
		case strings.HasPrefix(name, "list("):
			options = append(options, "table")
		default:
			options = append(options, "any")
		}
	}
	switch {
	case given && (len(options) > 1 || declared == "thing" || declared == "thing?"):
		options = append(options, "any") // or the server would want a use to fit every one
	case slices.Contains(options, "table") && slices.Contains(options, "drl.item"):
		return "table" // or it would want an item's fields in a list
	}
	return strings.Join(options, "|")
}

func writeFunction(stubs *strings.Builder, e *api.Entry) {
	fmt.Fprintf(stubs, "\n---%s\n", e.Doc)
	var names []string
	for _, p := range e.Params {
		name, typ := p.Name, luaType(strings.Join(p.Types, "|"), false)
		if e.Name == "test" && name == "body" {
			typ = "fun(t: drl.t)"
		}
		names = append(names, name)
		if p.Optional && name != "..." {
			name += "?"
		}
		fmt.Fprintf(stubs, "---@param %s %s\n", name, typ)
	}
	for result := range strings.SplitSeq(e.Type, ", ") {
		if result == "iterator" {
			fmt.Fprintf(stubs, "---@return fun(): %s\n", luaType(api.Yields[e.FullName()], true))
		} else if result != "" {
			fmt.Fprintf(stubs, "---@return %s\n", luaType(result, true))
		}
	}
	fmt.Fprintf(stubs, "function %s(%s) end\n", e.FullName(), strings.Join(names, ", "))
	for i := range e.Forms { // the server takes each for an overload
		writeFunction(stubs, &e.Forms[i])
	}
}

func writeField(stubs *strings.Builder, e *api.Entry, optional bool) {
	name, typ := e.Name, luaType(e.Type, true)
	if e.Kind == api.HookEntry {
		var params []string
		for _, p := range e.Params {
			params = append(params, p.Name+": "+luaType(strings.Join(p.Types, "|"), true))
		}
		if len(e.Forms) > 0 {
			params = append(params, "...: any")
		}
		typ = "fun(" + strings.Join(params, ", ") + "): any"
	}
	if e.Owner == "eq" {
		typ += "|any" // it is given ids
	}
	if optional {
		name += "?"
	}
	fmt.Fprintf(stubs, "---@field %s %s # %s\n", name, typ, doc(e))
}

// preamble has what Lua 5.1 keeps of 5.0.
const preamble = `---@meta
---@diagnostic disable
-- The scripting API of drl, written by "drl api --stubs".
math.mod = math.fmod
string.gfind = string.gmatch

---@return integer
function table.getn(list) end
`

// Stubs returns a file of annotations for the Lua language server, with some globals of the scripts' own.
func Stubs(globals ...string) string {
	var stubs strings.Builder
	stubs.WriteString(preamble)
	for _, name := range globals {
		if _, unfit := lua.Parse("", []byte("local "+name)); unfit == nil {
			fmt.Fprintf(&stubs, "\n---@type any\n%s = nil\n", name)
		}
	}
	all := topics()
	has := func(in section, owner string) bool {
		return slices.ContainsFunc(all, func(t *topic) bool { return t.section == in && t.owner == owner })
	}
	for _, t := range all {
		switch {
		case t.section == blueprints:
			writeBlueprint(&stubs, t, all)
			continue
		case t.section == tables && t.owner != "":
			writeClass(&stubs, t.owner, t.entries,
				slices.ContainsFunc(all[0].entries, func(global api.Entry) bool { return global.Name == t.owner }))
		}
		for _, e := range t.entries {
			noun, registers := strings.CutPrefix(e.Name, "register_")
			switch {
			case registers && has(blueprints, noun) && len(e.Params) == 2:
				fmt.Fprintf(&stubs, "\n---%s\n---@param id string\n---@return fun(fields: drl.%s_blueprint): string\n"+
					"---@overload fun(id: string, fields: drl.%[2]s_blueprint): string\nfunction %s(id) end\n", e.Doc, noun, e.Name)
			case callable(&e):
				writeFunction(&stubs, &e)
			case e.Kind == api.ConstantEntry:
				fmt.Fprintf(&stubs, "\n---%s\n%s = %s\n", e.Doc, e.Name, e.Default)
			case t.owner == "" && !has(tables, e.Name):
				fmt.Fprintf(&stubs, "\n---%s\n---@type %s\n%s = nil\n", e.Doc, luaType(e.Type, true), e.Name)
			}
		}
	}
	return stubs.String()
}

func writeClass(stubs *strings.Builder, owner string, list []api.Entry, global bool) {
	name := cmp.Or(map[string]string{"math": "mathlib", "table": "tablelib"}[owner], "drl."+owner)
	fmt.Fprintf(stubs, "\n---@class %s\n%s", strings.TrimSuffix(name+": drl."+parents[owner], ": drl."), extras[owner])
	for _, e := range list {
		if !callable(&e) {
			writeField(stubs, &e, false)
		}
	}
	if !global {
		stubs.WriteString("local ")
	}
	fmt.Fprintf(stubs, "%s = {}\n", owner)
}

func isItemType(t *topic) bool { return strings.HasPrefix(t.owner, "ITEMTYPE_") }

// writeBlueprint gives an item the fields of every item type, as optional ones.
func writeBlueprint(stubs *strings.Builder, blueprint *topic, all []*topic) {
	if isItemType(blueprint) {
		return
	}
	fmt.Fprintf(stubs, "\n---@class drl.%s_blueprint\n", blueprint.owner)
	list := blueprint.entries
	own := len(list)
	for _, t := range all {
		if blueprint.owner == "item" && isItemType(t) {
			list = slices.Concat(list, t.entries)
		}
	}
	for i, e := range list {
		if !slices.ContainsFunc(list[:i], func(earlier api.Entry) bool { return earlier.Name == e.Name }) {
			writeField(stubs, &e, i >= own || !e.Required)
		}
	}
}
