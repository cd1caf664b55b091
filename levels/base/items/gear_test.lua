local kit = require "drl:testkit"

-- Runs `check( t, proto )` as a test for each stock item of a type.
local function each( itype, title, check )
	for _, proto in ipairs( items ) do
		if proto.type == itype and proto.id ~= "udragon" and proto.id ~= "uberarmor" then
			test( proto.id .. " " .. title, function ( t )
				kit.hall( t )
				player.eq:clear()
				player.inv:clear()
				check( t, proto )
			end )
		end
	end
end

local function wield( t, id )
	local found = kit.get( t, id )
	if player.eq.weapon ~= found then player:wear( found ) end
	t:wait( 20 )
	return found
end

each( ITEMTYPE_RANGED, "is picked up, wielded and fired", function ( t, proto )
	player.flags[BF_INV], player.tohit = true, 30
	local gun, dummy = wield( t, proto.id ), kit.dummy( 4 )
	local start = dummy.position
	for _ = 1, 3 do
		gun.ammo, gun.flags[IF_CHAMBEREMPTY] = gun.ammomax, false
		if dummy.position == start then t:fire( dummy ) end
	end
	t:ok( dummy.hp < 1000 or proto.id == "utrans" )
	t:eq( dummy.position ~= start, proto.id == "utrans" )
end )

each( ITEMTYPE_MELEE, "is picked up, wielded and swung", function ( t, proto )
	player.tohit = 30
	wield( t, proto.id )
	local dummy = kit.dummy( 1 )
	for _ = 1, 3 do t:move( 1, 0 ) end
	t:ok( 1000 - dummy.hp >= 2 * proto.damage_dice )
	dummy.hp = 1
	for _ = 1, 3 do t:move( 1, 0 ) end
	t:eq( kills.get( "demon", proto.id ), 1 )
end )

local function protects( target )
	return function ( t, proto )
		player:wear( kit.get( t, proto.id ) )
		player.hpmax, player.hp = 1000, 1000
		for _, damage_type in ipairs{ DAMAGE_BULLET, DAMAGE_ACID, DAMAGE_PLASMA } do
			player:apply_damage( 10, target, damage_type )
		end
		t:ok( player.hp > 970 )
	end
end

each( ITEMTYPE_ARMOR, "is picked up and worn, and protects the body", protects( TARGET_TORSO ) )
each( ITEMTYPE_BOOTS, "are picked up and worn, and protect the feet", protects( TARGET_FEET ) )

local GUN_FOR = { ammo = "pistol", shell = "shotgun", rocket = "bazooka", cell = "plasma" }

local function reloads( t, ammo )
	player.eq.weapon = GUN_FOR[ammo]
	player.eq.weapon.ammo = 0
	t:reload()
	t:ok( player.eq.weapon.ammo > 0 )
end

each( ITEMTYPE_AMMO, "is picked up and loaded", function ( t, proto )
	kit.get( t, proto.id )
	reloads( t, proto.id )
end )

each( ITEMTYPE_AMMOPACK, "is picked up and feeds a weapon", function ( t, proto )
	player:wear( kit.get( t, proto.id ) )
	t:wait( 20 )
	reloads( t, items[proto.ammo_id].id )
end )

test( "medical armor trades durability for health near death", function ( t )
	kit.hall( t )
	for _, id in ipairs{ "umedarmor", "umedparmor" } do
		player.eq.armor, player.hp = id, 12
		t:wait( 100 )
		t:eq( player.hp, 15 )
		t:eq( player.eq.armor.durability, 97 )
	end
end )

test( "Salamander Hide mends only in lava", function ( t )
	kit.hall( t )
	player.flags[BF_INV], player.eq.armor = true, "ulavaarmor"
	player.eq.armor.durability = 50
	t:move( 1, 0 )
	t:eq( player.eq.armor.durability, 50 )
	level.map[kit.near( 1 )] = "lava"
	t:move( 1, 0 )
	t:eq( player.eq.armor.durability, 55 )
end )

test( "sets give their bonus while both pieces are worn", function ( t )
	kit.hall( t )
	player.eq.armor, player.eq.boots = "ugarmor", "ugboots"
	t:eq( player.armor, 4 )
	t:ok( player.flags[BF_SESSILE] )
	player.eq:clear()
	t:eq( player.armor, 0 )
	t:eq( player.flags[BF_SESSILE], false )

	player.eq.armor, player.eq.boots = "uparmor", "upboots"
	t:ok( player.flags[BF_ENVIROSAFE] )
	player.eq:clear()
	t:eq( player.flags[BF_ENVIROSAFE], false )

	player.eq.armor, player.eq.boots = "umarmor", "unboots"
	t:eq( player.eq.armor.resist.fire, 100 )
	t:eq( player.eq.boots.resist.fire, 100 )
	player.eq.boots = nil
	t:eq( player.eq.armor.resist.fire, 30 )
end )

test( "a level's own piece completes the Saint's set", function ( t )
	register_item "test_halo" { name = "halo", desc = "", type = ITEMTYPE_BOOTS, weight = 0, armor = 0, set = "angelic" }
	kit.hall( t )
	player.eq.armor, player.eq.boots = "aarmor", "test_halo"
	t:eq( player.eq.armor.armor, 11 )
	player.eq.boots = nil
	t:eq( player.eq.armor.armor, 7 )
end )
