package drl_test

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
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
	var public []*types.Package
	for _, path := range slices.Sorted(maps.Keys(compiled)) {
		if !isInternal(path) && !within(path, "drl/cmd", "drl/web") {
			public = append(public, must(imports.Import(path))(t))
		}
	}
	released.Keeps(t, "testdata/released/go.txt", publicNames(public))
}

func TestNamesAreFollowedThroughAliases(t *testing.T) {
	const kit = `package kit
		type Mod struct { Files []File; hidden int }
		type File struct{}
		func (m *Mod) Find(string) *File { return nil }`
	check := func(path, source string, imports importerFunc) *types.Package {
		files := token.NewFileSet()
		return must((&types.Config{Importer: imports}).Check(path, files, []*ast.File{must(parser.ParseFile(files, "", source, 0))(t)}, nil))(t)
	}
	inner := check("drl/api/internal/kit", kit, nil)
	outer := check("drl/api", `package api; import "drl/api/internal/kit"; type (Mod = kit.Mod; Source = kit.File)`,
		func(string) (*types.Package, error) { return inner, nil })
	want := []string{"api.Mod", "api.Mod.Files []api.Source", "api.Mod.Find func(string) *api.Source", "api.Source"}
	if got := publicNames([]*types.Package{outer}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

func isInternal(path string) bool { return strings.Contains(path, "/internal") }

var qualifiedName = regexp.MustCompile(`\w+\.\w+`)

// publicNames returns a line for each exported name. A type of an internal package counts as declared by its
// alias, with all its fields and methods, as that is how programs know it.
func publicNames(packages []*types.Package) (lines []string) {
	aliases := map[string]string{}
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if !object.Exported() {
				continue
			}
			if _, isType := object.(*types.TypeName); isType && aliased(object.Type()) != nil {
				if target := shape(aliased(object.Type())); aliases[target] == "" || pkg.Name() == "api" {
					aliases[target] = pkg.Name() + "." + name
				}
			}
			lines = append(lines, declarations(object)...)
		}
	}
	for i, line := range lines {
		lines[i] = qualifiedName.ReplaceAllStringFunc(line, func(name string) string { return cmp.Or(aliases[name], name) })
	}
	return lines
}

// aliased returns the internal type that an alias stands for, or nil.
func aliased(typ types.Type) types.Type {
	if alias, isAlias := typ.(*types.Alias); isAlias {
		if named, isNamed := alias.Rhs().(interface{ Obj() *types.TypeName }); isNamed && isInternal(named.Obj().Pkg().Path()) {
			return alias.Rhs()
		}
	}
	return nil
}

// declarations returns a line for an object, and for each of a type's fields and methods.
func declarations(object types.Object) []string {
	name := object.Pkg().Name() + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{name + " = " + object.Val().String()}
	case *types.TypeName:
		return members(name, cmp.Or(aliased(object.Type()), object.Type()))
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
