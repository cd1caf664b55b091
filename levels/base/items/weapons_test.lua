local kit = require "drl:testkit"

local function armed( t, id )
	kit.hall( t )
	player.eq.weapon, player.tohit = id, 30
	return player.eq.weapon
end

local function dice( weapon ) return weapon.damage_dice .. "d" .. weapon.damage_sides end

test( "the first rock saw is wielded in a rage, and the second is not", function ( t )
	kit.hall( t )
	player.hp = 5
	kit.get( t, "chainsaw" )
	t:eq( player.eq.weapon.id, "chainsaw" )
	t:eq( player.hp, player.hpmax )
	t:ok( player:is_affect( "berserk" ) )
	player:remove_affect( "berserk" )
	kit.get( t, "chainsaw" )
	t:eq( player:is_affect( "berserk" ), false )
end )

test( "a blast jump throws the player, and the next rocket is a plain one", function ( t )
	local tube = armed( t, "bazooka" )
	player.flags[BF_INV] = true
	player:alt_fire( kit.near( -1 ), tube )
	t:ok( player.x > 10 )
	t:wait( 20 )
	tube.ammo = 1
	t:fire( kit.near( 6 ) )
	t:eq( tube.missile, missiles.mrocket.nid )
end )

test( "an overcharged arc rifle fires a double burst and melts", function ( t )
	local rifle = armed( t, "plasma" )
	t:answer( true )
	player:alt_reload()
	t:eq( rifle.shots, 12 )
	t:eq( dice( rifle ), "1d8" )
	t:wait( 20 )
	t:fire( kit.dummy( 3 ) )
	t:eq( player.eq.weapon, nil )
end )

test( "an overcharged star cannon spends its whole magazine on a huge blast", function ( t )
	local cannon = armed( t, "bfg9000" )
	t:answer( true )
	player:alt_reload()
	t:eq( dice( cannon ), "12d6" )
	t:eq( cannon.blastradius, 16 )
	t:eq( cannon.shotcost, 100 )
	t:eq( cannon.missile, missiles.mbfgover.nid )
end )

for _, id in ipairs{ "unplasma", "unbfg9000" } do
	test( id .. " melts down into a charge, but not on the stairs", function ( t )
		armed( t, id )
		level.map[player.position] = "stairs"
		player:alt_reload()
		t:eq( player.nuketime, 0 )
		t:move( 1, 0 )
		t:answer( true )
		player:alt_reload()
		t:eq( player.nuketime, 100 )
		t:eq( player.eq.weapon, nil )
	end )
end

test( "Last Word levels the floor for five of the player's health", function ( t )
	armed( t, "utrigun" )
	t:answer( true )
	player:alt_reload()
	t:eq( player.hpmax, 55 )
	t:eq( player.nuketime, 1 )
end )

test( "Three-Shift cycles three modes, and Stamp Mill two", function ( t )
	local pistol = armed( t, "uberetta" )
	for _, want in ipairs{ "3x1d8+3", "6x1d7+1", "0x2d6+5" } do
		player:alt_reload()
		t:eq( pistol.shots .. "x" .. dice( pistol ) .. "+" .. pistol.acc, want )
	end
	player.eq.weapon = "usjack"
	for _, want in ipairs{ 1, 3 } do
		player:alt_reload()
		t:eq( player.eq.weapon.shots, want )
	end
end )

test( "Stopwatch steals time", function ( t )
	armed( t, "unullpointer" )
	local dummy = kit.dummy( 4 )
	dummy.scount = 4000
	t:fire( dummy )
	t:eq( dummy.scount, 3000 )
	t:eq( dummy.hp, 990 )
end )

test( "Magpie copies the weapon of what it kills", function ( t )
	local gun = armed( t, "umega" )
	for _, case in ipairs{
		{ "imp", DAMAGE_FIRE, "4d2", 1 }, { "baron", DAMAGE_ACID, "4d2", 1 },
		{ "cacodemon", DAMAGE_PLASMA, "1d10", 0 }, { "demon", DAMAGE_BULLET, "1d8", 0 },
	} do
		local victim = kit.dummy( 4, 0, case[1] )
		victim.hp, gun.ammo = 1, gun.ammomax
		t:fire( victim )
		t:eq( gun.damagetype, case[2] )
		t:eq( dice( gun ), case[3] )
		t:eq( gun.blastradius, case[4] )
	end
end )

test( "Sump Pump starts empty and drinks acid", function ( t )
	local pump = armed( t, "uacid" )
	player.inv:add( "rocket" )
	t:reload()
	t:eq( pump.ammo, 0 )
	level.map[player.position] = "acid"
	t:reload()
	t:eq( pump.ammo, 1 )
	t:eq( level.map[player.position], "water" )
end )

test( "Quiet Knife cuts what is in view, once a rest", function ( t )
	local knife = armed( t, "usubtle" )
	local seen, unseen = kit.dummy( 4 ), kit.dummy( 30 )
	t:wait( 10 )
	for _ = 1, 2 do player:alt_fire( seen, knife ) end
	t:eq( seen.hp, 990 )
	t:eq( unseen.hp, 1000 )
	t:eq( player.hpmax, 58 )
	t:ok( player.tired )
end )

test( "the Clapper needs bare hands and a rage, which it keeps up; the mail needs the Clapper", function ( t )
	kit.hall( t )
	player.flags[BF_INV], player.tohit = true, 30
	local clapper = kit.get( t, "udragon" )
	t:eq( level:get_item( player.position ), clapper )
	player.eq:clear()
	player:set_affect( "berserk", 3 )
	t:pickup()
	t:eq( player.eq.weapon, clapper )

	local left, right = kit.dummy( -1 ), kit.dummy( 1, 1 )
	player:alt_fire( left, clapper )
	t:ok( left.hp < 1000 and right.hp < 1000 )
	t:wait( 1500 )
	t:ok( player:is_affect( "berserk" ) )
	t:ok( kit.find( "ndemon" ) )

	kit.clear()
	local mail = kit.get( t, "uberarmor" )
	t:eq( level:get_item( player.position ), mail )
	player.hp = 15
	t:pickup()
	player:wear( mail )
	t:wait( 20 )
	t:eq( mail.armor, 16 )
end )
