-- WANT unwinnable: each key lies behind the other's gate
local MAP = [[
	###################
	#b..R...@...B..r..#
	#...#.......#...>.#
	###################
]]

local function lock( id, key, takes_key )
	register_cell( id, {
		name = "locked gate", ascii = "+", flags = { CF_BLOCKMOVE, CF_BLOCKLOS, CF_OPENABLE },
		OnAct = function ( at, being )
			being.scount = being.scount - 500
			for it in being.inv:items() do
				if it.id == key then
					if takes_key then it:destroy() end
					level.map[at] = "floor"
					return
				end
			end
			ui.msg( "Locked." )
		end,
	} )
end
register_item "red_key" {
	name = "red key", desc = "It opens a door.", type = ITEMTYPE_PACK, weight = 0, flags = { IF_NODESTROY },
	OnUse = function () return false end,
}
register_item "blue_key" {
	name = "blue key", desc = "It opens a door.", type = ITEMTYPE_PACK, weight = 0, flags = { IF_NODESTROY },
	OnUse = function () return false end,
}
lock( "red_gate", "red_key" )
lock( "blue_gate", "blue_key" )

register_level "case" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["@"] = "floor", [">"] = "stairs",
			R = "red_gate", B = "blue_gate", r = { "floor", item = "red_key" }, b = { "floor", item = "blue_key" },
		}, MAP, 1, 1 )
		generator.set_permanence( area.FULL )
		level:player( 9, 2 )
	end,
}
