-- A single module in the style of 0.9.9.7: globals, patched prototypes, an AI of its own and an event queue.
core.declare( "tollgate", {} )
core.declare( "toll_queue", {} )

items.chainsaw.weight = 0
beings.former.OnCreate = core.create_seq_function( beings.former.OnCreate, function ( self ) self.res_fire = 20 end )

function being:toll_stagger( cost ) self.scount = self.scount - cost end
function generator.toll_gateway() return generator.random_empty_coord( { EF_NOBEINGS, EF_NOBLOCK, EF_NOSAFE }, area.new( 60, 3, 76, 18 ) ) end
function ai_tools.toll_near( self ) return self:distance_to( player ) == 1 end

register_ai "toll_ai"
{
	OnCreate = function ( self )
		self:add_property( "ai_state", "thinking" )
		self:add_property( "boredom", 0 )
	end,
	OnAttacked = function ( self ) self.boredom = 0 end,
	states = {
		thinking = function ( self )
			if ai_tools.toll_near( self ) then return "strike" end
			return self:in_sight( player ) and math.random( 3 ) == 1 and "shoot" or "walk"
		end,
		strike = ai_tools.melee_action,
		shoot = function ( self )
			if not self:fire( player, self.eq.weapon ) then self:toll_stagger( 500 ) end
			return "thinking"
		end,
		walk = function ( self )
			if not self:path_find( player, 40, 200 ) or self:path_next() ~= MOVEOK then self:toll_stagger( 500 ) end
			return "thinking"
		end,
	},
}

for rank, color in ipairs{ BROWN, YELLOW } do
	register_being( "toll_keeper" .. rank )
	{
		name = "tollkeeper", ascii = "k", color = color, sprite = SPRITE_IMP, coscolor = { 1, 1, 0, 1 }, desc = "It wants paying.",
		ai_type = "toll_ai", hp = 8 * rank, danger = rank, weight = 0, min_lev = 1, corpse = true, res_bullet = 10, flags = { BF_OPENDOORS },
		weapon = {
			damage = "1d4+" .. rank, damagetype = DAMAGE_PLASMA, radius = rank - 1,
			missile = { sound_id = "imp", ascii = "*", color = MULTIBLUE, sprite = SPRITE_SHOT, delay = 20, miss_base = 30, miss_dist = 4 },
		},
	}
end

local function wave( number )
	ui.msg( "@yWave " .. number .. "!" )
	ui.blink( YELLOW, 40 )
	level:flood_monsters{ danger = 2 + number, list = { toll_keeper1 = 3, toll_keeper2 = number, "former" }, area = area.new( 60, 3, 76, 18 ) }
	level:drop_being_ext( { "toll_keeper1", speed = 120 }, generator.toll_gateway() )
	level:explosion( coord.new( 70, 10 ), 2, 40, 0, 0, LIGHTBLUE, core.resolve_sound_id( "phasing" ), DAMAGE_FIRE, { EFNOKNOCK } )
	player.toll_wave = number
end

function tollgate.run()
	level.name = "Tollgate"
	generator.fill( "rwall" )
	generator.fill( "floor", area.FULL_SHRINKED )
	local pillar = generator.tile_new( "##.\n#..", { ["#"] = "gwall" } )
	for x = 12, 52, 10 do
		pillar:flip_random()
		generator.tile_place( coord.new( x, 4 + math.random( 10 ) ), pillar )
	end
	generator.set_permanence( area.FULL )
	level:area_drop( area.around( coord.new( 5, 10 ), 2 ), level:roll_item{ level = 5, type = ITEMTYPE_RANGED }, 1 )
	level:player( 4, 10 )
end

function tollgate.OnEnter()
	player:add_property( "toll_wave", 0 )
	table.insert( toll_queue, { time = 30, run = function () wave( 1 ) end } )
end

function tollgate.OnTick()
	if toll_queue[1] and toll_queue[1].time <= core.game_time() then table.remove( toll_queue, 1 ).run() end
end

function tollgate.OnKillAll()
	if player.toll_wave < 3 then
		table.insert( toll_queue, { time = core.game_time() + 50, run = function () wave( player.toll_wave + 1 ) end } )
	elseif ui.msg_confirm( "Raise the barrier?" ) then
		level.map[generator.standard_empty_coord()] = "stairs"
		player:set_award( "tollgate_module_award", core.iif( statistics.damage_taken == 0, 2, 1 ) )
	end
end

function tollgate.OnMortemPrint( reason )
	player:mortem_print( ( " %s %s after wave %d, with %d keepers down." ):format( player.name, reason, player.toll_wave, kills.get( "toll_keeper1" ) ) )
end
