local function scram( t )
	t:start{ level = "fine_self_destruct" }
	t:walk_to( coord.new( 4, 2 ) ) t:use()
end

test( "there is time to get out", function ( t )
	scram( t )
	t:walk_to( coord.new( 16, 3 ) ) t:descend()
	t:eq( t:outcome(), "left" )
end )

test( "one who dawdles dies", function ( t )
	scram( t ) t:wait( 401 )
	t:eq( t:outcome(), "died" )
end )
