-- Shortcuts shared by the stock tests. The game itself never loads this file.
local site = require "drl:base/site"

local kit = {}

register_level "proving_ground" {
	name = "Proving Ground",
	Create = function ()
		level.danger_level = 5
		generator.fill( "wall" )
		generator.fill( "floor", area.FULL_SHRINKED )
		level.map[coord.new( 70, 10 )] = "stairs"
		level:player( 10, 10 )
	end,
}

-- Starts in an empty hall, at 10,10, with the marine's kit.
function kit.hall( t, difficulty )
	t:start{ level = "proving_ground", seed = 1, difficulty = difficulty or DIFF_MEDIUM }
end

-- Starts on a level, with a player whom nothing hurts.
function kit.visit( t, id, difficulty, seed )
	t:start{ level = id, seed = seed or 1, difficulty = difficulty or DIFF_MEDIUM }
	player.flags[BF_INV] = true
end

-- Removes every monster, with no deaths and no hooks.
function kit.clear()
	for monster in level:beings() do monster:destroy() end
end

function kit.near( dx, dy ) return player.position + coord.new( dx, dy or 0 ) end

-- A monster beside the player that never acts and is hard to kill.
function kit.dummy( dx, dy, id )
	local dummy = level:drop_being( id or "demon", kit.near( dx, dy ) )
	dummy.speed, dummy.armor, dummy.hpmax, dummy.hp = 0, 0, 1000, 1000
	dummy.flags[BF_KNOCKIMMUNE] = true
	return dummy
end

function kit.find( id )
	for monster in level:beings() do
		if monster.id == id then return monster end
	end
end

function kit.on_floor( id )
	for found in level:items() do
		if found.id == id then return found end
	end
end

function kit.pull( t, c )
	player:relocate( c )
	t:use()
end

function kit.take( t, c )
	player:relocate( c )
	t:pickup()
end

-- Drops an item at the player's feet and picks it up.
function kit.get( t, id )
	local found = level:drop_item( id, player.position )
	t:pickup()
	return found
end

function kit.use( t, id ) t:use( kit.get( t, id ) ) end

function kit.leave( t, char )
	player:relocate( site.at( char or ">" ) )
	t:descend()
end

function kit.remembers( t, text )
	t:ok( table.concat( player.history, "\n" ):find( text, 1, true ), "the history has no line with: " .. text )
end

return kit
