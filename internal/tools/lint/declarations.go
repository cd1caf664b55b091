package lint

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/engine/text"
	"drl/lua"
)

// nameSet is the names of one kind that scripts make.
type nameSet struct {
	names    map[string]bool
	computed []*site // where one is made under a name that is no literal
}

// affix is the fixed start and end of a string that a script puts together.
type affix struct{ prefix, suffix string }

// declarations is what the scripts themselves add to the API.
type declarations struct {
	globals, properties, arrivals *nameSet
	ids                           map[string]*nameSet // by registry
	// replaced holds "owner.member", and ".global", for what is assigned to.
	replaced map[string]bool
	probed   map[string]bool // "owner.member" that is tested for before use
	stored   map[string]bool // members given to a table that cannot be told
	handed   map[string]bool // libraries that other code may add to
	compared map[string]bool
	written  map[string]bool // the members that are assigned to, of any table
	unread   map[string]bool // the words of files that do not parse

	strings    map[string][]*site // literals and constructors' keys
	references map[string][]*site // reads of a global or a member, and method calls
	affixes    []affix
	functions  []*function
	requires   []*site
	anyGlobal  bool // strict globals have been switched off
}

var addedProperty = text.Pattern(`add_property\(\s*"(\w+)"`)

func newNameSet() *nameSet { return &nameSet{names: map[string]bool{}} }

func newDeclarations(stock []api.File) declarations {
	d := declarations{
		globals: newNameSet(), properties: newNameSet(), arrivals: newNameSet(), ids: map[string]*nameSet{},
		replaced: map[string]bool{}, probed: map[string]bool{}, stored: map[string]bool{}, handed: map[string]bool{},
		compared: map[string]bool{}, written: map[string]bool{}, unread: map[string]bool{},
		strings: map[string][]*site{}, references: map[string][]*site{},
	}
	for _, registry := range registries {
		d.ids[registry] = newNameSet()
	}
	d.properties.names["spawnchance"] = true // the one setting of a stock AI that no stock being adds
	for _, f := range stock {
		for _, match := range addedProperty().FindAllSubmatch(f.Source, -1) {
			d.properties.names[string(match[1])] = true
		}
	}
	return d
}

func (p *Program) declare(s *site) {
	d := &p.declared
	switch e := s.expr.(type) {
	case *ast.StringExpr:
		p.declareString(s, e.Value)
	case *ast.StringConcatOpExpr:
		if _, inner := s.parent.(*ast.StringConcatOpExpr); !inner {
			p.declareAffix(e)
		}
	case *ast.IdentExpr:
		p.declareName(s, e)
	case *ast.AttrGetExpr:
		p.declareMember(s, e)
	case *ast.FuncCallExpr:
		if e.Method != "" {
			s.file.words[e.Method], d.references[e.Method] = true, append(d.references[e.Method], s)
		}
		p.declareCall(s, e)
	}
}

func (p *Program) declareString(s *site, text string) {
	d := &p.declared
	if strings.Contains(text, "\n") {
		s.file.drawings = append(s.file.drawings, text)
		return
	}
	s.file.words[text] = true
	if s.role != member {
		d.strings[text] = append(d.strings[text], s)
	}
	if isCompared(s) || s.role == key {
		d.compared[text] = true
	}
	if parts := formatted().FindStringSubmatch(text); parts != nil {
		d.affixes = append(d.affixes, affix{parts[1], parts[2]})
	}
}

func isCompared(s *site) bool {
	_, compared := s.parent.(*ast.RelationalOpExpr)
	return compared
}

// formatted matches a format for string.format that could give a name.
var formatted = text.Pattern(`^(\w*)(?:%\d*[a-z](\w*))+$`)

func (p *Program) declareAffix(e *ast.StringConcatOpExpr) {
	last := e.Rhs
	for more, is := last.(*ast.StringConcatOpExpr); is; more, is = last.(*ast.StringConcatOpExpr) {
		last = more.Rhs
	}
	var a affix
	a.prefix, _ = p.text(e.Lhs)
	a.suffix, _ = p.text(last)
	p.declared.affixes = append(p.declared.affixes, a)
}

func (p *Program) declareName(s *site, e *ast.IdentExpr) {
	d, name := &p.declared, p.global(e)
	switch {
	case name == "":
		return
	case s.role == assigned:
		d.replaced["."+name] = true
	case s.role == passed:
		d.handed[name] = true
	}
	s.file.words[name] = true
	if s.role != assigned {
		d.references[name] = append(d.references[name], s)
	}
	if registry := registries[strings.TrimPrefix(name, "register_")]; strings.HasPrefix(name, "register_") && registry != "" &&
		s.role != called && s.holder == nil {
		d.ids[registry].computed = append(d.ids[registry].computed, s)
	}
}

func (p *Program) declareMember(s *site, e *ast.AttrGetExpr) {
	d, owner := &p.declared, p.global(e.Object)
	name, fixed := p.text(e.Key)
	if s.role != assigned {
		d.references[name] = append(d.references[name], s)
		if s.role == tested || s.role == passed && p.global(s.parent.(*ast.FuncCallExpr).Func) == "type" ||
			s.holder != nil && slices.ContainsFunc(s.holder.uses, func(use *site) bool { return use.role == tested }) {
			d.probed[owner+"."+name] = true
		}
		return
	}
	d.written[name] = true
	typ := p.typeOf(s.value)
	_, computed := s.value.(*ast.ArithmeticOpExpr)
	mayBeFunction := typ == "function" || typ == "" && !computed
	switch {
	case d.ids[owner] != nil:
		p.add(d.ids[owner], s, e.Key)
	case !fixed:
		d.handed[owner] = true
	case owner == "level" || owner == "player":
		if mayBeFunction {
			d.replaced[owner+"."+name] = true
		}
	case owner != "":
		d.replaced[owner+"."+name] = true
	case typ == "function" || p.typeOf(e.Object) == "" && mayBeFunction:
		d.stored[name] = true
	}
	if typ == "function" {
		s.file.exports = append(s.file.exports, name)
	}
}

func (p *Program) add(set *nameSet, s *site, name ast.Expr) {
	for _, c := range p.choices(name) {
		if text := literal(c.expr); text != "" {
			set.names[text], s.file.exports = true, append(s.file.exports, text)
		} else {
			set.computed = append(set.computed, s)
		}
	}
}

func (p *Program) declareCall(s *site, call *ast.FuncCallExpr) {
	d, first := &p.declared, argument(call, 0)
	switch path := p.path(call.Func); path {
	case "core.declare", "core.register_storage", "core.register_array_storage":
		p.add(d.globals, s, first)
	case "rawset", "rawget":
		if owner := p.global(first); owner == "_G" {
			p.add(d.globals, s, argument(call, 1))
		} else if path == "rawset" {
			p.add(d.properties, s, argument(call, 1))
		}
	case "setfenv":
		s.file.ownsNames = true
	case "setmetatable", "getmetatable":
		d.anyGlobal = d.anyGlobal || p.global(first) == "_G"
	case "require", "core.require":
		d.requires = append(d.requires, s)
	default:
		if noun, isRegister := strings.CutPrefix(path, "register_"); isRegister && registries[noun] != "" {
			p.add(d.ids[registries[noun]], s, first)
		}
	}
	if name := p.calledName(call); name == "add_property" || name == "has_property" || name == "set_arrival" {
		if call.Receiver == nil {
			first = argument(call, 1)
		}
		if name == "set_arrival" {
			p.add(d.arrivals, s, first)
		} else {
			p.add(d.properties, s, first)
		}
	}
	if noun, id, _ := p.registration(call); noun == "level" {
		s.file.levels = append(s.file.levels, levelSpan{id, firstLine(call), call.LastLine()})
	}
}

func firstLine(call *ast.FuncCallExpr) int { return min(call.Line(), call.Func.Line()) }

// spelt reports whether the scripts write or put together a name somewhere, so
// that a computed one could be it.
func (p *Program) spelt(name string) bool {
	return slices.ContainsFunc(p.declared.strings[name], func(s *site) bool { return !p.usedAsID[s.expr.(*ast.StringExpr)] }) ||
		slices.ContainsFunc(p.declared.affixes, func(a affix) bool {
			return a != affix{} && strings.HasPrefix(name, a.prefix) && strings.HasSuffix(name, a.suffix)
		})
}

// has reports whether the scripts make that name, or may.
func (p *Program) has(set *nameSet, name string) bool {
	return set.names[name] || p.declared.unread[name] || len(set.computed) > 0 && p.spelt(name)
}

// loadedValue returns a member of a global table, or a global if the owner is
// "", as loading has left it.
func (p *Program) loadedValue(owner, name string) lua.Value {
	for _, r := range p.runtimes {
		if t := tableOf(r, owner); t != nil && t.RawGetString(name) != lua.Nil {
			return t.RawGetString(name)
		}
	}
	return lua.Nil
}

func (p *Program) loadedNames(owner string) (names []string) {
	for _, r := range p.runtimes {
		if t := tableOf(r, owner); t != nil {
			names = append(names, namesIn(t)...)
		}
	}
	return names
}

func namesIn(t *lua.Table) (names []string) {
	for key := range lua.Pairs(t) {
		if name, isName := key.(lua.String); isName {
			names = append(names, string(name))
		}
	}
	return names
}

func tableOf(r *api.Runtime, global string) *lua.Table {
	t := r.VM().Globals()
	if global != "" {
		t, _ = t.RawGetString(global).(*lua.Table)
	}
	return t
}

// usesOf returns the places that name a function. It reports false for one that
// has no name of its own, or that the engine may call.
func (p *Program) usesOf(fn *function) (uses []*site, named bool) {
	v, name := fn.site.holder, p.nameOf(fn)
	if v == nil {
		v = p.variable(fn.site.target)
	}
	switch {
	case v != nil:
		return v.uses, true
	case fn.site.target == nil || name == "" || isHookName(name):
		return nil, false
	}
	if index, isIndex := fn.site.target.(*ast.AttrGetExpr); isIndex {
		owner := p.global(index.Object)
		if owner == "" || declaredAPI().members[owner][name] != nil {
			return nil, false // it may be reached by a computed key, or by stock code
		}
	}
	return slices.Concat(p.declared.references[name], p.declared.strings[name]), true
}

// nameOf returns the key or the global that a function is stored under.
func (p *Program) nameOf(fn *function) string {
	if index, isIndex := fn.site.target.(*ast.AttrGetExpr); isIndex {
		return literal(index.Key)
	}
	return fn.site.field + p.global(fn.site.target)
}

// isHookName reports whether a blueprint, other than the excepted ones, has a function of that name.
func isHookName(name string, except ...string) bool {
	for noun, fields := range declaredAPI().fields {
		if e := fields[name]; e != nil && (e.Kind == api.HookEntry || e.Type == "function") && !slices.Contains(except, noun) {
			return true
		}
	}
	return false
}
