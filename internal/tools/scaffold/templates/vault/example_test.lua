test( "the prize is guarded, and can be reached", function ( t )
	t:start{ level = "example", seed = 1, god = true }
	local _, marks = level:get_vault( "example" )
	t:ok( level:get_being( marks.a[1] ), "the guard" )
	t:kill_all()
	t:walk_to( marks["?"][1] )
	t:ok( t:pickup() )
end )
