-- One level for each mistake that building finds.
local EXIT, CLOSET = coord.new( 8, 8 ), coord.new( 20, 5 )

local function room()
	generator.fill( "wall" )
	generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
	generator.set_permanence( area.FULL )
	generator.set_cell( CLOSET, "floor" )
end

local function sound_room()
	room()
	generator.set_cell( EXIT, "stairs" )
	level:player( 3, 3 )
end

register_level "unfilled" { name = "A", Create = function () -- error: unfilled
	generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
end }

register_level "default_start" { name = "B", Create = function () -- warning: no-start
	room()
	generator.set_cell( EXIT, "stairs" )
end }

register_level "no_start" { name = "C", Create = function () -- error: no-start
	generator.fill( "wall" )
	generator.set_cell( EXIT, "stairs" )
end }

register_level "walled_start" { name = "D", Create = function ()
	sound_room()
	level:player( 10, 5 ) -- error: start-in-wall
end }

register_level "rubble" { name = "E", Create = function ()
	sound_room()
	level:player( 5, 5 ) -- warning: start-in-wall
	if math.random( 2 ) == 1 then generator.set_cell( coord.new( 5, 5 ), "wall" ) end
end }

register_level "hot_start" { name = "F", Create = function ()
	sound_room()
	generator.set_cell( coord.new( 4, 4 ), "lava" )
	level:player( 4, 4 ) -- warning: start-on-hazard
end }

register_level "leaky" { name = "G", Create = function ()
	sound_room()
	generator.set_cell( coord.new( 1, 4 ), "floor" ) -- warning: border-hole
	generator.fill( "wall", area.new( 70, 2, 90, 4 ) ) -- warning: clipped-area
	generator.random_empty_coord( { EF_NOBLOCK }, nil, area.FULL ) -- warning: ignored-argument
	level:drop_being( "imp", coord.new( 50, 10 ) ) -- warning: not-placed
end }

register_level "closets" { name = "H", Create = function ()
	sound_room()
	level:drop_item( "smed", CLOSET ) -- warning: sealed-item
	level:drop_being( "imp", CLOSET ) -- warning: sealed-monster
end }

register_level "no_exit" { name = "I",
	Create = function () -- error: no-exit
		room()
		level:summon( "imp" )
		level:player( 3, 3 )
	end,
	OnKillAll = function () generator.transmute( "floor", "water" ) end,
}

register_level "sealed_exit" { name = "J",
	Create = function ()
		room()
		generator.set_cell( CLOSET, "stairs" ) -- error: sealed-exit
		level:player( 3, 3 )
	end,
	-- Neither of these touches the walls.
	OnKillAll = function () generator.transmute_marker( LFMARKER1, "floor" ) end,
	OnEnter = function () generator.transmute( "lava", "floor" ) end,
}

register_level "moat" { name = "K", Create = function ()
	room()
	generator.fill( "lava", area.around( EXIT ) )
	generator.set_cell( EXIT, "stairs" ) -- warning: obstructed-exit
	level:player( 3, 3 )
end }

register_level "edge" { name = "L", Create = function ()
	sound_room()
	if DIFFICULTY == 4 and math.random( 2 ) == 1 then level.map[coord.new( 79, 1 )] = "wall" end -- error: off-map
end }

register_level "empty_roll" { name = "M", Create = function ()
	sound_room()
	level:roll_being{ reqs = { danger = -5 } } -- error: nothing-to-roll
end }

register_level "absent" { name = "N",
	canGenerate = function () return false end, -- warning: never-generated
	Create = sound_room,
}

register_level "met_twice" { name = "O", Create = function ()
	sound_room()
	level:summon(
		"imps" -- error: unknown-being
	)
end }
