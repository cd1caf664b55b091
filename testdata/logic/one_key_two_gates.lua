-- WANT dead-end: the only key can be spent on the closet
local MAP = [[
	###################
	#m..G...@.k.G.....#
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
					if takes_key then it:destroy() end -- blame
					level.map[at] = "floor"
					return
				end
			end
			ui.msg( "Locked." )
		end,
	} )
end
register_item "small_key" {
	name = "small key", desc = "It opens a door.", type = ITEMTYPE_PACK, weight = 0, flags = { IF_NODESTROY },
	OnUse = function () return false end,
}
lock( "gate", "small_key", true )

register_level "case" {
	name = "Case",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["#"] = "wall", ["."] = "floor", ["@"] = "floor", [">"] = "stairs",
			G = "gate", k = { "floor", item = "small_key" }, m = { "floor", item = "smed" },
		}, MAP, 1, 1 )
		generator.set_permanence( area.FULL )
		level:player( 9, 2 )
	end,
}
