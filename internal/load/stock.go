package load

import (
	"io/fs"
	"strings"
	"sync"

	"drl/api"
	"drl/internal/source"
	"drl/levels"
	"drl/lua"
)

// Stock returns the stock content's scripts, and apart from them its tests. They are shared, and must not be changed.
func Stock() (api.Mod, []api.File) { return readStock() }

var readStock = sync.OnceValues(func() (api.Mod, []api.File) {
	lua.UseStore(levels.Compiled)
	mod := api.Mod{Name: api.StockName, Run: []string{"main.lua"}}
	var tests []api.File
	_ = fs.WalkDir(levels.Files, ".", func(path string, entry fs.DirEntry, _ error) error { // embedded files cannot fail
		script, _ := levels.Files.ReadFile(path)
		file := api.File{Path: path, Name: "levels/" + path, Source: script}
		if source.IsTest(path) {
			tests = append(tests, file)
		} else if !entry.IsDir() {
			file.Library = !strings.HasPrefix(path, "special/") && !strings.HasPrefix(path, "floors/")
			mod.Files = append(mod.Files, file)
		}
		return nil
	})
	return mod, tests
})

// Paths reads the paths that a user names: those of the disk, and those of the shipped mods.
var Paths = source.OnDisk(Formats).WithShipped(levels.Shipped)

// Shipped lists the paths of the mods and modules that come with the game.
func Shipped() []string { return source.ShippedPaths(levels.Shipped) }
