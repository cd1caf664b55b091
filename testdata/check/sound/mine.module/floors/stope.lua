-- It needs what the first floor sets up, and ends with its boss.
register_level "mine_stope" {
	name = "Stope",
	Create = function ()
		level:dig( area.new( 2, 2, 12, 6 ) )
		level:summon( "baron" ).flags[BF_BOSS] = true
	end,
	OnEnter = function () core.shout( "oil: " .. player.lamp ) end, -- not: unknown-property
}
