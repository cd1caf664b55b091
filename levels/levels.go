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
