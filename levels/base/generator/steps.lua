-- generator.run, and the steps that people a level and give it a way in and out.
local kit = require "drl:base/generator/kit"

local PASSABLE = { EF_NOBEINGS, EF_NOITEMS, EF_NOBLOCK, EF_NOSPAWN }

function generator.reset()
	local style = kit.style()
	ui.clear_feel()
	generator.room_list, generator.room_meta = {}, {}
	generator.OnEnter, generator.OnExit, generator.OnKill, generator.OnKillAll, generator.OnTick = nil, nil, nil, nil, nil
	generator.fill( style.floor )
	generator.fill_edges( style.wall )
end

function generator.being_weight()
	local danger = level.danger_level
	if DIFFICULTY == DIFF_EASY then return math.ceil( 2.2 * danger + 6 ) end
	if DIFFICULTY == DIFF_MEDIUM then return math.ceil( 0.6 * math.sqrt( 500 * danger ) ) end
	return math.ceil( core.bydiff{ 20, 20, 20, 32, 40 } * math.sqrt( danger ) )
end

function generator.item_amount() return math.ceil( 21 - math.max( 25 - level.danger_level, 0 ) / 3 ) end

function generator.standard_empty_coord() return generator.random_empty_coord( kit.FREE ) end

function generator.safe_empty_coord( place )
	place = place or area.FULL
	return generator.random_empty_coord( kit.FREE, place ) or generator.random_empty_coord( PASSABLE, place )
		or generator.random_empty_coord( kit.FREE ) or generator.random_empty_coord( PASSABLE )
end

local function place_stairs( cell )
	local c = generator.standard_empty_coord() or error( "the map has no free square for the stairs", 0 )
	level.map[c] = cell
	return c
end

function generator.generate_stairs() return place_stairs( "stairs" ) end

function generator.generate_special_stairs()
	if level.special_exit == "" then return end
	ui.msg_feel( "A draught comes from somewhere off the main way." )
	return place_stairs( "rstairs" )
end

function generator.place_player()
	local c = generator.safe_empty_coord() or error( "the map has no free square for the player", 0 )
	level:drop_being( player, c )
	return c
end

function generator.roll_event()
	local event = kit.roll( events, function ( candidate ) return kit.is_due( candidate ) and candidate.weight end )
	if not event then return end
	if event.on_tick or event.on_leave then level.data.event = { id = event.id } end
	event.setup()
	generator.OnTick, generator.OnExit = event.on_tick or generator.OnTick, event.on_leave or generator.OnExit
	if event.message then ui.msg_feel( event.message ) end
	if event.history then player:add_history( event.history ) end
end

-- `chance` is true or a percentage.
local function happens( chance ) return chance == true or math.random( 100 ) <= chance end

-- A step is left out, replaced by a function of the blueprint's own, or done with the blueprint's setting.
local function step( setting, stock )
	if type( setting ) == "function" then setting() elseif setting then stock( setting ) end
end

local function fluids( chance )
	if happens( chance ) then generator.generate_fluids() end
end

local function rivers( setting )
	if type( setting ) ~= "table" then setting = { setting } end
	if happens( setting[1] ) then generator.generate_rivers( setting[2] ~= false, setting[3] ~= false ) end
end

local function barrels() generator.generate_barrels() end

local function furnish( setting ) generator.handle_rooms( math.random( setting[1], setting[2] ), setting[3] ) end

local function spend( factor, budget, flood )
	if factor == nil or factor == true then factor = 1 end
	if type( factor ) == "function" then
		factor( budget )
	elseif factor and factor > 0.01 then
		flood( math.ceil( budget * factor ) )
	end
end

local function monsters( danger ) level:flood_monsters{ danger = danger } end

local function loot( amount ) level:flood_items{ amount = amount } end

function generator.run( blueprint )
	if type( blueprint ) ~= "table" or not blueprint.run then
		error( "generator.run: blueprint must be an entry of generators, such as generators.gen_tiled", 0 )
	end
	generator.reset()
	blueprint.run()
	step( blueprint.fluids, fluids )
	step( blueprint.rivers, rivers )
	step( blueprint.barrels, barrels )
	step( blueprint.rooms, furnish )
	spend( blueprint.monsters, generator.being_weight(), monsters )
	spend( blueprint.items, generator.item_amount(), loot )
	if blueprint.place_stairs ~= false then
		generator.generate_stairs()
		generator.generate_special_stairs()
	end
	if blueprint.place_player ~= false then generator.place_player() end
	if blueprint.events ~= false and math.random( 100 ) < math.min( math.floor( level.danger_level / 2 ), 20 ) then
		generator.roll_event()
	end
	if blueprint.post_run then blueprint.post_run() end
end
