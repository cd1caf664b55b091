-- A yard, with a generated cellar below it and a tower beside it. The tower's gate wins, once the cellar has been seen.
local keep = {}
core.declare( "keep", keep )

local function way( id, ascii, take )
	register_cell( id, { name = id, ascii = ascii, color = YELLOW, flags = { CF_NOCHANGE, CF_CRITICAL, CF_STAIRS }, OnExit = take } )
end
way( "to_yard", "<", function () player:exit( "yard" ) end )
way( "to_well", "<", function () player:exit( 1, "well" ) end )
way( "to_tower", ">", function () player:exit( "tower", "door" ) end )
way( "gate", ">", function () if keep.been_down then player:win() end end )

local function room()
	generator.fill( "wall" )
	generator.fill( "floor", area.new( 2, 2, 12, 8 ) )
end

register_level "yard" {
	name = "The Yard", entry = "Came to the yard.", persistent = true,
	Create = function ()
		room()
		level.map[coord.new( 12, 2 )], level.map[coord.new( 12, 8 )] = "to_tower", "stairs"
		level:set_arrival( "well", coord.new( 11, 8 ) )
		level:drop_item( "smed", coord.new( 5, 5 ) )
		level:player( 3, 3 )
	end,
}

register_level "tower" {
	name = "The Tower", entry = "Climbed the tower.", persistent = true,
	Create = function ()
		room()
		level.map[coord.new( 2, 2 )], level.map[coord.new( 12, 8 )] = "to_yard", "gate"
		level:set_arrival( "door", coord.new( 2, 2 ) )
		level:drop_being( "former", coord.new( 11, 7 ) )
	end,
}

function keep.OnCreateEpisode()
	player.episode = { { script = "yard", style = 1 }, { name = "Cellar", number = 1, style = 1, danger = 1, persistent = true } }
end

function keep.OnGenerate()
	generator.reset()
	room()
	keep.been_down, level.data.drips = true, 0
	generator.OnTick = function () level.data.drips = level.data.drips + 1 end
	level.map[coord.new( 2, 2 )] = "to_well"
	level:drop_being( player, coord.new( 2, 2 ) )
end
