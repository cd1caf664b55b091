package host

import (
	"cmp"

	"drl/api/internal/raw"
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

// definition is the work of [Runtime.Define] that is under way.
type definition struct {
	Place
	body func(*Call)
}

var runDefinition = lua.NewNative("core.define_data", func(L *lua.State) int {
	if c := Enter(L, ""); c.Defining != nil {
		c.Defining.body(c)
	}
	return 0
})

// Define runs Go code that registers content as a script would, with a budget of
// its own. An error that it raises becomes a fault at the place, and gives false.
func (r *Runtime) Define(at Place, body func(c *Call)) bool {
	r.Defining = &definition{at, body}
	_, err := r.VM.Call(runDefinition.Function(), lua.BuildBudget)
	r.Defining = nil
	if err != nil {
		fault := r.FaultIn(err, "")
		if fault.Line == 0 {
			fault.Position, fault.Traceback = lua.Position{File: at.File, Line: at.Line}, nil
		}
		r.Report(fault)
	}
	return err == nil
}

// WarnAt tells of a likely mistake in a data file.
func (r *Runtime) WarnAt(at Place, code, format string, args ...any) {
	r.WarnOn(lua.Position{File: at.File, Line: at.Line}, code, format, args...)
}

// fieldLine returns where the data file that is being defined gives a blueprint field.
func (d *definition) fieldLine(name string) lua.Position {
	return lua.Position{File: d.File, Line: cmp.Or(d.Fields.Get(name).Line, d.Line)}
}

// StockTable runs a file of the stock content that only data mods need, once, and returns its table.
func (c *Call) StockTable(path string) *lua.Table {
	file := FindFile(&c.Mods[0], path)
	if file == nil {
		c.Fail("unknown-file", "the stock content has no %s", path)
	}
	result, err := c.RunOnce(0, file)
	if err != nil {
		c.VM.Rethrow(c.L, err)
	}
	return raw.OrEmpty(result)
}

// LoadedStockTable is [Call.StockTable] that runs nothing: the table is empty until that has.
func (r *Runtime) LoadedStockTable(path string) *lua.Table {
	return raw.Table(r.Tables.Required, requireKey(0, path))
}
