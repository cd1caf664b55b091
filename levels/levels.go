// Package levels holds the stock content and the campaign, and the mods that come
// with the game, as Lua files. It knows nothing else.
package levels

import "embed"

// Files holds the scripts and their tests; main.lua loads the rest.
//
//go:embed *.lua base floors special
var Files embed.FS

// apart holds the scripts of Files once more; see apart.go, without which all works but with more memory.
var apart map[string][]byte

// Read returns a file of [Files], or nil. It is shared, and must not be changed.
//
// The linker mixes the files of every embed.FS by size, so to read the scripts from there would also map the megabytes of Go
// source that "drl export" carries. Those embedded one by one lie together, and need no copy.
func Read(path string) []byte {
	script, isApart := apart[path]
	if !isApart {
		script, _ = Files.ReadFile(path)
	}
	return script
}

// Shipped holds the mods and modules that come with the game and are no part of the stock content.
// A folder NAME or NAME.module that is listed here has the path "drl:NAME" wherever a path is read.
//
//go:embed vaults last_cage.module
var Shipped embed.FS

// Compiled holds the code of the stock scripts, which saves a third of the program's start. A script that has been edited
// since is compiled as any other; "UPDATE_GOLDEN=1 go test ./levels -run Compiled" brings it up to date.
//
//go:embed compiled.bin
var Compiled string
