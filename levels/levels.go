// Package levels holds the stock content and the campaign, and the mods that come
// with the game, as Lua files. It knows nothing else.
package levels

import "embed"

// Files holds the scripts and their tests; main.lua loads the rest.
//
//go:embed *.lua base floors special
var Files embed.FS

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
