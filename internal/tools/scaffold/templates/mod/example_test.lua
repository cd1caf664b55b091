test( "the second level has a shop, whose tea heals three times", function ( t )
	t:start{ difficulty = "example", depth = 2, god = true }
	t:kill_all()
	for thing in level:items() do
		if thing.id == "store_counter" then t:walk_to( thing.position ) end
	end
	player.coins = 5
	t:ok( t:buy( "example_tonic" ) )
	for _ = 1, 3 do
		player.hp = 10
		t:use( "example_tonic" )
		t:ok( player.hp > 10 )
	end
end )

test( "lasting in the arena wins a tally", function ( t )
	t:start{ level = "example", god = true }
	t:wait( 400 )
	t:descend()
	t:saw( "brass tally" )
end )

test( "a death costs a life", function ( t )
	t:start{ difficulty = "example" }
	player:kill()
	t:wait( 1 )
	t:eq( { player.lives, player.hp, t:outcome() }, { 1, player.hpmax } )
end )
