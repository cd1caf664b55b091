-- WANT unwinnable: the stairs come with the 31st kill, and there are 30 monsters
local BOUNTY = 31

register_level "bounty_one_short" {
	name = "Bounty",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 40, 12 ) )
		level:player( 2, 2 )
		level:summon( "former", 20 )
		level:summon( "demon", 10 )
		level.data.heads = 0
		level.flags[LF_NORESPAWN] = true
	end,
	OnKill = function ()
		level.data.heads = level.data.heads + 1
		if level.data.heads == BOUNTY then level.map[coord.new( 20, 7 )] = "stairs" end
	end,
}
