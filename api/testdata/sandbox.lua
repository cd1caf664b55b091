-- A walled, empty room, for tests that arrange everything themselves.
register_level "sandbox" {
	name = "Sandbox",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.FULL_SHRINKED )
		level:player( 10, 10 )
	end,
}
