package api

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"drl/engine/text"
	"drl/lua"
)

// UnknownID words the mistake of an id that the registry with that global name
// lacks, and returns its code too. It suggests one of the registry's ids, or of also.
func (r *Runtime) UnknownID(registry, id string, also ...string) (code, message string) {
	return r.unknownID(tableField(r.vm.Globals(), registry), id, also...)
}

func (r *Runtime) unknownID(registry *lua.Table, id string, also ...string) (code, message string) {
	code, noun := r.kindOfEntry(registry)
	message = "unknown " + noun + " " + quoted(id)
	for _, proto := range entries(registry) {
		if id != "" && strings.EqualFold(stringField(proto, "name"), id) {
			return code, message + "; the one of that name has the id " + quoted(stringField(proto, "id"))
		}
	}
	hint := text.DidYouMean(id, append(idsIn(registry), also...))
	if other := r.registryWith(id); other != "" {
		hint += " (that id is in " + other + ")"
	} else if builtIn := r.builtInRegistry(registry); hint == "" && builtIn != nil {
		hint = listedBy(builtIn.global, "the stock ones")
	}
	return code, message + hint
}

// kindOfEntry returns the code of a missing entry of a registry, and what to call one.
func (r *Runtime) kindOfEntry(registry *lua.Table) (code, noun string) {
	switch builtIn := r.builtInRegistry(registry); {
	case builtIn == nil:
		return "unknown-id", "entry of " + stringField(registry, "__name")
	case slices.Contains([]string{"cell", "being", "item"}, builtIn.noun):
		return "unknown-" + builtIn.noun, builtIn.noun
	default:
		return "unknown-id", builtIn.noun
	}
}

// registryWith returns "cells", "beings" or "items" if that has the id, or else "".
func (r *Runtime) registryWith(id string) string {
	for _, which := range []registryID{cells, beings, items} {
		if r.lookUp(which, lua.String(id)) != nil {
			return registries[which].global
		}
	}
	return ""
}

// listedBy ends a message that has no near name to offer.
func listedBy(topic, what string) string { return fmt.Sprintf(`; "drl api %s" lists %s`, topic, what) }

// FieldHint ends the message about a name that a built-in blueprint lacks.
func FieldHint(blueprint, name string, known []string) string {
	if hint := text.DidYouMean(name, known); hint != "" || schemas[blueprint] == nil {
		return hint
	} else if methods[""]["register_"+blueprint] != nil {
		blueprint = "register_" + blueprint
	}
	return listedBy(blueprint, "them all")
}

// ConstantHint ends the message about a string that stands where a number must: it offers
// the constant of that name, or the only one that has it after a prefix. Otherwise it is "".
func ConstantHint(written string) string {
	name := strings.ToUpper(strings.ReplaceAll(written, " ", ""))
	if _, exists := constantValue(name); !exists {
		prefixed := slices.DeleteFunc(constantEntries(), func(e Entry) bool { return !strings.HasSuffix(e.Name, "_"+name) })
		if len(prefixed) != 1 {
			return ""
		}
		name = prefixed[0].Name
	}
	return "; did you mean " + name + ", without quotes?"
}

// quotedConstant is [ConstantHint] for any value that the kinds have refused. A data file has to quote its constants.
func (s *scope) quotedConstant(v lua.Value, refused ...*kind) string {
	written, isString := v.(lua.String)
	if !isString || s.defining != nil || !slices.ContainsFunc(refused, func(k *kind) bool { return k.accepts(s.Runtime, lua.Int(0)) }) {
		return ""
	}
	s.charge(2000 + len(written))
	return ConstantHint(string(written))
}

var localNames = regexp.MustCompile(`\blocal\s+(?:function\s+)?(\w+(?:\s*,\s*\w+)*)`)

// LocalHints returns, for the name of each local in the files, the end of the
// message about reading it where it cannot be seen.
func LocalHints(files []File) map[string]string {
	hints := map[string]string{}
	for _, f := range files {
		for i, line := range lua.SourceLines(f.Source) {
			code, _, _ := strings.Cut(line, "--")
			for _, match := range localNames.FindAllStringSubmatch(code, -1) {
				for name := range strings.FieldsSeq(strings.ReplaceAll(match[1], ",", " ")) {
					hints[name] = fmt.Sprintf("; the local of that name at %s:%d is visible only from there to the end of its block or file", f.Name, i+1)
				}
			}
		}
	}
	return hints
}

func undeclared(global string) string { return "undeclared global " + quoted(global) }

// localHint is a better end for the message about an undeclared global, or "". It is for an error that has
// become a fault: scripts that probe for globals with pcall never get this far, so they do not pay for the search.
func (r *Runtime) localHint(global string) string {
	if global == "" {
		return ""
	} else if r.harness != nil && global == "t" {
		return "; a test is given it: write function ( t )"
	}
	for _, mod := range r.mods[min(1, len(r.mods)):] {
		if hint := LocalHints(mod.Files)[global]; hint != "" {
			return hint
		}
	}
	return ""
}

// calledWithDot reports whether the running line calls a method as object.name(…)
// with too few arguments to hold the object too. The first has then passed for it.
func (c *call) calledWithDot(f *function) bool {
	if f.self == nil || c.count >= len(f.params) {
		return false
	}
	line := c.sourceLine(c.vm.Where())
	before, _, dotted := strings.Cut(line, "."+f.Name+"(")
	return dotted && !strings.HasSuffix(before, f.Owner) && !strings.Contains(line, ":"+f.Name)
}

var plainName = regexp.MustCompile(`^\w+$`)

// memberHint offers a near name for one that a plain table, such as generator
// or items, does not have. Such tables must give nil, so the error comes from Lua.
func (r *Runtime) memberHint(member lua.NilMember, line string) string {
	if !plainName.MatchString(member.Name) {
		return ""
	}
	known := slices.Concat(stringKeys(r.tables.coord), stringKeys(r.tables.area))
	if owner := regexp.MustCompile(`(\w+)\s*[.:]\s*` + member.Name + `\b`).FindStringSubmatch(line); owner != nil {
		if table, isGlobal := r.vm.Globals().RawGetString(owner[1]).(*lua.Table); isGlobal {
			known = stringKeys(table)
		} else if methods[owner[1]] != nil {
			known = slices.Collect(maps.Keys(methods[owner[1]]))
		} else if !member.Method {
			return ""
		}
	}
	return text.DidYouMean(member.Name, known)
}

// Renamed gives the present spelling of names that older and later versions of
// the API have. A key is a global, or "owner.member".
var Renamed = map[string]string{
	"Level": "level, as in level:summon(…), level.map[c] and level.status", "LEVEL": "player.depth",
	"Generator": "generator", "styles": "generator.styles",
	"Levels": "register_level", "Cells": "register_cell", "Items": "register_item", "Beings": "register_being",
	"diffchoice": "core.bydiff or core.ifdiff", "ifvalue": "core.iif",
	"level.result": "level.status", "level.fill": "generator.fill", "level.scatter": "generator.scatter",
	"level.scatter_put": "generator.scatter_put", "level.scan": "generator.scan", "level.place_tile": "generator.place_tile",
	"level.area_summon": "level:summon{ id, count, area = … }", "level.random_monster": "level:roll_being",
	"level.roll_item_type": "level:roll_item{ type = … }", "level.get_being_list": "level:get_being_table",
	"level.get_item_list": "level:get_item_table", "thing.get_position": "the property position",
	"item.type":        "itype",
	"hook.IsCompleted": "OnCompletedCheck", "hook.OnLevelEnter": "OnEnter", "hook.OnEnterLevel": "OnEnter",
	"hook.OnLevelExit": "OnExit", "hook.OnExitLevel": "OnExit", "hook.OnBeingCreate": "OnCreate",
}

// failIfRenamed raises the error for a name that its owners have only in another version.
func (s *scope) failIfRenamed(at lua.Position, message, name string, owners ...string) {
	for _, owner := range owners {
		if now := Renamed[owner+name]; now != "" {
			s.failAt(at, "old-name", "%s; that is another version's name: use %s", message, now)
		}
	}
}
