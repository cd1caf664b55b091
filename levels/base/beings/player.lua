-- The player. The hooks that do nothing are here for modules to wrap.

local function nothing() end

register_being "soldier" {
	name = "rescuer", ascii = "@", color = LIGHTGRAY, ai_type = "",
	desc = "One of the relief party, and by the look of things the last.",
	hp = 10, speed = 100,
	danger = 0, xp = 0, weight = 0, min_lev = 200, corpse = "corpse",
	flags = { BF_OPENDOORS, BF_UNIQUENAME },
	OnCreate = nothing, OnAction = nothing, OnAttacked = nothing, OnDie = nothing,
	OnDieCheck = function () return true end,
	OnPickupItem = function ( self, found )
		if not self:is_player() or self:has_found_item( found.id ) then return end
		local proto = found.__proto
		self:add_found_item( proto.id )
		if found.flags[IF_UNIQUE] then
			statistics.uniques_found = statistics.uniques_found + 1
			self:add_history( "On level @1 they found the " .. found.name .. "." )
		end
		if proto.OnFirstPickup then proto.OnFirstPickup( found, self ) end
	end,
}
