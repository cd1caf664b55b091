-- What the shipped vaults are made of. An `act` gets the marks of the vault that it is in.
local ground = require "drl:base/ground"

local kit = {}

local function sealed( fields )
	fields[1], fields.flags = ground.floor, { LFNOSPAWN }
	return fields
end

local COMMON = {
	["#"] = function () return generator.styles[level.style].wall end,
	["."] = ground.floor, ["+"] = "door", ["~"] = "acid", ["%"] = "lava", ["0"] = "barrel", ["^"] = "vault_plate",
	["&"] = "vault_statue", [","] = sealed{}, X = { "gwall", flags = { LFPERMANENT } }, G = "steel_grate", S = "steel_shutter",
}

local plates = {}

-- Completes a vault's fields for generated floors. `OnPlate( marks, c )` runs when the player treads on a "^".
function kit.drawn( fields )
	local legend = {}
	for char in fields.map:gmatch( "%S" ) do legend[char] = ( fields.legend or {} )[char] or COMMON[char] end
	plates[fields.map], fields.OnPlate = fields.OnPlate, nil
	fields.legend, fields.tags = legend, { "floor" }
	return fields
end

local function pick( ... ) return select( "#", ... ) == 1 and ... or { ... } end

-- Legend entries. Nothing lands on these squares by chance, so they may be in a sealed room.
function kit.loot( ... ) return sealed{ item = pick( ... ) } end
function kit.guard( ... ) return sealed{ being = pick( ... ) } end
function kit.spot() return sealed{} end

-- A legend entry for a lever, which says `label` to whoever stands at it. It is gone after use, unless `act` gives false.
function kit.lever( name, label, act )
	return kit.loot( register_item( "vault_" .. name:gsub( " ", "_" ), {
		name = name, type = ITEMTYPE_LEVER, color = YELLOW, color_id = false, weight = 0, good = "neutral", desc = "see its label",
		flags = { IF_NODESTROY },
		OnEnter = function ( _, being ) being:msg( label ) end,
		OnUse = function ( self ) return act( select( 2, level:get_vault( self.position ) ), self ) ~= false end,
	} ) )
end

function kit.set( squares, cell )
	for _, c in ipairs( squares ) do level.map[c] = cell or ground.floor() end
end

-- Removes what lies on the squares, such as the other lever of a pair.
function kit.clear( squares )
	for _, c in ipairs( squares ) do
		local it = level:get_item( c )
		if it then it:destroy() end
	end
end

-- Opens the squares, and has a monster come out of each.
function kit.release( squares, id )
	kit.set( squares )
	for _, c in ipairs( squares ) do
		local monster = level:drop_being( id, c )
		if monster then monster.flags[BF_HUNTING] = true end
	end
end

function kit.alarm()
	for monster in level:beings() do monster.flags[BF_HUNTING] = true end
end

function kit.refuse( why )
	ui.msg( why )
	return false
end

-- Takes a price in health, but never the last of it.
function kit.bleed( amount )
	if player.hp <= amount then return kit.refuse( "You have not that much left in you." ) end
	player.hp = player.hp - amount
	return true
end

-- Takes rounds from the pack, if it holds that many.
function kit.spend( id, amount )
	local stacks, total = {}, 0
	for it in player.inv:items() do
		if it.id == id then stacks[#stacks + 1], total = it, total + it.ammo end
	end
	if total < amount then return kit.refuse( "You have only " .. total .. "." ) end
	for _, it in ipairs( stacks ) do
		local taken = math.min( it.ammo, amount )
		it.ammo, amount = it.ammo - taken, amount - taken
		if it.ammo == 0 then it:destroy() end
	end
	return true
end

function kit.give( ... )
	for _, id in ipairs{ ... } do level:drop_item( id, player.position ) end
end

function kit.is_occupied( squares )
	for _, c in ipairs( squares ) do
		if level:get_being( c ) then return true end
	end
	return false
end

register_cell "vault_plate" {
	name = "pressure plate", ascii = "^", color = LIGHTRED, flags = { CF_NOCHANGE, CF_HAZARD, CF_NORUN, CF_HIGHLIGHT },
	OnEnter = function ( c, being )
		local _, marks, id = level:get_vault( c )
		if being:is_player() and id then plates[vaults[id].map]( marks, c ) end
	end,
}

register_cell "vault_statue" { name = "still figure", ascii = "8", color = DARKGRAY, flags = { CF_BLOCKMOVE, CF_NOCHANGE } }
register_cell "vault_tray" { name = "iron tray", ascii = "_", color = WHITE, flags = { CF_NOCHANGE, CF_HIGHLIGHT } }

return kit
