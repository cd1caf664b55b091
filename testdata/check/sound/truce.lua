-- An AI that would spend its time, if the level let it fire.
register_ai "gunner_ai" {
	OnCreate = function ( self ) self:add_property( "ai_state", "shoot" ) end,
	OnAttacked = function () end,
	states = {
		shoot = function ( self ) self:fire( player, self.eq.weapon ) end, -- not: timeless-state
	},
}

register_level "truce" {
	name = "Truce",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( { ["."] = "floor", [">"] = "stairs" }, "....>", 3, 3 )
		local gunner = level:drop_being( "imp", coord.new( 6, 3 ) )
		gunner.ai_type, gunner.ai_state = "gunner_ai", "shoot"
		level:player( 3, 3 )
	end,
	OnFire = function ( _, being ) return being:is_player() end,
}
