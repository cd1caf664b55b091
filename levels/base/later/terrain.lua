-- Cells, styles and furniture.
local add = require "drl:base/later/add"
local ground = require "drl:base/ground"
local add_cell, add_item = add( cells, register_cell ), add( items, register_item )

add_cell "cwall" {
	inherit = "cwall1", name = "rock face", blname = "bloody rock", color = { DARKGRAY, BROWN, RED },
}
add_cell "cfloor" { inherit = "floorc" }
add_cell "wall_destroyed" { inherit = "floor", name = "rubble", color = DARKGRAY }
add_cell "mud" { inherit = "water", name = "mud", color = COLOR_MUD, move_cost = 1.65 }

local scald = ground.burn( 12, DAMAGE_PLASMA, "plasma", "The blood sears you!" )

add_cell "blood" {
	inherit = "water", name = "blood", color = COLOR_BLOOD, flags = { CF_LIQUID, CF_NOCHANGE, CF_NORUN, CF_HIGHLIGHT },
	OnEnter = function ( c, being )
		if being:is_player() then scald( c, being ) end
	end,
}

for index, style in ipairs{ { "wall", 6 }, { "rwall", 7 }, { "cwall", 0 }, { "cwall", 1 }, { "cwall", 2 } } do
	generator.styles[7 + index] = rawget( generator.styles, 7 + index ) or {
		floor = style[1] == "cwall" and "cfloor" or "floor", wall = style[1], door = "door", odoor = "odoor", style = style[2],
	}
end

local function push( self, c, being )
	level:push_feature( being, self, c, c + ( c - being.position ):sign(), not being:is_player() )
end

for _, id in ipairs{ "barrel", "barrela", "barreln", "tree" } do
	local cell = cells[id]
	add_item( id ) {
		name = cell.name, type = ITEMTYPE_FEATURE, ascii = cell.ascii, color = cell.color, weight = 0,
		hp = cell.hp, armor = cell.armor, flags = { IF_BLOCKMOVE, IF_BLOCKSHOT },
		OnAct = cell.OnAct and push,
		OnDestroy = cell.OnDestroy and function ( _, c ) cell.OnDestroy( c ) end,
	}
end

local function wielded_ammo( being )
	local weapon = being.eq.weapon
	local ammo = weapon and not weapon.flags[IF_NOAMMO] and items[weapon.ammoid]
	return ammo and ammo.id or nil
end

add_item "lever_ammo" {
	name = "lever", type = ITEMTYPE_LEVER, color = WHITE, weight = 0, good = "beneficial", desc = "dispenses ammunition",
	OnCreate = function ( self ) self:add_property( "charges", math.random( 2, 4 ) ) end,
	OnUseCheck = function ( _, being )
		if not wielded_ammo( being ) then being:msg( "It has nothing for what you are holding." ) end
		return wielded_ammo( being ) ~= nil
	end,
	OnUse = function ( self, being )
		being:msg( "Ammunition rattles out of a chute." )
		level:drop_item( wielded_ammo( being ), being.position, true )
		self.charges = self.charges - 1
		return self.charges <= 0
	end,
}
