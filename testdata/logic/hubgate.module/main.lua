-- WANT fine: a door appears on the second visit
core.declare( "hubgate", {} )
local done = false
register_cell "back" { name = "ladder", ascii = ">", OnExit = function () done = true player:exit( 1 ) end }
register_cell "last" { name = "stair", ascii = ">", OnExit = function () player:exit( 3 ) end }
local function room()
	generator.fill( "wall" ) generator.fill( "floor", area.new( 2, 2, 9, 8 ) ) generator.set_permanence( area.FULL )
	level:player( 3, 3 )
end
register_level "one" { name = "1", Create = function ()
	room()
	level.map[coord.new( 5, 7 )], level.map[coord.new( 11, 5 )], level.map[coord.new( 12, 5 )] = "stairs", "last", "floor"
	level:drop_item( "lmed", coord.new( 12, 5 ) )
	if done then level.map[coord.new( 10, 5 )] = "door" end -- opens on the second visit
end }
register_level "two" { name = "2", Create = function () room() level.map[coord.new( 5, 7 )] = "back" end }
register_level "three" { name = "3", Create = function () room() level:summon( "imp" ).flags[BF_BOSS] = true end }
function hubgate.OnCreateEpisode() player.episode = { { script = "one" }, { script = "two" }, { script = "three" } } end
