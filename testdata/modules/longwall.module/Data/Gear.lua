core.register_blueprint "longwall_ore" { name = { true, core.TSTRING }, worth = { false, core.TNUMBER, 10 } }
local register_ore = core.register_storage( "longwall_ores", "longwall_ore", function ( ore )
	register_item( ore.id .. "_lump" )
	{
		name = ore.name, type = ITEMTYPE_POWER, sprite = SPRITE_SHARD, color = YELLOW, weight = 0,
		OnPickup = function ()
			player.score = player.score + ore.worth
			player:set_affect( "longwall_dust", core.power_duration( 8 ) )
		end,
	}
end )

register_affect "longwall_dust"
{
	name = "dust", color = BROWN, color_expire = DARKGRAY, message_init = "You cough.", status_effect = STATUSGRAY, status_strength = 2,
	OnAdd = function ( being ) being.tohit = being.tohit - 1 end,
	OnRemove = function ( being ) being.tohit = being.tohit + 1 end,
}

register_ore "longwall_tin" { name = "lump of tin" }
register_ore "longwall_gold" { name = "lump of gold", worth = 100 }

register_shotgun "longwall_spray" { range = 7, spread = 4, reduce = 0.08 }

register_item "longwall_blunderbuss"
{
	name = "blunderbuss", type = ITEMTYPE_RANGED, sprite = SPRITE_SHOTGUN, psprite = SPRITE_PLAYER_SHOTGUN, weight = 0, group = "weapon-shotgun",
	desc = "Loud.", damage = "9d4", damagetype = DAMAGE_SHARPNEL, missile = "longwall_spray", ammo_id = "shell", ammomax = 2, flags = { IF_SHOTGUN },
	firstmsg = "Mind your ears.",
	OnKill = function ( self ) self.ammo = math.min( self.ammo + 1, self.ammomax ) end,
}

register_medal "longwall_medal" { name = "Collier's Lamp", desc = "Cleared the seam.", winonly = true, condition = function () return true end }
