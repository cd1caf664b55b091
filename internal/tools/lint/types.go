package lint

import (
	"slices"
	"strings"
	"sync"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/lua"
)

// reference is the API's table, by owner and name.
type reference struct {
	members map[string]map[string]*api.Entry // functions, methods, properties and constants
	fields  map[string]map[string]*api.Entry // of blueprints, hooks too
}

var declaredAPI = sync.OnceValue(func() reference {
	r := reference{map[string]map[string]*api.Entry{}, map[string]map[string]*api.Entry{}}
	for _, e := range api.Reference() {
		into, owner := r.members, e.Owner
		switch {
		case e.Kind == api.HookEntry || e.Kind == api.FieldEntry:
			into = r.fields
			if strings.HasPrefix(owner, "ITEMTYPE_") {
				owner = "item"
			}
		case e.Kind == api.ConstantEntry:
			owner = ""
		case e.FullName() == "test":
			continue
		}
		if into[owner] == nil {
			into[owner] = map[string]*api.Entry{}
		}
		if old := into[owner][e.Name]; old == nil || old.Kind != api.HookEntry {
			into[owner][e.Name] = &e
		}
	}
	return r
})

// objects lists, for each type of object, the owners of its members. Any being
// may turn out to be the player.
var objects = map[string][]string{
	"level":  {"level", "game_object"},
	"player": {"player", "being", "thing", "game_object"},
	"being":  {"being", "player", "thing", "game_object"},
	"item":   {"item", "thing", "game_object"},
	"thing":  {"being", "player", "item", "thing", "game_object"},
	"coord":  {"coord"}, "area": {"area"}, "tile": {"tile"}, "weight_table": {"weight_table"},
	"inv": {"inv"}, "eq": {"eq"}, "t": {"t"},
}

// isStrict reports whether merely reading a name that the type lacks is an error.
func isStrict(typ string) bool { return slices.Contains(objects[typ], "game_object") }

// libraryPrefix marks the type of a global table of functions: "library generator".
const libraryPrefix = "library "

var libraries = strings.Fields(
	"DoomRL drl ai_tools aitk area being coord core game_object generator item kills math player_data string table thing ui uids weight_table")

// owners returns whose members a value of the type has.
func owners(typ string) []string {
	name, isLibrary := strings.CutPrefix(typ, libraryPrefix)
	if isLibrary && name == "drl" {
		return []string{"DoomRL", name}
	} else if isLibrary && objects[name] == nil {
		return []string{name}
	}
	return objects[name]
}

func memberOf(typ, name string) *api.Entry {
	for _, owner := range owners(typ) {
		if e := declaredAPI().members[owner][name]; e != nil {
			return e
		}
	}
	if lower := strings.ToLower(name); lower != name && isStrict(typ) {
		if e := memberOf(typ, lower); e != nil && e.Kind == api.PropertyEntry {
			return e
		}
	}
	return nil
}

// typeOf returns a Lua type, a key of objects, a library, or "" if it cannot tell.
func (p *Program) typeOf(e ast.Expr) string { return p.typeWithin(e, mostSteps) }

func (p *Program) typeWithin(expr ast.Expr, steps int) string {
	if steps == 0 {
		return ""
	}
	switch e := p.constant(expr).(type) {
	case *ast.StringExpr, *ast.StringConcatOpExpr:
		return "string"
	case *ast.NumberExpr, *ast.UnaryLenOpExpr:
		return "number"
	case *ast.TrueExpr, *ast.FalseExpr, *ast.RelationalOpExpr, *ast.UnaryNotOpExpr:
		return "boolean"
	case *ast.NilExpr:
		return "nil"
	case *ast.TableExpr:
		return "table"
	case *ast.FunctionExpr:
		return "function"
	case *ast.IdentExpr:
		if v := p.locals[e]; v != nil {
			return p.variableType(v, steps-1)
		}
		return p.globalType(e.Value)
	case *ast.AttrGetExpr:
		if entry := p.entry(p.typeWithin(e.Object, steps-1), literal(e.Key)); entry != nil && entry.Kind == api.PropertyEntry {
			return objectType(entry.Type)
		}
	case *ast.FuncCallExpr:
		if name := p.global(e.Func); (name == "coord" || name == "area") && p.isStockGlobal(name) {
			return name
		} else if entry := p.callee(e, steps-1); entry != nil {
			return objectType(entry.Type)
		}
	}
	return ""
}

func objectType(declared string) string {
	if name := strings.TrimSuffix(declared, "?"); objects[name] != nil {
		return name
	}
	return ""
}

func (p *Program) globalType(name string) string {
	switch {
	case !p.isStockGlobal(name):
	case name == "level" || name == "player":
		return name
	case slices.Contains(libraries, name):
		return libraryPrefix + name
	}
	return ""
}

func (p *Program) variableType(v *variable, steps int) string {
	if v.reassigned {
		return ""
	}
	if loop, isCall := v.loop.(*ast.FuncCallExpr); isCall && v.index == 0 {
		if entry := p.callee(loop, steps); entry != nil {
			return api.Yields[entry.FullName()]
		}
	}
	if v.of == nil {
		return ""
	}
	if call, isArgument := v.of.site.parent.(*ast.FuncCallExpr); isArgument && v.index == 0 && v.of.site.file.Name == marker &&
		p.global(call.Func) == "test" {
		return "t"
	}
	noun := p.blueprintOf(v.of.site)
	if v.index == 0 && (noun == "ai" || p.isState(v.of.site)) {
		return "being"
	}
	hook := declaredAPI().fields[noun][v.of.site.field]
	switch {
	case hook == nil || v.index >= len(hook.Params):
		return ""
	case noun == "level" && hook.Name == "OnFired" && len(v.of.params) < 2:
		return "being"
	case hook.Name == "OnCreate" && objects[noun] != nil && noun != "level":
		return noun
	}
	return objectType(hook.Params[v.index].Types[0])
}

// entry returns a member's declaration, unless a script has put its own there.
func (p *Program) entry(typ, name string) *api.Entry {
	e := memberOf(typ, name)
	if e == nil || p.declared.properties.names[name] && e.Kind != api.PropertyEntry {
		return nil
	}
	for _, owner := range owners(typ) {
		if p.declared.replaced[owner+"."+name] && e.Kind != api.PropertyEntry {
			return nil
		}
	}
	return e
}

// callee returns the declaration of the function that a call runs, or nil.
func (p *Program) callee(call *ast.FuncCallExpr, steps int) (entry *api.Entry) {
	if call.Receiver != nil {
		entry = p.entry(p.typeWithin(call.Receiver, steps), call.Method)
	} else if index, isIndex := p.constant(call.Func).(*ast.AttrGetExpr); isIndex {
		entry = p.entry(p.typeWithin(index.Object, steps), literal(index.Key))
	} else if name := p.global(call.Func); p.isStockGlobal(name) {
		entry = declaredAPI().members[""][name]
	}
	if entry == nil || entry.Kind != api.FunctionEntry && entry.Kind != api.MethodEntry {
		return nil
	}
	return p.formOf(call, entry)
}

var (
	idTypes    = []string{"string", "number"}
	thingTypes = []string{"being", "player", "item", "thing"}
	placeTypes = append([]string{"coord"}, thingTypes...)
)

// takes lists the types that each kind of parameter accepts; one that is not
// listed accepts anything.
var takes = map[string][]string{
	"int": idTypes, "number": idTypes, "string": idTypes, "flag": {"number"}, "light_flag": {"number"}, "function": {"function"},
	"cell_id": idTypes, "being_id": idTypes, "item_id": idTypes, "affect_id": idTypes, "perk_id": idTypes, "state_id": idTypes,
	"level_id": {"string"},
	"cell_ids": {"string", "number", "table"}, "table": {"table", "weight_table"}, "flags": {"table"}, "emptiness": {"table"},
	"coord": {"coord"}, "square": {"coord"}, "point": placeTypes, "position": placeTypes, "spot": placeTypes, "area": {"area"},
	"tile":  {"tile"},
	"thing": thingTypes, "game_object": append([]string{"level"}, thingTypes...), "level": {"level"},
	"being": {"being", "player", "thing"}, "player": {"being", "player", "thing"}, "item": {"item", "thing"},
	"inv": {"inv"}, "eq": {"eq"}, "weight_table": {"weight_table", "table"}, "resist": {"table"},
}

// fits reports whether an expression may be of one of the kinds.
func (p *Program) fits(e ast.Expr, kinds ...string) bool {
	typ := p.typeOf(e)
	if strings.HasPrefix(typ, libraryPrefix) {
		typ = "table"
	}
	return typ == "" || slices.ContainsFunc(kinds, func(kind string) bool {
		if text, isText := p.text(e); isText && (kind == "int" || kind == "number") {
			_, numeric := lua.ToNumber(lua.String(text))
			return numeric
		}
		return takes[kind] == nil || slices.Contains(takes[kind], typ)
	})
}

// describe names a type in a message.
func describe(typ string) string {
	switch name, isLibrary := strings.CutPrefix(typ, libraryPrefix); {
	case isLibrary:
		return name
	case typ == "nil":
		return typ
	case typ == "level" || typ == "player":
		return "the " + typ
	case typ == "thing":
		return "a being or item"
	case strings.ContainsAny(typ[:1], "aeiou"):
		return "an " + typ
	}
	return "a " + typ
}
