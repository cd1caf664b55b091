// Package levels holds the stock content and the campaign, as Lua files. It
// knows nothing else.
package levels

import "embed"

// Files holds the scripts and their tests; main.lua loads the rest.
//
//go:embed *.lua base floors special
var Files embed.FS
