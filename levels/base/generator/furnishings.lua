-- What may be found in a room. `setup` gets the room's area, walls included, and returns true if it used it.
local kit = require "drl:base/generator/kit"

local LEVERS = {
	{ "lever_flood_water", to = 12 }, { "lever_flood_acid", from = 6 }, { "lever_flood_lava", from = 12 },
	{ "lever_kill" }, { "lever_explode" }, { "lever_walls" }, { "lever_summon", from = 3 },
	{ "lever_repair" }, { "lever_medical" },
}

local STORES = {
	{ "ammo", to = 12 }, { "shell", to = 20 }, { "rocket", from = 8 }, { "cell", from = 12 },
}

local function free_square( room ) return generator.random_empty_coord( kit.FREE, room:shrinked() ) end

-- Gives the item; nothing if there is no square, or no such item in the game.
local function drop_at( c, id ) return c and items[id] and level:drop_item( id, c, true ) end

local function drop_in( room, id ) return id and drop_at( free_square( room ), id ) end

local function is_bare( place ) return generator.scan( place, kit.style().floor ) end

-- An item from a few floors further down.
local function prize( types ) return level:roll_item{ level = level.danger_level + 3, type = types, special_mod = 2 } end

register_room "room_lever" {
	weight = 30,
	setup = function ( room )
		local lever = drop_in( room, kit.pick_item( LEVERS ) )
		if not lever then return false end
		if not lever:has_property( "target_area" ) then return true end
		local proto = items[lever.id]
		if math.random( 100 ) <= ( proto.fullchance or 0 ) then
			kit.feel( proto.warning )
		else
			lever.target_area = area.FULL_SHRINKED:clamped( room )
		end
		return true
	end,
}

register_room "room_rift" {
	weight = 6, min_size = 5,
	setup = function ( room )
		-- Clear of the walls, so that it never stops a doorway.
		local c = free_square( room:shrinked() )
		return c and is_bare( area.around( c ) ) and drop_at( c, "teleport" ) ~= nil
	end,
}

register_room "room_ammo_store" {
	weight = 6, max_area = 140, class = "closed",
	setup = function ( room )
		local ammo, inside = kit.pick_item( STORES ), room:shrinked()
		for c in inside:corners() do
			if is_bare( area.new( c, c ) ) and generator.around( c, kit.style().wall ) == 5 then level.map[c] = "crate_ammo" end
		end
		for _ = 1, math.random( 2, 4 ) do drop_in( room, ammo ) end
		return true
	end,
}

register_room "room_basin" {
	weight = 10, min_size = 7,
	setup = function ( room )
		local floor, pool = kit.style().floor, room:shrinked( 2 )
		local dim = pool:dim()
		if dim.x > 16 then pool = kit.middle( pool, 14 + dim.x % 2, dim.y ) end
		generator.transmute( floor, kit.fluid(), pool )
		if dim.x >= 5 and dim.y >= 5 then
			local island = kit.centre( pool )
			for c in pool:corners() do level.map[c] = floor end
			generator.fill( "bridge", area.new( pool.a.x, island.y, island.x, island.y ) )
			drop_at( island, "shglobe" )
		end
		return true
	end,
}

register_room "room_crates" {
	weight = 12, min_size = 7,
	setup = function ( room )
		local inside = room:shrinked()
		generator.warehouse_fill( { "crate", "ycrate" }, inside, 2, inside:size() / 8, 15, { "crate_ammo", "crate_armor" } )
		generator.warehouse_fill( "ycrate", inside, 1, inside:size() / 12, 25, { "crate_ammo", "crate_armor" } )
		return true
	end,
}

register_room "room_pillars" {
	weight = 12, min_size = 7,
	setup = function ( room )
		local dim, style = room:dim(), kit.style()
		local columns, rows = math.floor( ( dim.x - 5 ) / 4 ), math.floor( ( dim.y - 5 ) / 2 )
		local a, b = kit.middle( room, 4 * columns + 1, 2 * math.min( rows, 3 ) + 1 ):get()
		for x = a.x, b.x, 4 do
			for _, y in ipairs{ a.y, b.y } do generator.transmute( style.floor, style.wall, area.new( x, y, x, y ) ) end
		end
		return true
	end,
}

register_room "room_infirmary" {
	weight = 3, max_area = 100, class = "closed",
	setup = function ( room )
		generator.scatter_blood( room:shrinked(), kit.style().floor, 6 )
		drop_in( room, "smed" )
		return drop_in( room, "lever_medical" ) ~= nil
	end,
}

register_room "room_last_stand" {
	weight = 6, max_area = 200,
	setup = function ( room )
		generator.scatter_blood( room, nil, room:size() / 3 )
		generator.scatter( room:shrinked(), kit.style().floor, "corpse", math.random( 3, 6 ) )
		drop_in( room, level:roll_item{ type = { ITEMTYPE_RANGED, ITEMTYPE_ARMOR } } )
		return true
	end,
}

-- Something worth having in a ring of barrels: a blast that opens the ring may destroy it.
register_room "room_powder_ring" {
	weight = 4, min_size = 7,
	setup = function ( room )
		local centre = kit.centre( room )
		if not is_bare( area.around( centre, 2 ) ) then return false end
		for c in centre:cross_coords() do level.map[c] = "barrel" end
		drop_at( centre, prize{ ITEMTYPE_PACK, ITEMTYPE_AMMOPACK } )
		return true
	end,
}

register_room "room_den" {
	weight = 5, min_size = 5, max_area = 160, class = "closed", no_monsters = false,
	setup = function ( room )
		local inside = room:shrinked()
		generator.scatter_blood( inside, nil, inside:size() / 4 )
		level:flood_monster{ id = level:roll_being(), danger = generator.being_weight() / 6, amount = 5, area = inside }
		drop_in( room, prize{ ITEMTYPE_POWER } )
		level.light[inside][LFNOSPAWN] = true
		return true
	end,
}

-- Guards and prizes behind a door of their own; nothing else, the player least of all, starts in there.
register_room "room_vault" {
	weight = 8, min_size = 9, no_monsters = false,
	setup = function ( room )
		local dim = room:dim()
		local vault = kit.middle( room, math.min( dim.x - 4, 9 ), math.min( dim.y - 4, 7 ) )
		if not is_bare( vault:expanded() ) then return false end
		local inside = vault:shrinked()
		kit.building( vault, 1 )
		generator.transmute( kit.style().wall, "gwall", vault )
		level:flood_monster{
			id = level:roll_being{ level = level.danger_level + 2 }, danger = generator.being_weight() / 4, amount = 6, area = inside,
		}
		for _ = 1, math.random( 2, 3 ) do
			local id = prize{ ITEMTYPE_RANGED, ITEMTYPE_ARMOR, ITEMTYPE_BOOTS, ITEMTYPE_PACK }
			if id then level:area_drop( inside, id, 1, true ) end
		end
		level.light[vault][LFNOSPAWN] = true
		kit.feel( "Something is scratching at the inside of a copper strongroom." )
		return true
	end,
}
