package drl_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"drl/api"
	"drl/internal/tools/released"
	"drl/lua"
)

func TestReleasedLuaNamesStay(t *testing.T) {
	var lines []string
	for _, entry := range api.Reference() {
		line := fmt.Sprint(entry.Kind, " ", entry.FullName())
		if entry.Kind == api.ConstantEntry {
			line += " = " + entry.Default
		}
		lines = append(lines, line)
	}
	released.Keeps(t, "testdata/released/lua.txt", lines)
}

// Tests of this package register no native of their own.
func TestNamesThatSavesReferToStay(t *testing.T) {
	released.Keeps(t, "testdata/released/natives.txt", lua.RegisteredNames())
}

// The constants' values count too, as saves hold many of them.
func TestReleasedGoNamesStay(t *testing.T) {
	compiled := map[string]string{}
	for line := range strings.Lines(string(must(exec.Command("go", "list", "-export", "-f", "{{.ImportPath}} {{.Export}}", "./...").Output())(t))) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		if file != "" { // a package of tests alone has none
			compiled[path] = file
		}
	}
	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	var lines []string
	for path := range compiled {
		if strings.Contains(path, "/internal") || within(path, "drl/cmd") {
			continue
		}
		scope := must(imports.Import(path))(t).Scope()
		for _, name := range scope.Names() {
			if token.IsExported(name) {
				lines = append(lines, declarations(scope.Lookup(name))...)
			}
		}
	}
	released.Keeps(t, "testdata/released/go.txt", lines)
}

// declarations returns a line for an object, and for each of a type's fields and methods.
func declarations(object types.Object) []string {
	name := object.Pkg().Name() + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{name + " = " + object.Val().String()}
	case *types.TypeName:
		return members(name, object.Type())
	}
	return []string{name + " " + shape(object.Type())}
}

func members(name string, typ types.Type) []string {
	lines := []string{name}
	if fields, isStruct := typ.Underlying().(*types.Struct); !isStruct {
		lines[0] += " " + shape(typ.Underlying())
	} else if named, isNamed := types.Unalias(typ).(*types.Named); isNamed && within(named.Obj().Pkg().Path(), "drl") {
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, name+"."+field.Name()+" "+shape(field.Type()))
			}
		}
	}
	if named, isNamed := typ.(*types.Named); isNamed {
		for method := range named.Methods() {
			if method.Exported() {
				lines = append(lines, name+"."+method.Name()+" "+shape(method.Type()))
			}
		}
	}
	return lines
}

// shape writes a type without the names of a function's parameters.
func shape(typ types.Type) string {
	if f, isFunction := typ.(*types.Signature); isFunction && f.TypeParams() == nil {
		typ = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(typ, (*types.Package).Name)
}

func unnamed(list *types.Tuple) *types.Tuple {
	var plain []*types.Var
	for v := range list.Variables() {
		plain = append(plain, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(plain...)
}
