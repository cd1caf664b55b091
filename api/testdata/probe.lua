-- What the tests in this folder share: a log of hook calls, and things that do nothing by themselves.
core.declare( "probe", { log = {} } )

local function with( fields, defaults )
	table.merge( defaults, fields or {} )
	return defaults
end

-- A hook that logs its name, and returns `result`.
function probe.note( name, result )
	return function ()
		table.insert( probe.log, name )
		return result
	end
end

-- A hook that logs its name, and keeps its arguments in probe.args.
function probe.spy( name )
	return function ( ... )
		table.insert( probe.log, name )
		probe.args = { ... }
	end
end

-- The log since the last call.
function probe.take()
	local text = table.concat( probe.log, " " )
	probe.log = {}
	return text
end

-- Starts the sandbox with these hooks, and lets the first second pass.
function probe.start( t, hooks, options )
	table.merge( levels.sandbox, hooks or {} )
	t:start( with( options, { level = "sandbox" } ) )
	t:wait( 10 )
end

function probe.being( id, fields )
	return register_being( id, with( fields, {
		name = id, ascii = "d", color = WHITE, desc = "", ai_type = "", danger = 1, weight = 0, min_lev = 0, xp = 0, hp = 100,
	} ) )
end

function probe.item( id, itype, fields )
	return register_item( id, with( fields, { name = id, type = itype, weight = 0, desc = "" } ) )
end

function probe.lever( id, fields ) return probe.item( id, ITEMTYPE_LEVER, with( fields, { good = "neutral" } ) ) end

-- A gun that always hits for 5.
function probe.gun( id, fields )
	return probe.item( id, ITEMTYPE_RANGED, with( fields, {
		group = "probe", ammo_id = "ammo", ammomax = 30, damage = "5d1", damagetype = DAMAGE_BULLET, missile = "mgun", flags = { IF_AUTOHIT },
	} ) )
end

function probe.at( x, y ) return coord.new( x, y or 10 ) end

-- A harmless monster with 100 hp.
function probe.dummy( x, y )
	if not beings.dummy then probe.being( "dummy", { corpse = true } ) end
	return level:drop_being( "dummy", probe.at( x, y ) )
end

-- The speed count that a method of a being spends.
function probe.cost( b, method, ... )
	b.scount = 4000
	b[method]( b, ... )
	return 4000 - b.scount
end

function probe.list( ... )
	local list = {}
	for element in ... do table.insert( list, element ) end
	return list
end

function probe.said( t, part ) return table.concat( t:messages(), "\n" ):find( part, 1, true ) ~= nil end
