-- WANT dead-end: the cellar has its key only on the first visit, and can be left without it
core.declare( "cellar_key", {} )

local visits = 0

register_item "house_key" {
	name = "house key", desc = "For the front door.", type = ITEMTYPE_PACK, weight = 0, OnUse = function () return false end,
}
register_cell "ladder" { name = "ladder", ascii = "<", OnExit = function () player:exit( 1 ) end }
register_cell "front_door" {
	name = "front door", ascii = "+", flags = { CF_BLOCKMOVE, CF_OPENABLE },
	OnAct = function ( _, being )
		being.scount = being.scount - 500
		if being.inv.house_key then player:win() end
	end,
}

local function draw( map )
	generator.fill( "wall" )
	generator.place_tile( { ["."] = "floor", [">"] = "stairs", ["<"] = "ladder", ["+"] = "front_door" }, map, 2, 2 )
	level:player( 4, 2 )
end

register_level "hall" { name = "Hall", Create = function () draw( "+....>" ) end }
register_level "cellar" {
	name = "Cellar",
	Create = function ()
		draw( "<....." )
		visits = visits + 1
		if visits == 1 then level:drop_item( "house_key", coord.new( 7, 2 ) ) end
	end,
}

function cellar_key.OnCreateEpisode() player.episode = { { script = "hall" }, { script = "cellar" } } end
