-- WANT fine: the hub's gate opens once a seal is broken in each wing, and a wing can be visited again
core.declare( "two_seals", {} )

local HUB, EAST, WEST = 1, 2, 3

for id, depth in pairs{ to_hub = HUB, to_east = EAST, to_west = WEST } do
	register_cell( id, { name = "archway", ascii = ">", OnExit = function () player:exit( depth ) end } )
end

register_cell "daylight" { name = "daylight", ascii = "<", OnExit = function () player:win() end }

register_item "seal" {
	name = "seal", type = ITEMTYPE_LEVER, weight = 0, good = "beneficial", desc = "holds the gate",
	OnUse = function ()
		player.broken[level.id] = true
		return true
	end,
}

local function draw( map )
	generator.fill( "wall" )
	generator.place_tile( {
		["."] = "floor", ["="] = "steel_grate", ["<"] = "daylight", H = "to_hub", E = "to_east", W = "to_west",
	}, map, 2, 2 )
	level:player( 3, 2 )
end

local function wing()
	draw( "H......." )
	if not player.broken[level.id] then level:drop_item( "seal", coord.new( 9, 2 ) ) end
end

register_level "hub" {
	name = "Crossing",
	Create = function ()
		draw( "W..E..=<" )
		if player.broken.east_wing and player.broken.west_wing then generator.transmute( "steel_grate", "floor" ) end
	end,
}
register_level "east_wing" { name = "East Wing", Create = wing }
register_level "west_wing" { name = "West Wing", Create = wing }

function two_seals.OnCreateEpisode()
	player:add_property( "broken", {} )
	player.episode = { { script = "hub" }, { script = "east_wing" }, { script = "west_wing" } }
end
