-- Depths that the campaign has, and has not, a floor for.
local function room()
	generator.fill( "wall" )
	generator.place_tile( { ["."] = "floor", [">"] = "stairs" }, "..>", 3, 3 )
	level:player( 3, 3 )
end

register_level "abyss" {
	name = "A", Create = room,
	level = { 30, 40 }, -- warning: never-generated
	OnEnter = function () print( level.id == "abyss" ) end,
}
register_level "last" { name = "B", Create = room, level = 25 } -- warning: never-generated
register_level "beside" { name = "C", Create = room, level = 24 } -- not: never-generated
register_level "called" { name = "D", Create = room, level = 30 } -- not: never-generated
register_level "caller" { name = "E", Create = room, OnKillAll = function () player:exit( "called" ) end }
