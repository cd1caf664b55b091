-- Perks for what our items have as flags and fields.
local add_perk = require "drl:base/later/add"( perks, register_perk )
local overcharge = require "drl:base/items/overcharge"

local function sets_flag( flag )
	return {
		OnAdd = function ( self ) self.flags[flag] = true end,
		OnRemove = function ( self ) self.flags[flag] = false end,
	}
end

local function sets_mode( field, mode, short )
	return {
		short = short, tags = { field },
		OnAdd = function ( self )
			self[field] = mode
			if mode == ALT_THROW and field == "altfire" and self.missile == 0 then self.missile = missiles.mknife.nid end
		end,
		OnRemove = function ( self )
			if self[field] == mode then self[field] = 0 end
		end,
	}
end

add_perk "perk_cursed" ( sets_flag( IF_CURSED ) )
add_perk "perk_pump_action" ( sets_flag( IF_PUMPACTION ) )
add_perk "perk_altfire_throw" ( sets_mode( "altfire", ALT_THROW, "throw" ) )
add_perk "perk_altfire_aimed" ( sets_mode( "altfire", ALT_AIMED, "aimed" ) )
add_perk "perk_altfire_single" ( sets_mode( "altfire", ALT_SINGLE, "single" ) )
add_perk "perk_altfire_chainfire" ( sets_mode( "altfire", ALT_CHAIN, "chain" ) )
add_perk "perk_altreload_full" ( sets_mode( "altreload", RELOAD_FULL, "full" ) )

local function land( self )
	if self:has_property( "usual_missile" ) then self.missile = self.usual_missile end
	self:remove_property( "usual_missile" )
end

add_perk "perk_altfire_rocketjump" {
	short = "blast jump", tags = { "altfire" },
	OnUseCheck = land, OnFired = land,
	OnAltFire = function ( self )
		self:add_property( "usual_missile", self.missile )
		self.missile = missiles.mrocketjump.nid
		return true
	end,
}

add_perk "perk_altreload_overcharge" {
	short = "overcharge", tags = { "altreload" },
	OnAltReload = function ( self, being )
		return items[self.blastradius > 0 and "bfg9000" or "plasma"].OnAltReload( self, being )
	end,
}
add_perk "perk_altreload_nuke" { short = "meltdown", tags = { "altreload" }, OnAltReload = overcharge.meltdown }

local function recharges( field, most, delay, amount, costs_blood )
	local function wait( self ) self.pp_recharge.timer = 0 end
	return {
		tags = { "recharge" }, OnFired = wait, OnReceiveDamage = wait,
		OnAdd = function ( self )
			self:add_property( "pp_recharge", { timer = 0, delay = delay, tick = 10, amount = amount, limit = 0 } )
		end,
		OnTick = function ( self )
			local charge = self.pp_recharge
			local limit = charge.limit > 0 and math.min( charge.limit, self[most] ) or self[most]
			if self[field] >= limit or costs_blood and player.hp <= 1 then return end
			charge.timer = charge.timer + 1
			if charge.timer < charge.delay + charge.tick then return end
			charge.timer, self[field] = charge.delay, math.min( self[field] + charge.amount, limit )
			if costs_blood then player.hp = player.hp - 1 end
		end,
	}
end

add_perk "perk_weapon_recharge" ( recharges( "ammo", "ammomax", 50, 1 ) )
add_perk "perk_armor_recharge" ( recharges( "durability", "maxdurability", 50, 1 ) )
add_perk "perk_necrocharge" ( recharges( "durability", "maxdurability", 30, 5, true ) )
