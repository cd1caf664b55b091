test( "tinderbox: the barrel takes the sentries", function ( t )
	t:start{ level = "tinderbox", god = true }
	local _, marks = level:get_vault( "tinderbox" )
	cells.barrel.OnDestroy( marks["0"][1] )
	t:eq( level:get_being( marks.s[1] ), nil )
end )
