test( "even a runner is not halfway when the gate shuts", function ( t )
	t:start{ level = "gate_too_quick" }
	t:move( 1, 0 ) t:run() t:use()
	t:eq( level.map[coord.new( 23, 2 )], "floor" )
	while level.map[coord.new( 23, 2 )] == "floor" do t:move( 1, 0 ) end
	t:ok( player.x < 13 )
end )
