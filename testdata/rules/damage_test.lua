local arm, at, dummy, equip, harm, set = range.arm, range.at, range.dummy, range.equip, range.harm, range.set

local function takes( b, amount, kind, part )
	return harm( b, function () b:apply_damage( amount, part or TARGET_TORSO, kind or DAMAGE_BULLET ) end )
end

test( "no harm from a negative amount, with BF_INV, or from its own weapon with BF_SELFIMMUNE", function ( t )
	range.start( t )
	t:eq( { takes( player, -1 ), takes( player, 0 ), takes( dummy( 30, 10, { BF_INV } ), 50 ) }, { 0, 1, 0 } )
	local b = dummy( 11 )
	arm( b, { blastradius = 1 } )
	local function backfire() return harm( b, function () b:fire( player ) end ) end
	t:eq( backfire(), 5 )
	set( b, { BF_SELFIMMUNE } )
	t:eq( { backfire(), takes( b, 5 ) }, { 0, 5 } )
end )

test( "each type meets its own resistance", function ( t )
	range.start( t )
	set( player, { res_bullet = 10, res_melee = 20, res_shrapnel = 30, res_acid = 40, res_fire = -50, res_plasma = 60 } )
	for kind, want in pairs{
		[DAMAGE_BULLET] = 90, [DAMAGE_MELEE] = 80, [DAMAGE_SHARPNEL] = 70, [DAMAGE_ACID] = 60, [DAMAGE_FIRE] = 150,
		[DAMAGE_PLASMA] = 40, [DAMAGE_SPLASMA] = 40, [DAMAGE_IGNOREARMOR] = 100,
	} do
		t:eq( takes( player, 100, kind ), want, "type " .. kind )
	end
end )

test( "resistances add up to 95, round to even and leave 1; a single 100 is immunity", function ( t )
	range.start( t )
	local function by_part()
		return { takes( player, 200, nil, TARGET_INTERNAL ), takes( player, 200 ), takes( player, 200, nil, TARGET_FEET ) }
	end
	arm( set( player, { res_bullet = 10 } ), { res_bullet = 15 } )
	local vest = equip( player, "armor", "vest", { IF_NODURABILITY, res_bullet = 25 } )
	equip( player, "boots", "clogs", { IF_NODURABILITY, res_bullet = 5 } )
	t:eq( by_part(), { 180, 100, 140 } )
	t:eq( { takes( player, 5 ), takes( player, 7 ), takes( player, 1 ) }, { 2, 4, 1 } )
	player.res_bullet = 99
	t:eq( by_part(), { 2, 10, 10 } )
	vest.res_bullet = 100
	t:eq( by_part(), { 2, 0, 10 } )
	player.res_bullet = 100
	t:eq( by_part(), { 0, 0, 0 } )
end )

test( "a piece wears by what passes it, at least 1, and double under acid", function ( t )
	range.start( t )
	player.armor = 3
	local function wear( amount, kind, fields )
		local vest = set( equip( player, "armor", "vest", { armor = 4 } ), fields )
		takes( player, amount, kind )
		return 100 - vest.durability
	end
	t:eq( { wear( 14 ), wear( 2 ), wear( 14, DAMAGE_ACID ), wear( 2, DAMAGE_ACID ) }, { 10, 1, 20, 2 } )
	t:eq( { wear( 14, DAMAGE_PLASMA ), wear( 14, DAMAGE_IGNOREARMOR ), wear( 14, DAMAGE_ACID, { IF_NODURABILITY } ) }, { 10, 10, 0 } )
	t:eq( wear( 14, DAMAGE_BULLET, { res_bullet = 50 } ), 3 )
end )

test( "armor adds up, doubles against shrapnel, and is divided by 2 against plasma and 3 against splasma", function ( t )
	range.start( t )
	arm( set( player, { armor = 2 } ), { armor = 4 } )
	equip( player, "armor", "vest", { IF_NODURABILITY, armor = 7 } )
	equip( player, "boots", "clogs", { IF_NODURABILITY, armor = 1 } )
	for kind, want in pairs{
		[DAMAGE_BULLET] = 37, [DAMAGE_MELEE] = 37, [DAMAGE_SHARPNEL] = 24, [DAMAGE_ACID] = 37, [DAMAGE_FIRE] = 37,
		[DAMAGE_PLASMA] = 44, [DAMAGE_SPLASMA] = 46, [DAMAGE_IGNOREARMOR] = 50,
	} do
		t:eq( takes( player, 50, kind ), want, "type " .. kind )
	end
	t:eq( { takes( player, 50, nil, TARGET_FEET ), takes( player, 50, nil, TARGET_INTERNAL ), takes( player, 3 ) }, { 43, 44, 1 } )
end )

test( "a piece protects as it was before the blow wore it", function ( t )
	range.start( t )
	for durability, want in pairs{ [50] = 12, [49] = 16, [26] = 16, [25] = 18, [1] = 18 } do
		equip( player, "armor", "vest", { armor = 8, durability = durability } )
		t:eq( takes( player, 20 ), want, "durability " .. durability )
	end
end )

test( "the statistics count at most 200 a blow", function ( t )
	range.start( t )
	takes( player, 7 )
	takes( player, 300 )
	takes( dummy( 20 ), 50 )
	t:eq( { statistics.damage_taken, statistics.damage_on_level }, { 207, 207 } )
end )

test( "overkill takes 1, 1.5, 2 or 4 times hpmax", function ( t )
	local torn
	beings.dummy.OnDie = function ( _, overkill ) torn = overkill end
	range.start( t )
	for kind, least in pairs{
		[DAMAGE_SPLASMA] = 10, [DAMAGE_FIRE] = 15, [DAMAGE_ACID] = 20, [DAMAGE_PLASMA] = 20,
		[DAMAGE_BULLET] = 40, [DAMAGE_MELEE] = 40, [DAMAGE_SHARPNEL] = 40, [DAMAGE_IGNOREARMOR] = 40,
	} do
		for amount = least - 1, least do
			dummy( 20, 10, { hpmax = 10, hp = 1 } ):apply_damage( amount, TARGET_TORSO, kind )
			t:eq( torn, amount == least, amount .. " of type " .. kind )
		end
	end
end )

local function explode( c, radius, amount, flags, content )
	level:explosion( c, radius, 0, amount, 1, RED, nil, DAMAGE_FIRE, flags or {}, content )
end

test( "knockback is scaled by gear, halved by IF_HALFKNOCK, less bodybonus, and stops at beings and blocks", function ( t )
	range.start( t )
	local b = dummy( 30 )
	local function thrown()
		set( b, { hp = 1000 } ):relocate( at( 30 ) )
		explode( at( 29 ), 1, 70 )
		return b.x - 30
	end
	t:eq( thrown(), 10 )
	equip( b, "armor", "vest", { IF_NODURABILITY, knockmod = 50 } )
	equip( b, "boots", "clogs", { knockmod = -40 } )
	t:eq( thrown(), 9 )
	arm( b, { IF_HALFKNOCK } )
	t:eq( thrown(), 4 )
	b.bodybonus, level.map[at( 32 )] = 1, "lava"
	t:eq( thrown(), 3 )
	level.map[at( 33 )] = "wall"
	t:eq( thrown(), 2 )
	level.map[at( 32 )] = "floor"
	b:relocate( at( 30 ) )
	dummy( 32 )
	t:eq( thrown(), 1 )
	set( b, { BF_KNOCKIMMUNE } )
	t:eq( thrown(), 0 )
end )

test( "knockback follows an axis from 1.9 to 1", function ( t )
	range.start( t )
	local straight, slanted = dummy( 49, 13 ), dummy( 12, 13 )
	explode( at( 30, 3 ), 30, 7, { EFNODISTANCEDROP } )
	t:eq( { straight.position, slanted.position }, { at( 50, 13 ), at( 11, 14 ) } )
end )

test( "a blast is divided by (d + 1) div 2, and ends at its radius and at walls", function ( t )
	range.start( t )
	level.map[at( 39 )] = "wall"
	level.light[at( 39 )][LFPERMANENT] = true
	for x = 40, 48 do dummy( x, 10, { BF_KNOCKIMMUNE } ) end
	dummy( 38 )
	local function losses( amount, flags )
		explode( at( 40 ), 7, amount, flags )
		local list = {}
		for b in level:beings() do list[#list + 1], b.hp = 1000 - b.hp, 1000 end
		return list
	end
	t:eq( losses( 62 ), { 62, 62, 62, 31, 31, 20, 20, 15, 0, 0 } )
	t:eq( losses( 62, { EFNODISTANCEDROP } ), { 62, 62, 62, 62, 62, 62, 62, 62, 0, 0 } )
	t:eq( losses( 0 ), { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 } )
end )

test( "a blast's flags, for the being whose turn it is and for another", function ( t )
	range.start( t )
	local b = dummy( 38 )
	for i, case in ipairs{
		{ {}, 28, 4, 4 }, { { EFHALFKNOCK }, 28, 2, 2 }, { { EFNOKNOCK }, 28, 0, 0 },
		{ { EFSELFSAFE }, 0, 0, 4 }, { { EFSELFHALF }, 14, 4, 4 }, { { EFSELFKNOCKBACK }, 28, 14, 4 },
	} do
		set( player, { hp = 1000 } ):relocate( at( 40 ) )
		set( b, { hp = 1000 } ):relocate( at( 38 ) )
		explode( at( 39 ), 2, 28, case[1] )
		t:eq( { 1000 - player.hp, player.x - 40, 38 - b.x, 1000 - b.hp }, { case[2], case[3], case[4], 28 }, "case " .. i )
	end
	b:relocate( at( 38 ) )
	explode( at( 39 ), 1, 27 )
	explode( at( 36 ), 1, 27, { EFHALFKNOCK } )
	t:eq( b.x, 38 - 3 - 1 )
end )

test( "a blast over 10 destroys an item, and one over 20 leaves its content", function ( t )
	range.start( t )
	local function leaves( amount, flags, cell )
		level.map[at( 40 )] = cell or "floor"
		explode( at( 40 ), 1, amount, flags, "acid" )
		return level.map[at( 40 )]
	end
	local club = level:drop_item( "club", at( 40 ) )
	t:eq( { leaves( 10 ), club.__ptr, leaves( 11 ), club.__ptr }, { "floor", true, "floor", false } )
	t:eq( { leaves( 20 ), leaves( 21 ), leaves( 21, {}, "stairs" ), leaves( 21, {}, "lava" ) }, { "floor", "acid", "stairs", "lava" } )
	range.chance( t, 50, function () return leaves( 1, { EFRANDOMCONTENT } ) == "acid" end )
end )
