local kit = require "drl:testkit"

local function lever( t, id )
	kit.hall( t )
	return level:drop_item( id, player.position )
end

for _, fluid in ipairs{ "water", "acid", "lava" } do
	test( "a lever floods its area with " .. fluid, function ( t )
		lever( t, "lever_flood_" .. fluid ).target_area = area.new( 20, 5, 22, 7 )
		t:use()
		t:eq( level.map[coord.new( 22, 7 )], fluid )
		t:eq( level.map[coord.new( 23, 7 )], "floor" )
		t:eq( level:get_item( player.position ), nil )
	end )
end

test( "a lever scalds the monsters of its area", function ( t )
	lever( t, "lever_kill" ).target_area = area.new( 2, 2, 20, 19 )
	local inside, outside = kit.dummy( 5 ), kit.dummy( 15 )
	t:use()
	t:eq( inside.hp, 980 )
	t:eq( outside.hp, 1000 )
	t:eq( player.hp, 60 )
end )

test( "a lever sets off barrels", function ( t )
	lever( t, "lever_explode" )
	level.map[kit.near( 20 )], level.map[kit.near( 40 )] = "barrel", "barreln"
	t:use()
	t:eq( level.map[kit.near( 20 )], "floor" )
	t:eq( level.map[kit.near( 40 )], "lava" )
end )

test( "a lever brings down permanent walls, but not the border", function ( t )
	lever( t, "lever_walls" ).target_area = area.FULL
	level.map[kit.near( 5 )] = "rwall"
	generator.set_permanence( area.FULL )
	t:use()
	t:eq( level.map[kit.near( 5 )], "floor" )
	t:eq( level.map[coord.new( 1, 10 )], "wall" )
end )

test( "a lever calls two to five monsters for each charge", function ( t )
	local whistle = lever( t, "lever_summon" )
	player.flags[BF_INV], whistle.charges = true, 2
	t:use()
	t:ok( statistics.max_kills >= 2 and statistics.max_kills <= 5 )
	t:eq( whistle.charges, 1 )
end )

test( "the repair bench and the aid station work only when needed", function ( t )
	local bench = lever( t, "lever_repair" )
	bench.charges, player.eq.armor = 1, "garmor"
	t:use()
	t:eq( bench.charges, 1 )
	player.eq.armor.durability = 10
	t:use()
	t:eq( player.eq.armor.durability, 35 )
	t:eq( bench.__ptr, false )

	local station = level:drop_item( "lever_medical", player.position )
	station.charges = 3
	t:use()
	player.hp = 10
	t:use()
	t:eq( player.hp, 27 )
	t:eq( station.charges, 2 )
end )

local function step_into_rift( t, target )
	local rift = level:drop_item( "teleport", kit.near( 1 ) )
	rift.target = target
	t:move( 1, 0 )
	return rift
end

test( "a rift fixes its own target if it has none, and a dead one does nothing", function ( t )
	kit.hall( t )
	level:drop_item( "stubitem", kit.near( 1 ) )
	t:move( 1, 0 )
	t:eq( player.x, 11 )
	local rift = step_into_rift( t, false )
	t:eq( player.position, rift.target )
end )

test( "a rift into a wall hurts the traveller, and into a monster the monster", function ( t )
	kit.hall( t )
	local dummy = kit.dummy( 30 )
	step_into_rift( t, dummy.position )
	t:eq( dummy.hp, 985 )
	t:eq( player.hp, 60 )
	player:relocate( coord.new( 10, 5 ) )
	step_into_rift( t, coord.new( 1, 1 ) )
	t:eq( player.hp, 45 )
end )
