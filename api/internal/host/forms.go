package host

import (
	"slices"
	"strings"

	"drl/api/internal/decl"
	"drl/internal/source"
	"drl/lua"
)

// When returns a builder whose functions are further forms of those that have their names already: the first that
// applies takes a call. The test has only the stack to go by. The reference leaves out a form with no doc.
func (d *Builder) When(applies func(*Call) bool) *Builder {
	when := *d
	when.applies = applies
	return &when
}

// InLater is [Builder.When] for the calls from files of DRL 0.10.
func (d *Builder) InLater() *Builder {
	when := d.When(func(c *Call) bool { return c.Later() })
	when.dialect = source.Later
	return when
}

// Yielding returns a builder for properties whose names were free in the first release: a script's method of that name comes first.
func (d *Builder) Yielding() *Builder {
	yielding := *d
	yielding.yields = true
	return &yielding
}

func (d *Builder) function(name string) *function {
	return d.api.functions[slices.IndexFunc(d.api.functions, func(f *function) bool { return f.name == name })]
}

func (d *Builder) addForm(form *function) {
	f := d.function(form.name)
	form.applies, form.Dialect, f.forms = d.applies, d.dialect, append(f.forms, form)
	if form.Doc != "" {
		f.Forms = append(f.Forms, form.Entry)
	}
}

// Reshape declares a form that changes the arguments on the stack, for the function to go on with.
func (d *Builder) Reshape(signature, doc string, reshape func(*Call)) {
	d.declare(signature, doc).reshape = reshape
}

// Defer declares a form that passes a call on to another function.
func (d *Builder) Defer(name, to string) {
	form := *d.function(to)
	form.name, form.Doc = name, ""
	d.addForm(&form)
}

func (f *function) formFor(c *Call) *function {
	for _, form := range f.forms {
		if !form.applies(c) {
			continue
		} else if form.reshape == nil {
			return form
		}
		form.reshape(c)
	}
	return f
}

// AlsoOnLevel makes a function of generator a method of the level too.
func (d *Builder) AlsoOnLevel(name string) {
	f := *d.function("generator." + name)
	f.Kind, f.Owner, f.name, f.self, f.Doc = decl.MethodEntry, "level", "level:"+name, d.kindNamed("level"), "The same as generator."+name+"."
	d.api.functions = append(d.api.functions, &f)
	d.implement(&f, f.body)
}

// Signature returns the parameters of a function as they were declared, and what follows them.
func (d *Builder) Signature(name string) string { return d.function(name).signature }

// Nouns lists the names of the registries' blueprints.
func (d *Builder) Nouns() (nouns []string) {
	for _, registry := range d.api.Registries {
		nouns = append(nouns, registry.Noun)
	}
	return nouns
}

// Reword gives a property, a field or a hook the doc that holds in files of DRL 0.10.
func (d *Builder) Reword(fullName, doc string) {
	reword := func(e *decl.Entry) {
		form := *e
		form.Doc, form.Dialect = doc, source.Later
		e.Forms = append(e.Forms, form)
	}
	if i := slices.IndexFunc(d.api.variables, func(e decl.Entry) bool { return e.FullName() == fullName }); i >= 0 {
		reword(&d.api.variables[i])
	} else {
		owner, name, _ := strings.Cut(fullName, ".")
		reword(&d.api.Schemas[owner].ByName[name].Entry)
	}
}

// AmendWrites has a function see, and replace, each value that is written to a property.
func (d *Builder) AmendWrites(fullName string, amend func(*Call, *Handle, lua.Value) lua.Value) {
	owner, name, _ := strings.Cut(fullName, ".")
	for _, holder := range append([]string{owner}, heirs[owner]...) {
		p := d.api.properties[holder][name]
		set := p.set
		p.set = func(c *Call, h *Handle, v lua.Value) { set(c, h, amend(c, h, v)) }
	}
}
