register_level "example" {
	name    = "Example",
	welcome = "The floor is alive with rats.",
	level   = { 2, 3 },

	Create = function ()
		generator.fill( "cwall2" )
		generator.fill( "floor", area.new( 25, 6, 54, 15 ) )
		level.map[coord.new( 53, 10 )] = "stairs"
		level:summon{ "example_rat", 2 + DIFFICULTY, area = area.new( 40, 6, 52, 15 ) }
		level:player( 26, 10 )
	end,

	OnKillAll = function ()
		ui.msg( "Something rolls out of the nest." )
		level:drop_item( "example_tonic", player.position )
	end,
}
