-- Too long for go test, so .ci/run has them.
local STATES = 120000

test( "no move loses The Last Cage", function ( t )
	t:start{ seed = 1 }
	t:no_dead_ends( STATES )
end )

for _, ending in ipairs{ "cage", "shift" } do
	test( "the ending '" .. ending .. "' can be reached from the start", function ( t )
		t:start{ seed = 1 }
		t:solve( function () return last_cage.story.ending == ending end, STATES )
		t:eq( t:outcome(), "won" )
	end )
end
