-- What perks' bonuses and factors make of the formulas.
local function giving( owner, hook, n )
	owner:add_perk( register_perk( "perk" .. #perks, { [hook] = type( n ) == "function" and n or function () return n end } ) )
end

local function shot( dummy ) return range.harm( dummy, function () player:fire( dummy ) end ) end

test( "bonuses to damage add up over the being, its armor and its weapon, and factors follow", function ( t )
	range.start( t )
	local dummy, gun = range.dummy( 12, 10, { BF_KNOCKIMMUNE } ), range.arm( player )
	giving( player, "getDamageBonus", function ( _, weapon, is_melee ) return weapon == gun and not is_melee and 1 end )
	giving( range.equip( player, "armor", "vest" ), "getDamageBonus", 2 )
	giving( gun, "getDamageBonus", function ( _, is_melee, is_alt ) return is_melee == false and is_alt == false and 3 end )
	giving( range.equip( player, "prepared", "gun" ), "getDamageBonus", 100 )
	t:eq( shot( dummy ), 11 )
	giving( player, "getDamageMul", function ( _, _, _, _, target ) return target == dummy and 1.5 end )
	giving( gun, "getDamageMul", 1.5 )
	t:eq( shot( dummy ), 24 )
	gun.blastradius = 1
	t:eq( shot( dummy ), 24 )
	range.arm( player, {}, "club" )
	t:eq( range.bounds( function () return range.harm( dummy, function () player:attack( dummy ) end ) end )[2], 10 )
end )

test( "OnCanMaxDamage gives a shot its highest roll", function ( t )
	range.start( t )
	local dummy = range.dummy( 12, 10, { BF_KNOCKIMMUNE } )
	giving( range.arm( player, { IF_NOAMMO, damage_sides = 6 } ), "OnCanMaxDamage", function ( _, _, target ) return target == dummy end )
	t:eq( range.bounds( function () return shot( dummy ) end, 20 ), { 30, 30 } )
end )

test( "accuracy gains the attacker's bonus and loses the target's defence", function ( t )
	range.start( t )
	local dummy = range.dummy( 11 )
	range.arm( player, { IF_NOAMMO } ).flags[IF_AUTOHIT] = false
	player.tohit = 0
	giving( player, "getToHitBonus", 2 )
	giving( dummy, "getDefenceBonus", function ( _, is_melee ) return is_melee and 6 or 1 end )
	range.chance( t, 100 * 135 / 216, function () return shot( dummy ) > 0 end )
	range.chance( t, 100 * 56 / 216, function () return range.harm( dummy, function () player:attack( dummy ) end ) > 0 end )
end )

test( "the time of a step, an attack and a reload", function ( t )
	range.start( t )
	local gun = range.arm( player )
	giving( player, "getMoveBonus", 10 )
	giving( range.equip( player, "boots", "clogs" ), "getMoveBonus", 15 )
	t:eq( range.cost( player, "direct_seek", range.at( 20 ) ), 750 )
	giving( player, "getFireCostBonus", 20 )
	giving( gun, "getFireCostMul", 0.5 )
	t:eq( { range.cost( player, "fire", range.at( 15 ) ), range.cost( player, "attack", range.at( 12 ) ) }, { 400, 800 } )
	giving( player, "getFireCostBonus", 200 )
	t:eq( range.cost( player, "attack", range.at( 12 ) ), 100 )
	player.inv:add( "ammo" )
	giving( player, "getReloadCostMul", 0.5 )
	giving( gun, "getReloadCostMul", 0.5 )
	t:eq( range.cost( player, "reload" ), 250 )
end )

test( "further shots, and what a volley costs in ammunition", function ( t )
	range.start( t )
	local dummy, gun = range.dummy( 12 ), range.arm( player )
	giving( player, "getShotsBonus", 3 )
	t:eq( { shot( dummy ), gun.ammo }, { 20, 96 } )
	giving( player, "getAmmoCostMul", function ( _, _, _, shots ) return shots == 4 and 0.5 end )
	t:eq( { shot( dummy ), gun.ammo }, { 20, 94 } )
	giving( player, "getAmmoCostMul", 6 )
	gun.ammo = 7
	t:eq( { shot( dummy ), gun.ammo, shot( dummy ), gun.ammo }, { 10, 1, 5, 0 } )
	gun.ammo = 1
	giving( player, "getAmmoCostMul", 0 )
	t:eq( { shot( dummy ), gun.ammo }, { 20, 1 } )
end )

test( "dodging and knockback", function ( t )
	range.start( t )
	local gunman = range.dummy( 15, 13 )
	range.arm( gunman, { IF_NOAMMO } )
	player:relocate( range.at( 10, 13 ) )
	giving( player, "getDodgeBonus", 30 )
	range.chance( t, 10 + 3 * 5 + 30 + 1, function () return range.harm( player, function () gunman:fire( player ) end ) == 0 end )
	range.arm( player, { damage_dice = 36 } )
	giving( gunman, "getBodyBonus", 2 )
	shot( gunman )
	t:eq( gunman.x, 16 )
end )

test( "resistance, but not from within", function ( t )
	range.start( t )
	giving( player, "getResistBonus", function ( _, name, part ) return name == "fire" and ( part == TARGET_FEET and 100 or 50 ) end )
	local function burn( part ) return range.harm( player, function () player:apply_damage( 10, part, DAMAGE_FIRE ) end ) end
	t:eq( { burn( TARGET_TORSO ), burn( TARGET_FEET ), burn( TARGET_INTERNAL ) }, { 5, 0, 10 } )
	t:eq( { player:get_total_resistance( "fire" ), player:get_total_resistance( "acid" ) }, { 50, 0 } )
end )

test( "a factor divides the damage that an overkill takes", function ( t )
	range.start( t )
	local gun, factor = range.arm( player ), nil
	giving( gun, "getGibMul", function ( _, attacker, kind ) return attacker == player and kind == DAMAGE_BULLET and factor end )
	local cases = { { 3, 5, "dummycorpse" }, { 4, 5, "torn" }, { 9, 1000, "dummycorpse" }, { 10, 1000, "torn" }, { 0.1, 1, "torn" } }
	for row, case in ipairs( cases ) do
		factor = case[1]
		local where = range.at( 12, 7 + row )
		player:fire( range.dummy( where.x, where.y, { hp = 1, hpmax = case[2] } ) )
		t:eq( level.map[where] == "dummycorpse" and "dummycorpse" or "torn", case[3], row )
	end
end )
