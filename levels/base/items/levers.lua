-- Fixtures: levers, which stay for as long as OnUse returns false, and teleporters.
local ground = require "drl:base/ground"
local health = require "drl:base/health"

local function cover_the_floor( self ) self:add_property( "target_area", area.FULL_SHRINKED:clone() ) end
local function reach( self ) return area.FULL:clamped( self.target_area ) end

local function flood( cell, message )
	return function ( self )
		ui.msg( message )
		level:flood( cell, reach( self ) )
		return true
	end
end

local function charge( self ) self:add_property( "charges", math.random( 3 ) ) end

local function spend_charge( self )
	self.charges = self.charges - 1
	return self.charges <= 0
end

local function is_damaged( piece ) return piece ~= nil and piece:is_damaged() end

register_item "lever_flood_water" {
	name = "lever", type = ITEMTYPE_LEVER, color = WHITE, weight = 0,
	good = "neutral", desc = "floods with water", fullchance = 50, color_id = false,
	warning = "The walls of this floor are sweating.",
	OnCreate = cover_the_floor,
	OnUse = flood( "water", "Water gushes from the drains!" ),
}

register_item "lever_flood_acid" {
	name = "lever", type = ITEMTYPE_LEVER, color = WHITE, weight = 0,
	good = "dangerous", desc = "floods with acid", fullchance = 10, color_id = false,
	warning = "The air of this floor stings your eyes.",
	OnCreate = cover_the_floor,
	OnUse = flood( "acid", "Acid boils up from the drains!" ),
}

register_item "lever_flood_lava" {
	name = "lever", type = ITEMTYPE_LEVER, color = WHITE, weight = 0,
	good = "dangerous", desc = "floods with lava", fullchance = 10, color_id = false,
	warning = "The ground of this floor is hot through your soles.",
	OnCreate = cover_the_floor,
	OnUse = flood( "lava", "The floor cracks, and lava wells through!" ),
}

register_item "lever_kill" {
	name = "lever", type = ITEMTYPE_LEVER, color = WHITE, weight = 0,
	good = "beneficial", desc = "scalds monsters", fullchance = 33, color_id = false,
	warning = "Steam pipes run all over this floor.",
	OnCreate = cover_the_floor,
	OnUse = function ( self )
		local target = reach( self )
		ui.msg( "Live steam screams out of the pipes!" )
		for monster in level:beings() do
			if target:contains( monster.position ) then monster:apply_damage( 20, TARGET_INTERNAL, DAMAGE_FIRE ) end
		end
		return true
	end,
}

register_item "lever_explode" {
	name = "lever", type = ITEMTYPE_LEVER, color = WHITE, weight = 0,
	good = "neutral", desc = "sets off barrels", fullchance = 100, color_id = false,
	warning = "Fuse wire trails all over this floor.",
	OnCreate = cover_the_floor,
	OnUse = function ( self )
		ui.msg( "A spark runs off along a fuse." )
		for c in reach( self )() do
			local cell = cells[level.map[c]]
			if cell.flags[CF_PUSHABLE] and cell.OnDestroy then cell.OnDestroy( c ) end
		end
		return true
	end,
}

register_item "lever_walls" {
	name = "lever", type = ITEMTYPE_LEVER, color = WHITE, weight = 0,
	good = "dangerous", desc = "brings down walls", fullchance = 33, color_id = false,
	warning = "The walls of this floor creak on their props.",
	OnCreate = cover_the_floor,
	OnUse = function ( self )
		ui.msg( "The walls sink into the ground!" )
		for c in reach( self )() do
			if cells[level.map[c]].set == CELLSET_WALLS and not area.FULL:is_edge( c ) then
				level.map[c] = ground.floor()
				level.light[c][LFPERMANENT] = false
			end
		end
		return true
	end,
}

register_item "lever_summon" {
	name = "lever", type = ITEMTYPE_LEVER, color = WHITE, weight = 0,
	good = "dangerous", desc = "calls monsters", color_id = false,
	OnCreate = charge,
	OnUseCheck = function ( self ) return self.charges > 0 end,
	OnUse = function ( self, being )
		ui.msg( "A shift whistle blows, and the shift turns up." )
		for _ = 1, math.random( 2, 5 ) do being:spawn( level:roll_being() ) end
		return spend_charge( self )
	end,
}

register_item "lever_repair" {
	name = "lever", type = ITEMTYPE_LEVER, color = WHITE, weight = 0,
	good = "beneficial", desc = "repairs armor", color_id = false,
	OnCreate = charge,
	OnUseCheck = function ( _, being )
		if is_damaged( being.eq.armor ) or is_damaged( being.eq.boots ) then return true end
		being:msg( "It is a repair bench, but you wear nothing that it could mend." )
		return false
	end,
	OnUse = function ( self, being )
		being:msg( "Small hammers rattle over your gear." )
		if is_damaged( being.eq.armor ) then being.eq.armor:fix( 25 ) end
		if is_damaged( being.eq.boots ) then being.eq.boots:fix( 25 ) end
		return spend_charge( self )
	end,
}

register_item "lever_medical" {
	name = "lever", type = ITEMTYPE_LEVER, color = WHITE, weight = 0,
	good = "beneficial", desc = "heals wounds", color_id = false,
	OnCreate = charge,
	OnUseCheck = function ( _, being )
		if being.hp < being.hpmax and not being.flags[BF_NOHEAL] then return true end
		being:msg( "It is an aid station, but it can do nothing for you." )
		return false
	end,
	OnUse = function ( self, being )
		health.medicate( being, health.small_dose( being ) )
		return spend_charge( self )
	end,
}

register_item "stubitem" {
	name = "dead rift", type = ITEMTYPE_TELE, color = RED, weight = 0,
	OnEnter = function () end,
}

register_item "teleport" {
	name = "rift", type = ITEMTYPE_TELE, color = LIGHTCYAN, weight = 0,
	flags = { IF_NODESTROY, IF_NUKERESIST },
	OnCreate = function ( self ) self:add_property( "target", false ) end,
	OnEnter = function ( self, being )
		self.target = self.target or generator.standard_empty_coord() or false
		local target = self.target
		if not target then return end
		being:msg( "You fall through the rift!", being:get_name( true, true ) .. " falls through a rift." )
		being.scount = being.scount - 1000
		if generator.is_empty( target, { EF_NOBLOCK, EF_NOBEINGS } ) then return being:relocate( target ) end
		local hurt = generator.is_empty( target, { EF_NOBLOCK } ) and level:get_being( target ) or being
		being:msg( "Something is in the way!" )
		being:phase()
		hurt:apply_damage( 15, TARGET_INTERNAL, DAMAGE_FIRE )
	end,
}
