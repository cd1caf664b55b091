-- Arrivals that are misspelt, another level's, or in a wall.
local function room()
	generator.fill( "wall" ) -- warning: arrival-in-wall
	generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
	generator.set_cell( coord.new( 8, 8 ), "stairs" )
	generator.set_permanence( area.FULL )
end

register_level "porch" { name = "Porch", persistent = true,
	Create = function ()
		room()
		generator.fill( "floor", area.new( 20, 2, 24, 4 ) )
		level:set_arrival( "step", coord.new( 3, 3 ) ) -- not: no-start arrival-in-wall
		level:set_arrival( "shed", coord.new( 20, 2 ) )
		level:drop_item( "smed", coord.new( 24, 4 ) ) -- not: sealed-item
	end,
	OnNuked = function ()
		player:exit( "attic", "hatch" ) -- not: unknown-arrival
		player:exit( "attic", "hach" ) -- error: unknown-arrival
		player:exit( "attic", "shed" ) -- warning: unknown-arrival
	end,
}

register_level "attic" { name = "Attic", Create = function ()
	room()
	level:set_arrival( "hatch", coord.new( 10, 3 ) )
	level:player( 3, 3 )
end }
