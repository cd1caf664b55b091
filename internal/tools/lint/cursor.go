package lint

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/lua"
)

// marker is put at the cursor, to find that place again in the tree.
const marker = "_drl_cursor_"

// Subject is the name or the string that ends at an editor's cursor, with all that may stand in its place.
type Subject struct {
	Word string
	// Quoted is set for a string, Required for one that require is given, and IsKey for a name in a table constructor.
	Quoted, Required, IsKey bool
	Offers                  []Offer
}

// Offer is a name of the API, an id, or else a name of the scripts' own.
type Offer struct {
	Name     string
	Entry    *api.Entry
	Registry string
}

// Runtimes returns those that the program was read with.
func (p *Program) Runtimes() []*api.Runtime { return p.runtimes }

// SubjectAt looks at a script, which may be half typed, whose text is before and after the cursor.
// The runtimes tell what the other scripts have registered.
func SubjectAt(before, after, dialect string, runtimes []*api.Runtime) (subject Subject) {
	p, unsaved := newProgram(nil, newDeclarations(nil), runtimes), api.File{Name: marker, Dialect: dialect}
	tree := lua.Recover(marker, []byte(before+marker+after))
	if len(tree.Errors) > 0 { // the rest is then read apart, just for what it declares
		p.read(unsaved, lua.Recover(marker, []byte(before+after)), true)
		tree = lua.Recover(marker, []byte(before+marker))
	}
	p.read(unsaved, tree, true)
	p.declareAll()
	for _, s := range p.sites {
		if word, _, marked := strings.Cut(nameIn(s.expr), marker); marked {
			subject.Word = word
			p.offer(&subject, s)
		}
	}
	subject.Offers = slices.DeleteFunc(subject.Offers, func(o Offer) bool {
		return strings.Contains(o.Name, marker) || strings.HasPrefix(o.Name, "__") && o.Entry == nil
	})
	for i, offer := range subject.Offers {
		if offer.Entry != nil {
			subject.Offers[i].Entry = offer.Entry.In(dialect)
		}
	}
	slices.SortStableFunc(subject.Offers, func(a, b Offer) int { return cmp.Compare(a.Name, b.Name) })
	subject.Offers = slices.CompactFunc(subject.Offers, func(a, b Offer) bool { return a.Name == b.Name && a.Registry == b.Registry })
	return subject
}

func nameIn(expr ast.Expr) string {
	switch e := expr.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.FuncCallExpr:
		return e.Method
	}
	return literal(expr)
}

func (s *Subject) addNames(names ...string) {
	for _, name := range names {
		s.Offers = append(s.Offers, Offer{Name: name})
	}
}

func (s *Subject) addEntries(entries map[string]*api.Entry, wanted func(*api.Entry) bool) {
	for name, entry := range entries {
		if wanted(entry) {
			s.Offers = append(s.Offers, Offer{Name: name, Entry: entry})
		}
	}
}

func (p *Program) offer(subject *Subject, s *site) {
	table, inTable := s.parent.(*ast.TableExpr)
	index, _ := s.parent.(*ast.AttrGetExpr)
	_, isName := s.expr.(*ast.IdentExpr)
	subject.Quoted = strings.ContainsAny(s.file.Text[s.file.Spans[s.expr].From:][:1], `"'[`)
	switch call, isCall := s.expr.(*ast.FuncCallExpr); {
	case isCall:
		subject.Quoted = false
		p.offerMembers(subject, call.Receiver, true)
	case s.role == member && !isName:
		p.offerMembers(subject, index.Object, false)
	case inTable && (s.role == key && !isName || isName && slices.Contains(elements(table), s.expr)) && p.offerKeys(subject, table, s.expr):
		subject.IsKey = s.role != key
	case isName:
		subject.addNames(p.visible...)
		subject.addEntries(declaredAPI().members[""], func(*api.Entry) bool { return true })
		subject.addNames(slices.AppendSeq(p.loadedNames(""), maps.Keys(p.declared.globals.names))...)
	case subject.Quoted:
		call, isArgument := s.parent.(*ast.FuncCallExpr)
		subject.Required = isArgument && strings.TrimPrefix(p.path(call.Func), "core.") == "require"
		for _, registry := range p.registriesOf(s) {
			p.offerIDs(subject, registry)
		}
	}
}

func (p *Program) offerIDs(subject *Subject, registry string) {
	ids := slices.Collect(maps.Keys(p.declared.ids[registry].names))
	for _, r := range p.runtimes {
		for _, proto := range r.Prototypes(registry) {
			ids = append(ids, proto.Text("id"))
		}
	}
	for _, id := range ids {
		subject.Offers = append(subject.Offers, Offer{Name: id, Registry: registry})
	}
}

// registriesOf returns those in which the lint looks a string up. That of a legend may not be in use yet, and is known by its shape.
func (p *Program) registriesOf(s *site) (found []string) {
	for _, other := range p.sites {
		if other.file == s.file {
			p.examine(other)
		}
	}
	p.checkVaults()
	for _, use := range p.doubtful {
		if use.id == s.expr && !slices.Contains(found, use.registry) {
			found = append(found, use.registry)
		}
	}
	for entry := s; len(found) == 0 && entry != nil; entry = p.siteOf(entry.parent) {
		if _, inTable := entry.parent.(*ast.TableExpr); !inTable {
			break
		} else if entry.field == "being" || entry.field == "item" {
			return []string{registries[entry.field]}
		} else if utf8.RuneCountInString(entry.field) == 1 {
			return []string{"cells"}
		} else if entry.field != "" {
			break
		}
	}
	return found
}

// offerMembers guesses at a being or an item where a method is called on what it cannot tell.
func (p *Program) offerMembers(subject *Subject, object ast.Expr, colon bool) {
	typ, global := p.typeOf(object), p.global(object)
	own, isOwn := p.constant(object).(*ast.TableExpr)
	switch {
	case isOwn:
		for _, f := range p.allFields(own) {
			if name := literal(f.Key); name != "" {
				subject.addNames(name)
			}
		}
	case p.declared.ids[global] != nil:
		p.offerIDs(subject, global)
		return
	case typ == "" && p.loadedTable(object) != nil:
		subject.addNames(namesIn(p.loadedTable(object))...)
		return
	case typ == "string":
		subject.addNames(p.loadedNames("string")...)
	case typ == "" && global == "" && (colon || p.variable(object) != nil):
		typ = "thing"
	}
	for _, owner := range owners(typ) {
		subject.addEntries(declaredAPI().members[owner], func(e *api.Entry) bool { return colon == (e.Kind == api.MethodEntry) })
	}
	if isStrict(typ) && !colon {
		subject.addNames(slices.Collect(maps.Keys(p.declared.properties.names))...)
	} else if global != "" && !isStrict(typ) && !colon {
		subject.addNames(p.loadedNames(global)...)
	}
}

// loadedTable returns the table at a path from a global or from level.data, as the scripts have left it.
func (p *Program) loadedTable(e ast.Expr) (t *lua.Table) {
	v := p.loadedValue("", p.global(e))
	if index, isIndex := e.(*ast.AttrGetExpr); p.path(e) == "level.data" {
		v = p.runtimes[0].LevelData()
	} else if isIndex {
		if outer := p.loadedTable(index.Object); outer != nil {
			v = outer.RawGetString(literal(index.Key))
		}
	}
	t, _ = v.(*lua.Table)
	return t
}

// offerKeys reports whether a table is a definition or a call's options, and offers the keys that it has not yet.
func (p *Program) offerKeys(subject *Subject, t *ast.TableExpr, typed ast.Expr) bool {
	call, isArgument := p.siteOf(t).parent.(*ast.FuncCallExpr)
	if !isArgument {
		return false
	}
	if noun, _, _ := p.registration(call); noun != "" {
		subject.addEntries(declaredAPI().fields[noun], func(e *api.Entry) bool { return fieldOf(t, e.Name) == nil })
	} else if entry := p.callee(call, mostSteps); entry != nil && (entry.Name != "summon" || firstElement(t) != typed) {
		subject.addNames(strings.Fields(options[entry.FullName()])...)
	}
	return len(subject.Offers) > 0
}
