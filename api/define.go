package api

import (
	"cmp"

	"drl/engine/data"
	"drl/lua"
)

// Place is where a data file defines something.
type Place struct {
	File string
	Line int // 0 in a binary file
	// Fields, if given, is an object whose members' lines are blamed for mistakes
	// in the blueprint fields of their names.
	Fields data.Value
}

// definition is the work of [Runtime.define] that is under way.
type definition struct {
	Place
	body func(*scope)
}

var runDefinition = lua.NewNative("core.define_data", func(L *lua.State) int {
	if s := enter(L, ""); s.defining != nil {
		s.defining.body(&s)
	}
	return 0
})

// define runs Go code that registers content as a script would, with a budget of
// its own. An error that it raises becomes a fault at the place, and gives false.
func (r *Runtime) define(at Place, body func(s *scope)) bool {
	r.defining = &definition{at, body}
	_, err := r.vm.Call(runDefinition.Function(), lua.BuildBudget)
	r.defining = nil
	if err != nil {
		fault := r.fault(err, "")
		if fault.Line == 0 {
			fault.Position, fault.Traceback = lua.Position{File: at.File, Line: at.Line}, nil
		}
		r.report(fault)
	}
	return err == nil
}

// warnAt tells of a likely mistake in a data file.
func (r *Runtime) warnAt(at Place, code, format string, args ...any) {
	r.warnOn(lua.Position{File: at.File, Line: at.Line}, code, format, args...)
}

// fieldLine returns where the data file that is being defined gives a blueprint field.
func (d *definition) fieldLine(name string) lua.Position {
	return lua.Position{File: d.File, Line: cmp.Or(d.Fields.Get(name).Line, d.Line)}
}

// stockTable runs a file of the stock content that only data mods need, once, and returns its table.
func (s *scope) stockTable(path string) *lua.Table {
	file := s.mods[0].find(path)
	if file == nil {
		s.fail("unknown-file", "the stock content has no %s", path)
	}
	result, err := s.runOnce(0, file)
	if err != nil {
		s.vm.Rethrow(s.L, err)
	}
	return orEmpty(result)
}
