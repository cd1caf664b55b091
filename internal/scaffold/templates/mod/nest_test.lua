test( "clearing the nest gives a tonic that heals", function ( t )
	t:start{ level = "example", seed = 1 }
	t:kill_all()
	player.hp = 20
	t:use()
	t:eq( player.hp, 35 )
end )
