-- A hand-drawn piece for generated floors. A space leaves the floor's own square alone.
register_vault "example" {
	tags = { "floor" }, -- floors place it by themselves
	depth = { 2, 9 },
	map = [[
		 ##+##
		##...##
		#a.?.b#
		#######
	]],
	legend = {
		["#"] = "gwall", ["."] = "floor", ["+"] = "door",
		["?"] = { "floor", item = { "smed", "lmed" } }, -- a list picks one
		["a"] = { "floor", being = { "imp", "sergeant" } },
		["b"] = "barrel",
	},
	shuffle = { "ab" }, -- the guard and the barrel may change places

	-- marks lists, for each character, the squares that it landed on.
	OnPlace = function ( _, marks )
		level.light[marks["+"][1]][LFBLOOD] = true
	end,
}
