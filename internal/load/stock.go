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

// Stock returns the stock content's scripts. They are shared, and must not be changed.
func Stock() api.Mod { return readStock() }

var readStock = sync.OnceValue(func() api.Mod {
	lua.UseStore(levels.Compiled)
	return api.Mod{Name: api.StockName, Run: []string{"main.lua"}, Files: stockFiles(false)}
})

// StockTests returns the tests of the stock content.
var StockTests = sync.OnceValue(func() []api.File { return stockFiles(true) })

func stockFiles(tests bool) (files []api.File) {
	_ = fs.WalkDir(levels.Files, ".", func(path string, entry fs.DirEntry, _ error) error { // embedded files cannot fail
		if !entry.IsDir() && source.IsTest(path) == tests {
			library := !tests && !strings.HasPrefix(path, "special/") && !strings.HasPrefix(path, "floors/")
			files = append(files, api.File{Path: path, Name: "levels/" + path, Source: levels.Read(path), Library: library})
		}
		return nil
	})
	return files
}

// Paths reads the paths that a user names: those of the disk, and those of the shipped mods.
var Paths = source.OnDisk(Formats).WithShipped(levels.Shipped)

// Shipped lists the paths of the mods and modules that come with the game.
func Shipped() []string { return source.ShippedPaths(levels.Shipped) }
