-- Doors, stairs, barrels and crates. A cell's OnAct charges its own time.
local ground = require "drl:base/ground"

local function open_to( cell )
	return function ( c, being )
		being:msg( "You open the door." )
		level.map[c] = cell
		being.scount = being.scount - 500
	end
end

local function close_to( cell )
	return function ( c, being )
		if level:get_being( c ) or level:get_item( c ) then return being:msg( "Something is in the doorway." ) end
		being:msg( "You close the door." )
		level.map[c] = cell
		being.scount = being.scount - 500
	end
end

local function push( c, being )
	local pushed = level:push_cell( c, c + ( c - being.position ):sign(), not being:is_player() )
	if pushed and being.__ptr then being.scount = being.scount - 1000 end
end

-- A barrel that is pushed into a pool or fired by a lever still stands on its tile.
local function burst( radius, dice, damage_type, color, spill )
	return function ( c )
		if spill or cells[level.map[c]].flags[CF_PUSHABLE] then level.map[c] = spill or ground.floor() end
		if level:is_visible( c ) then ui.msg( "The barrel explodes!" ) end
		level:explosion( c, radius, 40, dice, dice, color, nil, damage_type, nil, {}, spill )
	end
end

local function spill_loot( common, rare )
	return function ( c )
		local roll = math.random( 100 )
		if roll <= 25 then level:drop_item( table.random_pick( roll <= 20 and common or rare ), c, true ) end
	end
end

local function side_passage()
	local special = levels[level.special_exit]
	return special and "stairs to " .. special.name or "stairs down"
end

register_cell "door" {
	name = "closed door", ascii = "+", color = BROWN,
	armor = 4, hp = 6,
	flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_FRAGILE, CF_OVERLAY, CF_STICKWALL, CF_OPENABLE, CF_RUNSTOP, CF_HIGHLIGHT },
	OnAct = open_to( "odoor" ),
}

register_cell "odoor" {
	name = "open door", ascii = "/", color = BROWN,
	flags = { CF_NOCHANGE, CF_NORUN, CF_OVERLAY, CF_STICKWALL, CF_CLOSABLE, CF_RUNSTOP, CF_NUKABLE, CF_HIGHLIGHT },
	OnAct = close_to( "door" ),
}

register_cell "doorb" {
	name = "closed iron door", ascii = "+", color = BROWN,
	armor = 4, hp = 6,
	flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_FRAGILE, CF_OVERLAY, CF_STICKWALL, CF_OPENABLE, CF_RUNSTOP, CF_HIGHLIGHT },
	OnAct = open_to( "odoorb" ),
}

register_cell "odoorb" {
	name = "open iron door", ascii = "/", color = BROWN,
	flags = { CF_NOCHANGE, CF_NORUN, CF_OVERLAY, CF_STICKWALL, CF_CLOSABLE, CF_RUNSTOP, CF_NUKABLE, CF_HIGHLIGHT },
	OnAct = close_to( "doorb" ),
}

register_cell "ldoor" {
	name = "locked door", ascii = "+", color = BROWN,
	armor = 6, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_FRAGILE, CF_OVERLAY, CF_STICKWALL, CF_RUNSTOP },
	OnAct = function ( _, being ) being:msg( "The door is locked." ) end,
}

register_cell "stairs" {
	name = "stairs down", ascii = ">", color = LIGHTGRAY, color_dark = LIGHTGRAY,
	flags = { CF_NOCHANGE, CF_NORUN, CF_OVERLAY, CF_CRITICAL, CF_HIGHLIGHT, CF_STAIRS },
	OnEnter = function ( _, being ) being:msg( "Stairs lead down from here." ) end,
	OnExit = function () player:exit() end,
}

register_cell "rstairs" {
	name = "red stairs", ascii = ">", color = LIGHTRED, color_dark = RED,
	flags = { CF_NOCHANGE, CF_NORUN, CF_OVERLAY, CF_CRITICAL, CF_HIGHLIGHT, CF_STAIRS },
	OnDescribe = side_passage,
	OnEnter = function ( _, being ) being:msg( "You stand on the " .. side_passage() .. "." ) end,
	OnExit = function ()
		if level.special_exit == "" then player:exit() else player:exit( level.special_exit ) end
	end,
}

register_cell "ystairs" {
	name = "blocked stairs", ascii = ">", color = YELLOW, color_dark = YELLOW,
	flags = { CF_NOCHANGE, CF_NORUN, CF_OVERLAY, CF_CRITICAL, CF_HIGHLIGHT, CF_STAIRS },
}

register_cell "nukecell" {
	name = "ticking charge", ascii = "0", color = RED, color_dark = RED,
	flags = { CF_NOCHANGE, CF_NORUN, CF_OVERLAY, CF_NUKABLE, CF_CRITICAL, CF_HIGHLIGHT },
}

register_cell "barrel" {
	name = "barrel of lamp oil", ascii = "0", color = BROWN,
	armor = 3, hp = 2, flags = { CF_BLOCKMOVE, CF_PUSHABLE, CF_FRAGILE, CF_OVERLAY, CF_HIGHLIGHT },
	OnAct = push, OnDestroy = burst( 4, 5, DAMAGE_FIRE, RED ),
}

register_cell "barrela" {
	name = "barrel of acid", ascii = "0", color = GREEN,
	armor = 4, hp = 2, flags = { CF_BLOCKMOVE, CF_PUSHABLE, CF_FRAGILE, CF_OVERLAY, CF_HIGHLIGHT },
	OnAct = push, OnDestroy = burst( 3, 6, DAMAGE_ACID, GREEN, "acid" ),
}

register_cell "barreln" {
	name = "barrel of hot slag", ascii = "0", color = LIGHTRED,
	armor = 5, hp = 2, flags = { CF_BLOCKMOVE, CF_PUSHABLE, CF_FRAGILE, CF_OVERLAY, CF_HIGHLIGHT },
	OnAct = push, OnDestroy = burst( 2, 7, DAMAGE_FIRE, RED, "lava" ),
}

register_cell "crate" {
	name = "steel crate", blname = "bloody crate", ascii = "#", color = BLUE, blcolor = RED,
	armor = 5, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL },
}

register_cell "ycrate" {
	name = "timber crate", blname = "bloody crate", ascii = "#", color = BROWN, blcolor = RED,
	armor = 5, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL },
}

register_cell "crate_ammo" {
	name = "ammunition crate", blname = "bloody ammunition crate", ascii = "#", color = LIGHTRED, blcolor = RED,
	armor = 5, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL, CF_FRAGILE },
	OnDestroy = spill_loot( { "ammo", "shell" }, { "pammo", "pshell" } ),
}

register_cell "crate_armor" {
	name = "supply crate", blname = "bloody supply crate", ascii = "#", color = YELLOW, blcolor = RED,
	armor = 5, set = CELLSET_WALLS, flags = { CF_BLOCKLOS, CF_BLOCKMOVE, CF_STICKWALL, CF_FRAGILE },
	OnDestroy = spill_loot( { "garmor", "sboots", "smed" }, { "barmor", "pboots", "lmed" } ),
}

-- Gates that only a script opens.

register_cell "steel_grate" {
	name = "steel grate", ascii = "\240", asciilow = "#", color = LIGHTCYAN, color_dark = CYAN,
	flags = { CF_BLOCKMOVE, CF_HIGHLIGHT },
}

register_cell "steel_shutter" {
	name = "steel shutter", ascii = "+", color = LIGHTCYAN, color_dark = CYAN,
	flags = { CF_BLOCKMOVE, CF_BLOCKLOS, CF_HIGHLIGHT },
}
