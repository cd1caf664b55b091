local kit = require "drl:testkit"

for closed, open in pairs{ door = "odoor", doorb = "odoorb" } do
	test( closed .. " opens in half a second, and closes only when the doorway is empty", function ( t )
		kit.hall( t )
		local c = kit.near( 1 )
		level.map[c] = closed
		t:move( 1, 0 )
		t:eq( level.map[c], open )
		local obstacle = level:drop_item( "smed", c )
		player:act( c )
		t:eq( level.map[c], open )
		obstacle:destroy()
		local before = player.scount
		player:act( c )
		t:eq( level.map[c], closed )
		t:eq( before - player.scount, 500 )
	end )
end

test( "a locked door stays shut until it is destroyed", function ( t )
	kit.hall( t )
	local c = kit.near( 5 )
	level.map[c], level.hp[c] = "ldoor", 6
	player:act( c )
	t:eq( level.map[c], "ldoor" )
	level:explosion( c, 1, 0, 20, 1, RED )
	t:eq( level.map[c], "floor" )
end )

test( "stairs announce themselves and lead on; blocked ones do not", function ( t )
	kit.hall( t )
	level.map[player.position] = "ystairs"
	t:descend()
	t:ok( core.is_playing() )
	level.map[player.position] = "stairs"
	t:wait( 20 )
	t:saw( "Stairs lead down" )
	t:descend()
	t:eq( core.is_playing(), false )
end )

for barrel, spill in pairs{ barrel = "floor", barrela = "acid", barreln = "lava" } do
	test( barrel .. " can be pushed, and bursts when pushed at lava", function ( t )
		kit.hall( t )
		player.flags[BF_INV], player.flags[BF_KNOCKIMMUNE] = true, true
		level.map[kit.near( 1 )], level.map[kit.near( 3 )] = barrel, "lava"
		t:move( 1, 0 )
		local c = kit.near( 2 )
		t:eq( level.map[c], barrel )
		local dummy = kit.dummy( 2, 1 )
		t:move( 1, 0 )
		t:move( 1, 0 )
		t:eq( level.map[c], spill )
		t:ok( dummy.hp < 1000 )
	end )
end

local function burn_of( cell )
	player.hp = 50
	cells[cell].OnEnter( player.position, player )
	return 50 - player.hp
end

test( "pools burn, half as much for a runner, and not at all through a suit", function ( t )
	kit.hall( t )
	t:eq( burn_of( "acid" ), 6 )
	t:eq( burn_of( "lava" ), 12 )
	player.running = true
	t:eq( burn_of( "lava" ), 6 )
	player:set_affect( "enviro", 5 )
	t:eq( burn_of( "lava" ), 0 )
	player:remove_affect( "enviro" )
	player.flags[BF_ENVIROSAFE] = true
	t:eq( burn_of( "acid" ), 0 )
end )

test( "pools burn half as much on the easiest shift", function ( t )
	kit.hall( t, DIFF_EASY )
	t:eq( burn_of( "acid" ), 3 )
end )

for crate, loot in pairs{
	crate_ammo  = { "ammo", "shell", "pammo", "pshell" },
	crate_armor = { "garmor", "sboots", "smed", "barmor", "pboots", "lmed" },
} do
	test( "a quarter of " .. crate .. " hold something", function ( t )
		kit.hall( t )
		local allowed, count = table.toset( loot ), 0
		for _ = 1, 400 do
			cells[crate].OnDestroy( kit.near( 5 ) )
			for found in level:items() do
				t:ok( allowed[found.id], found.id )
				count = count + 1
				found:destroy()
			end
		end
		t:ok( count > 70 and count < 130, count .. " of 400" )
	end )
end
