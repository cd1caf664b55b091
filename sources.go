package drl

import (
	"embed"

	"drl/api"
	"drl/internal/load"
	"drl/internal/source"
)

// ReadFile reads one script.
func ReadFile(name string) (api.File, error) { return load.Paths.File(name) }

// ReadPath reads a Lua file, a spawnset, a module's folder, or a mod's. Of a mod,
// the Lua files at its top run in the order of their names, and those below are
// there for require; if it has none at its top and no data file, each subfolder
// is read in its place. A zip archive counts as a folder, and so does each path of [Shipped].
// Tests are left out; see [ReadTests].
func ReadPath(name string) ([]api.Mod, error) { return load.Paths.Path(name) }

// ReadPaths is [ReadPath] for several; a file that two of them reach loads once.
func ReadPaths(paths ...string) ([]api.Mod, error) { return load.Paths.Paths(paths...) }

// ReadTests returns the *_test.lua files that the paths name or hold, and the
// paths of the content to run them on. A test file that is named alone brings
// its module or else the level file beside it, and a level file brings its test.
func ReadTests(paths ...string) (tests []api.File, content []string, err error) {
	return load.Paths.Tests(paths...)
}

// IsDataFile reports whether a path may be, or end in, that of a file that a data mod carries.
func IsDataFile(name string) bool { return load.Formats.Carry(name) }

// Stock returns the stock content's scripts, and apart from them its tests. They are shared, and must not be changed.
func Stock() (api.Mod, []api.File) { return load.Stock(), load.StockTests() }

// Shipped lists the paths of the mods and modules that are built in and yet load only when named, such as "drl:vaults".
func Shipped() []string { return load.Shipped() }

// PathError says that a path cannot be read as content.
type PathError = source.PathError

// ErrNoContent is the cause of a [PathError] for a folder that holds no mod.
var ErrNoContent = source.ErrNoContent

// OwnSource holds the Go source of this package and of the public ones that it imports, from which
// "drl export" builds the engine for a browser. A program that does not use it does not carry it.
//
//go:embed go.mod go.sum *.go api/*.go api/internal engine levels lua
var OwnSource embed.FS
