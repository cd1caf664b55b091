package host

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"drl/api/internal/decl"
	"drl/api/internal/raw"
	"drl/engine/text"
	"drl/internal/source"
	"drl/lua"
)

// UnknownID words the mistake of an id that the registry with that global name
// lacks, and returns its code too. It suggests one of the registry's ids, or of also.
func (r *Runtime) UnknownID(registry, id string, also ...string) (code, message string) {
	return r.UnknownIn(raw.Table(r.VM.Globals(), registry), id, also...)
}

// UnknownIn is [Runtime.UnknownID] for a registry's table.
func (r *Runtime) UnknownIn(registry *lua.Table, id string, also ...string) (code, message string) {
	code, noun := r.kindOfEntry(registry)
	message = "unknown " + noun + " " + raw.Quoted(id)
	if elsewhere, what := decl.Elsewhere("id." + id); elsewhere != "" {
		return elsewhere, message + "; that is " + what
	}
	for _, proto := range Entries(registry) {
		if id != "" && strings.EqualFold(raw.String(proto, "name"), id) {
			return code, message + "; the one of that name has the id " + raw.Quoted(raw.String(proto, "id"))
		}
	}
	hint := text.DidYouMean(id, append(IDsIn(registry), also...))
	if other := r.registryWith(id); other != "" {
		hint += " (that id is in " + other + ")"
	} else if builtIn := r.builtInRegistry(registry); hint == "" && builtIn != nil {
		hint = ListedBy(builtIn.Global, "the stock ones")
	}
	return code, message + hint
}

// kindOfEntry returns the code of a missing entry of a registry, and what to call one.
func (r *Runtime) kindOfEntry(registry *lua.Table) (code, noun string) {
	switch builtIn := r.builtInRegistry(registry); {
	case builtIn == nil:
		return "unknown-id", "entry of " + raw.String(registry, "__name")
	case slices.Contains([]string{"cell", "being", "item"}, builtIn.Noun):
		return "unknown-" + builtIn.Noun, builtIn.Noun
	default:
		return "unknown-id", builtIn.Noun
	}
}

// registryWith returns "cells", "beings" or "items" if that has the id, or else "".
func (r *Runtime) registryWith(id string) string {
	for _, which := range []RegistryID{Cells, Beings, Items} {
		if r.LookUp(which, lua.String(id)) != nil {
			return r.API.Registries[which].Global
		}
	}
	return ""
}

// ListedBy ends a message that has no near name to offer.
func ListedBy(topic, what string) string { return fmt.Sprintf(`; "drl api %s" lists %s`, topic, what) }

// FieldHint ends the message about a name that a built-in blueprint lacks.
func (a *API) FieldHint(blueprint, name string, known []string) string {
	if hint := text.DidYouMean(name, known); hint != "" || a.Schemas[blueprint] == nil {
		return hint
	} else if a.Methods[""]["register_"+blueprint] != nil {
		blueprint = "register_" + blueprint
	}
	return ListedBy(blueprint, "them all")
}

// QuotedConstant is [decl.ConstantHint] for any value that the kinds have refused. A data file has to quote its constants.
func (c *Call) QuotedConstant(v lua.Value, refused ...*Kind) string {
	written, isString := v.(lua.String)
	if !isString || c.Defining != nil || !slices.ContainsFunc(refused, func(k *Kind) bool { return k.Accepts(c.Runtime, lua.Int(0)) }) {
		return ""
	}
	c.Charge(2000 + len(written))
	return decl.ConstantHint(string(written))
}

var localNames = text.Pattern(`\blocal\s+(?:function\s+)?(\w+(?:\s*,\s*\w+)*)`)

// LocalHints returns, for the name of each local in the files, the end of the
// message about reading it where it cannot be seen.
func LocalHints(files []File) map[string]string {
	hints := map[string]string{}
	for _, f := range files {
		for i, line := range lua.SourceLines(f.Source) {
			code, _, _ := strings.Cut(line, "--")
			for _, match := range localNames().FindAllStringSubmatch(code, -1) {
				for name := range strings.FieldsSeq(strings.ReplaceAll(match[1], ",", " ")) {
					hints[name] = fmt.Sprintf(
						"; the local of that name at %s:%d is visible only from there to the end of its block or file", f.Name, i+1)
				}
			}
		}
	}
	for _, f := range files {
		if id := describedID().FindSubmatch(f.Source); id != nil && (f.Path == "module.lua" || source.IsMeta(f)) {
			hints[string(id[1])] = fmt.Sprintf("; begin main.lua with core.declare( %q, {} )", id[1])
		}
	}
	return hints
}

var describedID = text.Pattern(`\bid\s*=\s*["'](\w+)["']`)

func undeclared(global string) string { return "undeclared global " + raw.Quoted(global) }

// localHint is a better end for the message about an undeclared global, or "". It is for an error that has
// become a fault: scripts that probe for globals with pcall never get this far, so they do not pay for the search.
func (r *Runtime) localHint(global string) string {
	if global == "" {
		return ""
	} else if r.Harness != nil && global == "t" {
		return "; a test is given it: write function ( t )"
	}
	for _, mod := range r.Mods[min(1, len(r.Mods)):] {
		if hint := LocalHints(mod.Files)[global]; hint != "" {
			return hint
		}
	}
	return ""
}

// calledWithDot reports whether the running line calls a method as object.name(…)
// with too few arguments to hold the object too. The first has then passed for it.
func (c *Call) calledWithDot(f *function) bool {
	if f.self == nil || c.Count >= len(f.params) {
		return false
	}
	line := c.sourceLine(c.VM.Where())
	before, _, dotted := strings.Cut(line, "."+f.Name+"(")
	return dotted && !strings.HasSuffix(before, f.Owner) && !strings.Contains(line, ":"+f.Name)
}

var plainName = text.Pattern(`^\w+$`)

// memberHint offers a near name for one that a plain table, such as generator
// or items, does not have. Such tables must give nil, so the error comes from Lua.
func (r *Runtime) memberHint(member lua.NilMember, line string) string {
	if !plainName().MatchString(member.Name) {
		return ""
	}
	known := slices.Concat(raw.StringKeys(r.Tables.coord), raw.StringKeys(r.Tables.area))
	if owner := regexp.MustCompile(`(\w+)\s*[.:]\s*` + member.Name + `\b`).FindStringSubmatch(line); owner != nil {
		if _, what := decl.Elsewhere(owner[1] + "." + member.Name); what != "" {
			return "; that is " + what
		} else if table, isGlobal := r.VM.Globals().RawGetString(owner[1]).(*lua.Table); isGlobal {
			known = raw.StringKeys(table)
		} else if r.API.Methods[owner[1]] != nil {
			known = slices.Collect(maps.Keys(r.API.Methods[owner[1]]))
		} else if !member.Method {
			return ""
		}
	}
	return text.DidYouMean(member.Name, known)
}

// failIfRenamed raises the error for a name that its owners have only in another version.
func (c *Call) failIfRenamed(at lua.Position, message, name string, owners ...string) {
	for _, owner := range owners {
		if code, what := decl.Elsewhere(owner + name); code != "" {
			c.FailAt(at, code, "%s; that is %s", message, what)
		}
	}
}
