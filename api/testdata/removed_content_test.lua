-- Random levels after a mod has taken stock content out of the game.

local function ids_on_level()
	local ids = {}
	for monster in level:beings() do ids[monster.id] = true end
	return ids
end

local REMOVALS = {
	unregistered = function ( id ) core.unregister( beings, id ) end,
	weightless = function ( id ) beings[id].weight = 0 end,
}

for how, remove in pairs( REMOVALS ) do
	for _, layout in ipairs{ "gen_caves", "gen_single", "gen_single_plus" } do
		test( layout .. " does without " .. how .. " monsters", function ( t )
			t:start{ level = "sandbox" }
			remove( "imp" )
			remove( "former" )
			level.danger_level = 4
			generator.run( generators[layout] )
			local ids = ids_on_level()
			t:eq( { ids.imp, ids.former, ids.sergeant }, { nil, nil, true } )
		end )
	end
end

test( "a group goes with any of its members, but a misspelt one is an error", function ( t )
	t:fails( function () register_being_group{ weight = 1, beings = { { being = "impp" } } } end, "impp" )
	t:start{ level = "sandbox" }
	level.danger_level = 8
	local choices = level:get_being_table():size()
	core.unregister( beings, "imp" )
	t:eq( level:get_being_table():size(), choices - 2 )
	level:flood_monsters{ amount = 100 }
	t:ok( statistics.max_kills >= 100 )
end )

test( "an id is freed only in the registry that it is taken out of", function ( t )
	probe.lever( "imp" )
	core.unregister( beings, "imp" )
	t:fails( function () probe.lever( "imp" ) end, "the id is taken" )
	core.unregister( items, "imp" )
	probe.lever( "imp" )
end )

test( "rooms are furnished without any item", function ( t )
	t:start{ level = "sandbox" }
	core.unregister( items )
	for _, proto in ipairs( beings ) do proto.weight = proto.id == "demon" and 1 or 0 end
	level.danger_level = 10
	local used = {}
	for _, kind in ipairs( rooms ) do
		generator.reset()
		used[kind.id] = kind.setup( area.new( 20, 3, 32, 14 ) )
	end
	t:eq( { used.room_lever, used.room_rift, used.room_basin, used.room_vault }, { false, false, true, true } )
end )
