local arm, at, chance, cost, dummy = range.arm, range.at, range.chance, range.cost, range.dummy
local equip, harm, set = range.equip, range.harm, range.set

-- Strikes until a blow lands, and gives its damage.
local function lands( b )
	local before = b.hp
	for _ = 1, 100 do
		player:attack( b )
		if not b.__ptr then return before elseif b.hp < before then return before - b.hp end
	end
end

test( "BF_QUICKSWAP strikes with a prepared weapon, and BF_DUALBLADE with two blades at half cost each", function ( t )
	range.start( t )
	equip( player, "prepared", "club", { IF_BLADE, damage_dice = 20, usetime = 14 } )
	t:ok( lands( dummy( 11 ) ) <= 3 )
	set( player, { BF_QUICKSWAP } )
	t:eq( lands( dummy( 9 ) ), 20 )
	arm( player, { IF_BLADE }, "club" )
	t:eq( cost( player, "attack", at( 10, 9 ) ), 1000 )
	set( player, { BF_DUALBLADE } )
	t:eq( cost( player, "attack", at( 10, 9 ) ), 1200 )
end )

local function resistances()
	local list = {}
	for kind in ( "bullet melee shrapnel acid fire plasma" ):gmatch( "%a+" ) do
		table.insert( list, player:get_total_resistance( kind ) )
	end
	return list
end

test( "BF_BLADEDEFEND needs a prepared blade, and BF_ENTRENCHMENT chain fire", function ( t )
	range.start( t )
	arm( set( player, { BF_BLADEDEFEND, BF_ENTRENCHMENT } ), { altfire = ALT_CHAIN, shots = 3 } )
	local blade = equip( player, "prepared", "club" )
	t:fire( at( 15 ) )
	t:eq( resistances(), { 0, 0, 0, 0, 0, 0 } )
	set( blade, { IF_BLADE } )
	t:eq( resistances(), { 50, 75, 50, 0, 50, 0 } )
	t:alt_fire( at( 15 ) )
	t:eq( resistances(), { 80, 95, 80, 30, 80, 30 } )
end )

test( "a melee kill sets a cleaver's count to 5001, and gives a vampire a tenth, up to double health", function ( t )
	range.start( t )
	arm( set( player, { BF_VAMPYRE, hpmax = 50, hp = 90 } ), { IF_CLEAVE }, "club" )
	for _, case in ipairs{ { 30, 93 }, { 31, 97 }, { 100, 100 } } do
		lands( dummy( 11, 10, { hp = 1, hpmax = case[1] } ) )
		t:eq( { player.hp, player.scount }, { case[2], 5001 } )
	end
	arm( set( player, { BF_CLEAVE, scount = 0 } ), {}, "club" )
	lands( dummy( 11, 10, { hp = 1 } ) )
	t:eq( player.scount, 5001 )
end )

test( "BF_BERSERKER rages for 20 actions at a raw hit of a third of hpnom, and of 10 at least", function ( t )
	range.start( t )
	set( player, { BF_BERSERKER, armor = 100 } )
	for hpnom, least in pairs{ [20] = 10, [62] = 20 } do
		player.hpnom = hpnom
		player:apply_damage( least - 1 )
		t:eq( player:get_affect_time( "berserk" ), 0 )
		player:apply_damage( least )
		t:eq( player:get_affect_time( "berserk" ), 20 )
		player:remove_affect( "berserk" )
	end
end )

-- The player counts among the beings in view.
for monsters, blows in pairs{ [1] = 4, [2] = 4, [3] = 3, [5] = 2, [8] = 2 } do
	test( "BF_BERSERKER rages after " .. blows .. " blows of 10 with " .. monsters .. " in view, and then for 1 to 10 more", function ( t )
		range.start( t )
		local b, club = dummy( 11 ), arm( set( player, { BF_BERSERKER } ), { damage_dice = 9 }, "club" )
		for y = 2, monsters do dummy( 12, 5 + y ) end
		t:move( 0, 0 )
		local function gain( count )
			local before = player:get_affect_time( "berserk" )
			for _ = 1, count do lands( set( b, { hp = 1000 } ) ) end
			return player:get_affect_time( "berserk" ) - before
		end
		t:eq( gain( 10 ), 0 )
		club.damage_dice = 10
		t:eq( { gain( blows - 1 ), gain( 1 ) }, { 0, 20 } )
		t:eq( range.bounds( function () return gain( blows ) end ), { 1, 10 } )
	end )
end

test( "BF_MASTERDODGE is sure of one dodge an action, after which BF_GUNKATA fires in a tenth of the time", function ( t )
	range.start( t )
	local b = dummy( 15, 13, { hp = 6 } )
	arm( b, { IF_NOAMMO } )
	local gun = arm( set( player, { BF_MASTERDODGE, BF_GUNKATA } ), { IF_PISTOL, usetime = 20 } )
	player.inv:add( "ammo" )
	local function dodged() return harm( player, function () b:fire( player ) end ) == 0 end
	chance( t, 100, function ()
		player:relocate( at( 10 ) )
		t:move( 0, 0 )
		player:relocate( at( 10, 13 ) )
		return dodged()
	end, 30 )
	chance( t, 26, dodged )
	t:eq( { cost( player, "fire", b ), gun.ammo }, { 200, 99 } )
	t:eq( { cost( player, "fire", b ), gun.ammo }, { 2000, 100 } )
end )

test( "a step reloads a shotgun with BF_SHOTTYMAN and a launcher with BF_ROCKETMAN, for free", function ( t )
	range.start( t )
	player.inv:add( "ammo" )
	local function loaded( fields, id )
		local gun = set( arm( player, fields, id ), { ammo = 0, ammomax = 1 } )
		t:eq( cost( player, "direct_seek", at( 70 ) ), 1000 )
		return gun.ammo
	end
	for flag, want in pairs{ [BF_SHOTTYMAN] = { 1, 0, 0 }, [BF_ROCKETMAN] = { 0, 1, 0 } } do
		player.flags[flag] = true
		t:eq( { loaded( {}, "scattergun" ), loaded{ IF_ROCKET }, loaded{} }, want )
		player.flags[flag] = false
	end
end )

test( "BF_ARMYDEAD's shrapnel ignores armor", function ( t )
	range.start( t )
	local b = dummy( 14, 10, { BF_KNOCKIMMUNE, armor = 4 } )
	arm( player, { damage_dice = 40, damagetype = DAMAGE_SHARPNEL }, "scattergun" )
	local function shot() return harm( b, function () player:fire( b ) end ) end
	t:eq( shot(), 12 )
	set( player, { BF_ARMYDEAD } )
	t:eq( shot(), 20 )
end )

test( "BF_PISTOLMAX rolls the most with pistols, and BF_MAXDAMAGE with all", function ( t )
	range.start( t )
	local b = dummy( 11 )
	local function rolls( flag )
		arm( player, { IF_NOAMMO, flag, damage_dice = 2, damage_sides = 3 } )
		return range.bounds( function () return harm( b, function () player:fire( b ) end ) end )
	end
	set( player, { BF_PISTOLMAX } )
	t:eq( { rolls(), rolls( IF_PISTOL ) }, { { 2, 6 }, { 6, 6 } } )
	set( player, { BF_MAXDAMAGE } )
	t:eq( { rolls(), range.bounds( function () return lands( b ) end ) }, { { 6, 6 }, { 3, 3 } } )
end )

test( "BF_FIREANGEL feels only a direct hit", function ( t )
	range.start( t )
	local struck, beside = dummy( 15, 10, { BF_FIREANGEL } ), dummy( 15, 11, { BF_FIREANGEL } )
	arm( player, { blastradius = 2 } )
	player:fire( struck )
	t:eq( { struck.hp, beside.hp }, { 995, 1000 } )
end )

test( "BF_HARDY ignores half the hits that do not beat its armor", function ( t )
	range.start( t )
	set( player, { BF_HARDY, armor = 5 } )
	for amount, percent in pairs{ [5] = 50, [6] = 0 } do
		chance( t, percent, function () return harm( player, function () player:apply_damage( amount ) end ) == 0 end )
	end
end )

test( "BF_GUNRUNNER's running steps fire a weapon of under 3 shots at the nearest enemy, for free", function ( t )
	range.start( t )
	local far, near = dummy( 16 ), dummy( 11, 13 )
	local gun = arm( set( player, { BF_GUNRUNNER } ), { shots = 2 } )
	t:move( 1, 0 )
	set( player, { running = true, scount = 5000 } )
	local before = core.game_time()
	t:move( -1, 0 )
	t:eq( { near.hp, far.hp, core.game_time() - before }, { 990, 1000, 7 } )
	gun.shots = 3
	t:move( 1, 0 )
	t:eq( gun.ammo, 98 )
end )

test( "BF_SCAVENGER turns an empty exotic, unique or modded gun into a mod", function ( t )
	range.start( t )
	set( player, { BF_SCAVENGER } )
	t:eq( player:unload( arm( player, { ammo = 0 } ) ), false )
	for count, flag in ipairs{ IF_EXOTIC, IF_UNIQUE, IF_MODIFIED } do
		t:answer( true )
		player:unload( arm( player, { flag, ammo = 0 } ) )
		t:eq( { player.inv:size(), player.eq.weapon }, { count } )
	end
	for it in player.inv:items() do t:ok( it.id:find( "mod_" ), it.id ) end
end )
