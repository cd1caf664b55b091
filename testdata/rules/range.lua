-- The room and the props of the tests in this folder. Their expected values are worked out from DoomRL's rules, never read off
-- the engine; dice have one side wherever an exact number is asserted.
core.declare( "range", {} )

register_level "range" {
	name = "Range",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.FULL_SHRINKED )
		level:player( 10, 10 )
	end,
	OnFired = function ( _, _ ) range.volleys = range.volleys + 1 end,
}

register_being "dummy" {
	name = "dummy", ascii = "d", color = WHITE, desc = "", ai_type = "", danger = 1, weight = 0, min_lev = 0, xp = 0, hp = 1000,
	corpse = true,
}

register_missile "slug" { color = WHITE, delay = 0, miss_base = 10, miss_dist = 3, range = 40, maxrange = 40 }

local function prop( id, itype, fields )
	table.merge( fields, { name = id, type = itype, weight = 0, desc = "" } )
	register_item( id, fields )
end

local function gun( id, missile, flags )
	prop( id, ITEMTYPE_RANGED, {
		group = "range", ammo_id = "ammo", ammomax = 100, damage = "5d1", damagetype = DAMAGE_BULLET, missile = missile, flags = flags,
		OnHitBeing = function () range.hits = range.hits + 1 return true end,
	} )
end

gun( "gun", "slug", { IF_AUTOHIT } )
gun( "scattergun", { range = 40, maxrange = 10, spread = 2, reduce = 0.125 }, { IF_SHOTGUN } )
prop( "club", ITEMTYPE_MELEE, { group = "range", damage = "5d1", damagetype = DAMAGE_MELEE } )
prop( "vest", ITEMTYPE_ARMOR, { armor = 0 } )
prop( "clogs", ITEMTYPE_BOOTS, { armor = 0 } )

function range.at( x, y ) return coord.new( x, y or 10 ) end

-- Writes properties; the list part holds flags to set.
function range.set( thing, fields )
	for key, value in pairs( fields or {} ) do
		if type( key ) == "number" then thing.flags[value] = true else thing[key] = value end
	end
	return thing
end

function range.equip( b, slot, id, fields )
	b.eq[slot] = id
	return range.set( b.eq[slot], fields )
end

function range.arm( b, fields, id ) return range.equip( b, "weapon", id or "gun", fields ) end

-- Starts at the player's prompt, with 1000 health and nothing in hand.
function range.start( t, difficulty )
	range.volleys, range.hits = 0, 0
	t:start{ level = "range", difficulty = difficulty or 3 }
	t:move( 0, 0 )
	player.inv:clear()
	player.eq:clear()
	range.set( player, { hpmax = 1000, hp = 1000 } )
end

function range.dummy( x, y, fields ) return range.set( level:drop_being( "dummy", range.at( x, y ) ), fields ) end

-- The speed count that a method of a being spends.
function range.cost( b, method, ... )
	b.scount = 5000
	b[method]( b, ... )
	return 5000 - b.scount
end

-- The health that f takes from a being, which gets it back.
function range.harm( b, f )
	local before = b.hp
	f()
	local lost = before - b.hp
	b.hp = before
	return lost
end

-- Fails unless f is true that often, within three and a half standard deviations; 0 and 100 are exact.
function range.chance( t, percent, f, trials )
	trials = trials or 1000
	local count, p = 0, percent / 100
	for _ = 1, trials do
		if f() then count = count + 1 end
	end
	local slack = 3.5 * math.sqrt( trials * p * ( 1 - p ) )
	t:ok( math.abs( count - trials * p ) <= slack, count .. " of " .. trials .. " for " .. percent .. "%" )
end

-- The least and the greatest of f's numbers; it may give none.
function range.bounds( f, trials )
	local least, most = math.huge, -math.huge
	for _ = 1, trials or 200 do
		local n = f()
		if n then least, most = math.min( least, n ), math.max( most, n ) end
	end
	return { least, most }
end

-- Removes the monsters other than one, and counts them by id.
function range.sweep( kept )
	local counts = {}
	for b in level:beings() do
		if b ~= kept then
			counts[b.id] = ( counts[b.id] or 0 ) + 1
			b:destroy()
		end
	end
	return counts
end
