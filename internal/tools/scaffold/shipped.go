package scaffold

import (
	"strings"

	"drl/api"
)

// ShippedID is the id of the mod that comes with the game, and of its first difficulty.
const ShippedID = "night_market"

// Shipped returns that mod, which is the example under a name of its own.
func Shipped() api.Mod {
	mod := api.Mod{Name: ShippedID}
	for _, file := range fill("mod", ShippedID, ShippedID) {
		file.Name = ShippedID + "/" + file.Path
		switch {
		case strings.HasSuffix(file.Path, "_test.lua"):
		case strings.HasSuffix(file.Path, ".lua"):
			mod.Files, mod.Run = append(mod.Files, file), append(mod.Run, file.Path)
		default:
			mod.Data = append(mod.Data, file)
		}
	}
	return mod
}
