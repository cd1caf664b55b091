-- Items that never lie on the floor.
local function gun( id, hit )
	register_item( id, {
		name = id, desc = "", type = ITEMTYPE_RANGED, weight = 0, group = "weapon-pistol", ammo_id = "ammo", ammomax = 4,
		damage = "1d2", damagetype = DAMAGE_BULLET, missile = "mgun", OnHitBeing = hit,
	} )
end
gun( "carried", function () error( "hit" ) end ) -- error: script-error
gun( "prepared", function () error( "hit" ) end ) -- error: script-error
gun( "wielded", function () error( "hit" ) end ) -- error: script-error

register_item "vest" {
	name = "vest", desc = "", type = ITEMTYPE_ARMOR, weight = 0, armor = 1,
	OnRemove = function () error( "doffed" ) end, -- error: script-error
}

register_item "prize" {
	name = "prize", desc = "", type = ITEMTYPE_PACK, weight = 0,
	OnUse = function () error( "used" ) end, -- error: script-error
}

register_level "gifts" {
	name = "Gifts",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
		generator.set_cell( coord.new( 8, 8 ), "stairs" )
		level:drop_being( "baron", coord.new( 6, 6 ) )
		level:player( 3, 3 )
	end,
	OnEnter = function ()
		player.inv:add( "carried" )
		player.eq.weapon, player.eq.prepared, player.eq.armor = "wielded", "prepared", "vest"
	end,
	OnKillAll = function () player.inv:add( "prize" ) end,
}
