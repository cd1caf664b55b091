-- WANT fine: three riddles in a row, and a wrong answer only starts them again
local RIDDLES = {
	{ "What falls, and is never hurt? (a) rain (b) a miner (c) a cage", "a" },
	{ "What grows as you take from it? (a) a debt (b) a seam (c) a hole", "c" },
	{ "What eats all, and dies of a drink? (a) rust (b) fire (c) a rat", "b" },
}

register_cell "stone_face" {
	name = "stone face", ascii = "&", flags = { CF_BLOCKMOVE, CF_BLOCKLOS, CF_OPENABLE },
	OnAct = function ( c, being )
		being.scount = being.scount - 1000
		for _, riddle in ipairs( RIDDLES ) do
			if ui.msg_choice( riddle[1], "abc" ) ~= riddle[2] then return ui.msg( "The face laughs." ) end
		end
		level.map[c] = "floor"
	end,
}

register_level "fine_stone_face" {
	name = "Stone Face",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( { ["."] = "floor", ["&"] = "stone_face", [">"] = "stairs" }, "....&..>", 2, 2 )
		level:player( 2, 2 )
	end,
}
