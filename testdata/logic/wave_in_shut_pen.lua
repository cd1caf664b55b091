-- WANT unwinnable: the second wave is put in a pen whose shutter never opens
core.declare( "arena_state", { wave = 0 } )

local PENS = {
	{ shutter = coord.new( 13, 2 ), inside = coord.new( 15, 2 ) },
	{ shutter = coord.new( 13, 6 ), inside = coord.new( 15, 6 ) },
}

local function release()
	arena_state.wave = arena_state.wave + 1
	local pen = PENS[arena_state.wave]
	if not pen then return generator.transmute( "ystairs", "stairs" ) end
	level:drop_being( "demon", pen.inside )
	level.map[PENS[1].shutter] = "floor"
end

register_level "wave_in_shut_pen" {
	name = "Kennels",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 12, 6 ) )
		for _, pen in ipairs( PENS ) do
			generator.fill( "floor", area.new( pen.shutter, pen.inside ) )
			level.map[pen.shutter] = "steel_shutter"
		end
		level.map[coord.new( 2, 2 )] = "ystairs"
		level:player( 3, 4 )
	end,
	OnEnter = release,
	OnKillAll = release,
}
