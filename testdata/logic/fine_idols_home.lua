-- WANT fine: each idol must lie on its own plinth, and can be picked up again
local PLINTHS = { sun_idol = coord.new( 4, 2 ), moon_idol = coord.new( 8, 2 ) }

for id in pairs( PLINTHS ) do
	register_item( id, {
		name = ( id:gsub( "_", " " ) ), desc = "It belongs somewhere.", type = ITEMTYPE_PACK, weight = 0,
		OnUse = function () return false end,
	} )
end

register_level "fine_idols_home" {
	name = "Shrine",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 12, 6 ) )
		for _, c in pairs( PLINTHS ) do level.map[c] = "rock" end
		level:drop_item( "sun_idol", coord.new( 12, 6 ) )
		level:drop_item( "moon_idol", PLINTHS.sun_idol )
		level:player( 2, 6 )
	end,
	OnTick = function ()
		if level.status == 1 then return end
		for id, c in pairs( PLINTHS ) do
			local lying = level:get_item( c )
			if not lying or lying.id ~= id then return end
		end
		level.status = 1
		level.map[coord.new( 6, 4 )] = "stairs"
	end,
}
