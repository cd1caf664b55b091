-- What single flags of beings and items do.
local at = probe.at

local function case( name, flag, body )
	test( flag .. ": " .. name, function ( t )
		probe.start( t )
		player.flags[_G[flag]] = flag:match( "^BF_" ) ~= nil
		body( t )
	end )
end

local function loss( victim, harm )
	victim.hp = 100
	harm()
	return 100 - victim.hp
end

case( "a shotgun's shrapnel ignores armor", "BF_ARMYDEAD", function ( t )
	local dummy = probe.dummy( 11 )
	dummy.armor, dummy.flags[BF_KNOCKIMMUNE], player.flags[BF_MAXDAMAGE] = 5, true, true
	local function blast()
		player.eq.weapon = "shotgun"
		t:fire( dummy )
	end
	t:eq( loss( dummy, blast ), 22 )
	player.flags[BF_ARMYDEAD] = false
	t:eq( loss( dummy, blast ), 12 )
end )

case( "half the hits that armor covers are ignored", "BF_HARDY", function ( t )
	player.armor = 5
	local function pelt( amount )
		return loss( player, function () for _ = 1, 80 do player:apply_damage( amount ) end end )
	end
	local covered = pelt( 5 )
	t:ok( covered > 25 and covered < 55, covered )
	t:eq( pelt( 6 ), 80 )
end )

case( "chain fire adds 30 to resistances", "BF_ENTRENCHMENT", function ( t )
	player.eq.weapon = "chaingun"
	t:eq( player:get_total_resistance( "acid" ), 0 )
	player:alt_fire( at( 15 ), player.eq.weapon )
	t:eq( player:get_total_resistance( "acid" ), 30 )
	t:move( 0, 1 )
	t:eq( player:get_total_resistance( "acid" ), 0 )
end )

case( "the fifth heavy blow brings a rage", "BF_BERSERKER", function ( t )
	local dummy, blows = probe.dummy( 60 ), 0
	player.todam, player.tohit = 10, 50
	while not player:is_affect( "berserk" ) and blows < 9 do
		if loss( dummy, function () player:attack( dummy ) end ) > 0 then blows = blows + 1 end
	end
	t:eq( { blows, player:get_affect_time( "berserk" ) }, { 5, 20 } )
	t:eq( t:run(), false )
end )

case( "a shot after a dodge costs a tenth, and a kill reloads", "BF_GUNKATA", function ( t )
	local gunman, pistol = probe.dummy( 15 ), player.eq.weapon
	player.flags[BF_MASTERDODGE], pistol.flags[IF_AUTOHIT], gunman.eq.weapon, gunman.hp = true, true, "pistol", 1
	player:relocate( at( 10, 12 ) )
	gunman:fire( player, gunman.eq.weapon )
	t:eq( probe.cost( player, "fire", gunman, pistol ), 100 )
	t:eq( { gunman.__ptr, pistol.ammo }, { false, 6 } )
	t:eq( probe.cost( player, "fire", at( 15 ), pistol ), 1000 )
end )

case( "a blow is struck with the prepared blade", "BF_QUICKSWAP", function ( t )
	local dummy = probe.dummy( 11 )
	player.eq.prepared, player.tohit, player.flags[BF_MAXDAMAGE] = "knife", 50, true
	t:eq( loss( dummy, function () t:move( 1, 0 ) end ), 10 )
end )

case( "beings cannot be struck, but cells can", "BF_NOMELEE", function ( t )
	t:eq( probe.cost( player, "attack", probe.dummy( 11 ) ), 0 )
	level.map[at( 9 )], player.todam = "door", 10
	player:attack( at( 9 ) )
	t:eq( level.map[at( 9 )], "floor" )
end )

case( "the player cannot walk", "BF_SESSILE", function ( t )
	t:eq( { t:move( 1, 0 ), player.x }, { false, 10 } )
end )

case( "a pack is used where it lies", "BF_IMPATIENT", function ( t )
	local carried = player.inv:size()
	player.hp = 1
	level:drop_item( "lmed", player )
	t:pickup()
	t:eq( { player.hp, player.inv:size() }, { 60, carried } )
end )

case( "a use costs 100", "BF_INSTAUSE", function ( t )
	t:eq( probe.cost( player, "use", player.inv.smed ), 100 )
end )

case( "a blast does its greatest damage", "BF_MAXDAMAGE", function ( t )
	local dummy = probe.dummy( 17 )
	player.eq.weapon, dummy.flags[BF_KNOCKIMMUNE] = "urbazooka", true
	t:eq( loss( dummy, function () t:fire( dummy ) end ), 42 )
end )

case( "knockback is halved, after armor and before the body's bonus", "IF_HALFKNOCK", function ( t )
	player.flags[BF_INV] = true
	local function thrown()
		player:relocate( at( 10 ) )
		level:explosion( at( 9 ), 1, 0, 56, 1, RED )
		return player.x - 10
	end
	t:eq( thrown(), 8 )
	player.eq.armor = "uparmor"
	t:eq( thrown(), 12 )
	player.eq.weapon = "ubutcher"
	t:eq( thrown(), 6 )
	player.bodybonus = 2
	t:eq( thrown(), 4 )
end )

case( "armor mends with the wearer's health, but never the last point", "IF_NECROCHARGE", function ( t )
	player.eq.armor, player.hp = "unarmor", 4
	player.eq.armor.durability = 50
	t:wait( 100 )
	t:eq( { player.hp, player.eq.armor.durability }, { 1, 56 } )
end )

case( "the item takes one mod, and no second", "IF_SINGLEMOD", function ( t )
	local pistol = player.eq.weapon
	player.techbonus, pistol.flags[IF_SINGLEMOD] = 2, true
	t:eq( { pistol:add_mod( "P" ), pistol:can_mod( "A" ) }, { true, false } )
end )
