local kit = require "drl:testkit"

-- id, health before, health after. The marine has 60, and the power factor is 1.
for _, case in ipairs{
	{ "smed", 10, 27 },    { "smed", 55, 60 },    { "lmed", 10, 60 },     { "shglobe", 55, 65 },  { "shglobe", 115, 120 },
	{ "lhglobe", 10, 60 }, { "lhglobe", 55, 65 }, { "scglobe", 10, 120 }, { "msglobe", 10, 120 }, { "bpack", 10, 60 },
} do
	local id, before, after = unpack( case )
	test( id .. " heals " .. before .. " to " .. after .. ", and rests", function ( t )
		kit.hall( t )
		player.hp, player.tired, player.hpdecaymax = before, true, 200
		if items[id].type == ITEMTYPE_PACK then kit.use( t, id ) else kit.get( t, id ) end
		t:eq( player.hp, after )
		t:eq( player.tired, false )
	end )
end

test( "medicine overheals with BF_MEDPLUS, and is wasted with BF_NOHEAL", function ( t )
	kit.hall( t )
	player.hpdecaymax, player.flags[BF_MEDPLUS] = 200, true
	kit.use( t, "lmed" )
	t:eq( player.hp, 92 )
	player.hp, player.flags[BF_NOHEAL] = 10, true
	kit.use( t, "lmed" )
	for _, id in ipairs{ "bpack", "msglobe", "iglobe" } do kit.get( t, id ) end
	t:eq( player.hp, 10 )
	t:eq( player.inv.lmed, nil )
end )

for _, case in ipairs{
	{ "bpack", "berserk", 40 }, { "iglobe", "inv", 50 }, { "gpack", "light", 60 },
	{ "epack", "enviro", 70 },  { "lava_element", "inv", 9 },
} do
	local id, affect, actions = unpack( case )
	test( id .. " gives " .. affect, function ( t )
		kit.hall( t )
		player.flags[BF_POWERBONUS] = false
		if items[id].type == ITEMTYPE_PACK then kit.use( t, id ) else kit.get( t, id ) end
		t:eq( player:get_affect_time( affect ), actions - 1 )
	end )
end

test( "affects change the player, and change them back", function ( t )
	kit.hall( t )
	local function figures()
		return table.concat( { player.speed, player.vision, player.resist.melee or 0, player.resist.fire or 0 }, " " )
	end
	for _, id in ipairs{ "berserk", "inv", "enviro", "light" } do player:set_affect( id, 3 ) end
	t:eq( figures(), "150 12 60 85" )
	t:ok( player.flags[BF_BERSERK] and player.flags[BF_INV] )
	player.hp = 1
	t:wait( 60 )
	t:eq( figures(), "100 8 0 0" )
	t:eq( player.flags[BF_BERSERK] or player.flags[BF_INV], false )
	t:eq( player.hp, 60 )
end )

test( "a map shows walls and items, and a seismograph monsters too", function ( t )
	kit.hall( t )
	kit.get( t, "map" )
	t:ok( level.light[coord.new( 70, 10 )][LFEXPLORED] and level.light[coord.new( 78, 5 )][LFEXPLORED] )
	t:eq( level.light[coord.new( 60, 10 )][LFEXPLORED], false )
	t:ok( level.flags[LF_ITEMSVISIBLE] )
	t:eq( level.flags[LF_BEINGSVISIBLE], false )
	kit.get( t, "pmap" )
	t:ok( level.flags[LF_BEINGSVISIBLE] )
end )

test( "a patch repairs some, and a great heartstone all", function ( t )
	kit.hall( t )
	player.eq.armor, player.eq.boots = "garmor", "sboots"
	player.eq.armor.durability, player.eq.boots.durability = 10, 10
	kit.get( t, "ashard" )
	t:eq( player.eq.armor.durability, 35 )
	t:eq( player.eq.boots.durability, 20 )
	kit.get( t, "msglobe" )
	t:eq( player.eq.armor.durability + player.eq.boots.durability, 200 )
end )

test( "a satchel enlarges stacks", function ( t )
	kit.hall( t )
	kit.get( t, "backpack" )
	t:ok( player.flags[BF_BACKPACK] )
end )

test( "a schematic teaches its assembly, or any of its tier", function ( t )
	kit.hall( t )
	level:drop_item( "schematic_0", player.position ).ammo = mod_arrays.gatling.nid
	t:pickup()
	t:ok( player:has_assembly( "gatling" ) )
	kit.get( t, "schematic_1" )
	kit.get( t, "schematic_2" )
	local tiers = 0
	for id in pairs( player.assemblies ) do tiers = tiers + 10 ^ mod_arrays[id].level end
	t:eq( tiers, 111 )
end )

test( "skipstones jump anywhere, or to the stairs", function ( t )
	kit.hall( t )
	kit.use( t, "phase" )
	t:ok( player.position ~= coord.new( 10, 10 ) )
	kit.use( t, "hphase" )
	t:ok( player:distance_to( coord.new( 70, 10 ) ) <= 1 )
end )

test( "Dowsing Rod jumps once a rest, and is kept", function ( t )
	kit.hall( t )
	local rod = kit.get( t, "umodstaff" )
	t:use( rod )
	local landed = player.position
	t:ok( landed ~= coord.new( 10, 10 ) )
	t:use( rod )
	t:eq( player.position, landed )
end )

test( "a charge asks first, ticks ten seconds, and refuses a second", function ( t )
	kit.hall( t )
	local first, second = kit.get( t, "nuke" ), kit.get( t, "nuke" )
	t:answer( false )
	t:use( first )
	t:eq( player.nuketime, 0 )
	t:answer( true )
	t:use( first )
	t:eq( player.nuketime, 90 )
	t:use( second )
	t:saw( "ticking already" )
end )

test( "a charge is refused on stairs that lead somewhere; blocked ones take it, and stay", function ( t )
	kit.hall( t )
	local charge = kit.get( t, "nuke" )
	for _, stairs in ipairs{ "stairs", "rstairs" } do
		level.map[player.position] = stairs
		t:eq( t:use( charge ), false )
	end
	level.map[player.position] = "ystairs"
	t:answer( true )
	t:use( charge )
	t:eq( { player.nuketime, level.map[player.position] }, { 90, "ystairs" } )
end )

for id, reach in pairs{ uswpack = 6, uhwpack = 15 } do
	test( id .. " burns all within " .. reach .. " but the player", function ( t )
		kit.hall( t )
		local inside, outside = kit.dummy( reach ), kit.dummy( reach + 1 )
		kit.use( t, id )
		t:ok( inside.hp < 1000 )
		t:eq( outside.hp, 1000 )
		t:eq( player.hp, 60 )
	end )
end

test( "chimes turn the corpses within 8 into health, fire or rage", function ( t )
	kit.hall( t )
	local function ring( id )
		for _, dx in ipairs{ 2, 8, 9 } do level.map[kit.near( dx )] = "impcorpse" end
		kit.use( t, id )
		t:eq( level.map[kit.near( 8 )], "bloodpool" )
	end
	player.hp = 20
	ring( "ubskull" )
	t:eq( player.hp, 30 )
	t:eq( level.map[kit.near( 9 )], "impcorpse" )
	local dummy = kit.dummy( 3 )
	ring( "ufskull" )
	t:ok( dummy.hp < 1000 )
	t:eq( player.hp, 30 )
	ring( "uhskull" )
	t:eq( player:get_affect_time( "berserk" ), 9 )
end )
