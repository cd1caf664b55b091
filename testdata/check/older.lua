-- Names of DoomRL 0.9.9.6: the first line stops the loading, and every other is found all the same.
Levels( "older", { -- error: old-name
	Create = function ()
		Generator.fill( "wall" ) -- error: old-name
		Level.summon( "imp" ) -- error: old-name
	end,
	OnKillAll = function () Level.result( 1 ) end, -- error: old-name
} )
