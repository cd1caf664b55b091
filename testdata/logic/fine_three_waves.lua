-- WANT fine: three waves, with a pause before each
local waves = { { "former", 3 }, { "imp", 4 }, { "demon", 2 } }

local function next_wave()
	local wave = table.remove( waves, 1 )
	if wave then level:summon( wave[1], wave[2] ) else level.map[coord.new( 12, 5 )] = "stairs" end
end

register_level "fine_three_waves" {
	name = "Pit",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 24, 9 ) )
		level:player( 3, 5 )
	end,
	OnEnter = function () level:after( 30, next_wave ) end,
	OnKillAll = function () level:after( 50, next_wave ) end,
}
