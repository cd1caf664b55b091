-- Vaults of the Workings, floors 2 to 7.

-- One shot clears the room, of the sentries and of what they guard.
register_vault "tinderbox" {
	tags = { "floor" }, depth = { 2, 5 },
	map = [[
		#######
		#$s.s$#
		#..0..#
		##...##
		 ##+##
	]],
	legend = {
		["#"] = "wall", ["."] = "floor", ["+"] = "door", ["0"] = "barrel", s = { "floor", being = "former" },
		["$"] = { "floor", item = { "smed", "shell" } },
	},
}
