-- A part of an entry that has the wrong type is blamed on the entry, not on the call.
local BARE = {
	["G"] = { "floor", flags = LFMARKER1 }, -- error: bad-argument
}
local BRACED = {
	["G"] = { "floor", flags = { LFMARKER1 } }, -- not: bad-argument
	["+"] = { "floor", flags = { "LFBLOOD" } }, -- error: bad-argument
	b = { "floor", being = true }, -- error: bad-argument
	c = { "floor", item = { print } }, -- error: bad-argument
}

register_level "bare" { name = "A", Create = function () generator.place_tile( BARE, "G", 3, 3 ) end }
register_level "quoted" { name = "B", Create = function () generator.place_tile( BRACED, "G+", 3, 3 ) end }
register_level "no_being" { name = "C", Create = function () generator.place_tile( BRACED, "Gb", 3, 3 ) end }
register_level "no_item" { name = "D", Create = function () generator.place_tile( BRACED, "Gc", 3, 3 ) end }
