-- Events that run on generator.OnTick. Each replaces whatever was there.
local kit = require "drl:base/generator/kit"

-- `action` may return the number of ticks until its next turn.
local function every( step, action )
	local left = tonumber( step ) or error( "an event's step must be a number of ticks, got " .. tostring( step ), 0 )
	generator.OnTick = function ()
		left = left - 1
		if left <= 0 then
			left = step
			left = action() or step
		end
	end
end

-- In DRL 0.10 the border floods too, and an event says whether the flood destroys.
local function flood_square( c, fluid, later_event )
	if not later_event and area.FULL:is_edge( c ) then
		level.map[c] = generator.fluid_to_perm[fluid] or generator.get_cell( c )
		return
	end
	local before = cells[generator.get_cell( c )]
	if before.flags[CF_CRITICAL] then return end
	level.map[c] = fluid
	if later_event and not later_event.destroy then return end
	if before.OnDestroy then before.OnDestroy( c ) end
	level:try_destroy_item( c )
end

local function flood_column( x, fluid, whole, later_event )
	if x < 1 or x > MAXX then return end
	local wet = whole
	for y = 1, MAXY do
		if wet then flood_square( coord.new( x, y ), fluid, later_event ) end
		if not whole and kit.one_in( 4 ) then wet = not wet end
	end
end

function generator.setup_flood_event( direction, step, fluid )
	fluid = cells[next( generator.cell_set{ fluid } )].id -- an unknown id fails now, on the caller's line
	local front, advance = 0, 1
	if direction == -1 then front, advance = 80, -1 end
	every( step, function ()
		front = front + advance
		flood_column( front, fluid, true )
		flood_column( front + advance, fluid, false )
	end )
end

function generator.events_flood_tick()
	local event = level.data.event
	event.timer = event.timer + 1
	if event.timer < event.step then return end
	event.timer, event.flood_min = 0, event.flood_min + event.direction
	local later_event = level.dialect ~= "old" and event
	flood_column( event.flood_min, event.cell, true, later_event )
	flood_column( event.flood_min + event.direction, event.cell, false, later_event )
end

-- For the levels of DRL 0.9.9.8a that borrow its tick. With no nid of its own, it is never drawn.
events.flood_lava_event = { id = "flood_lava_event", nid = 0, weight = 0, on_tick = generator.events_flood_tick }

local function choke( victim )
	if victim.hp > math.max( victim.hpmax / 4, 1 ) and not victim.flags[BF_INV] then victim.hp = victim.hp - 1 end
end

function generator.setup_deadly_air_event( step )
	every( step, function ()
		for monster in level:beings() do choke( monster ) end
		if not player:is_affect( "enviro" ) then choke( player ) end
	end )
end

local function square_in_sight()
	local squares, here = {}, player.position
	for c in area.FULL:clamped( area.around( here, 8 ) )() do
		if here:distance( c ) > 2 and generator.is_empty( c, kit.FREE ) and level:eye_contact( here, c ) then
			table.insert( squares, c )
		end
	end
	return table.random_pick( squares )
end

function generator.setup_targeted_event( step )
	every( step, function ()
		local far = {}
		for monster in level:beings() do
			if monster:distance_to( player ) > 9 then table.insert( far, monster ) end
		end
		local monster = table.random_pick( far )
		local c = monster and square_in_sight()
		if not c then return end
		monster:relocate( c )
		monster.scount = monster.scount - math.max( 1000 - 50 * DIFFICULTY, 500 )
		level:explosion( c, 1, 50, 0, 0, LIGHTBLUE )
	end )
end

-- Sets off a blast, and returns the ticks until the next.
local function blast( half, radius, dice, content )
	local c = generator.random_empty_coord{}
	level:explosion( c, resolverange( radius ), 50, dice, 6, LIGHTRED, nil, DAMAGE_FIRE, nil, { EFRANDOMCONTENT }, content )
	return half + math.random( 2 * half )
end

function generator.setup_explosion_event( step, radius, dice, content )
	every( step, function () return blast( math.ceil( step / 2 ), radius, dice, content ) end )
end

function generator.events_explosion_tick()
	local event = level.data.event
	event.enext = event.enext - 1
	if event.enext <= 0 then event.enext = blast( event.hstep, event.size, event.dice, event.content ) end
end
