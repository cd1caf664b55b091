-- What registers without an error, and will not work as meant.
register_ai "sentry_ai" {
	OnCreate = function ( self ) self:add_property( "ai_state", "watch" ) end,
	OnAttacked = function ( self )
		if level.status == 77 then self.in_sight( player ) end -- error: dot-for-colon
	end,
	states = {
		watch = function ( self ) -- warning: timeless-state
			if level.status == 77 then return "flee" end -- warning: unknown-state
			if core.game_time() > 60 or self.hp == 0 then return "rest" end -- not: unknown-state
		end,
		rest = function ( self ) self.scount = self.scount - 1000 end, -- not: timeless-state
	},
}

register_ai "eager_ai" {
	OnCreate = function ( self ) self:add_property( "ai_state", "wait" ) end,
	OnAttacked = function () end,
	states = { wait = function ( self ) self.scount = self.scount + 1000 end }, -- warning: timeless-state
}

register_being "eager" { name = "eager", ascii = "e", color = RED, desc = "", danger = 1, weight = 0, min_lev = 0, ai_type = "eager_ai" }

register_being "sentry" {
	name = "sentry", ascii = "s", color = RED, desc = "", danger = 1, weight = 0, min_lev = 0, ai_type = "sentry_ai",
	flags = { IF_UNIQUE }, -- warning: wrong-flag
	OnDie = function ( overkill ) print( overkill ) end, -- warning: parameter-order
	OnAttacked = function ( _, being, weapon ) print( being, weapon ) end, -- not: parameter-order
}

local KEY = {
	["."] = { "floor", monster = "imp" }, -- warning: unknown-field
	[">"] = "stairs", ["s"] = { "floor", being = "sentry" },
}

register_level "definitions" {
	name = "Definitions",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( KEY, "...s>", 3, 3 )
		level:drop_being( "eager", coord.new( 5, 3 ) )
		level:player( 3, 3 )
		level.flags[LFBLOOD] = false -- warning: wrong-flag
		level.flags[LF_RESPAWN] = false -- not: wrong-flag
	end,
	OnKill = function ( who )
		if who == "sentry" then player:add_medal( "nonesuch" ) end -- warning: never-equal -- warning: unknown-id
		if who.id == "imp" and who ~= player then -- not: never-equal
			for _, b in ipairs( level:beings() ) do b:kill() end -- error: bad-argument
		end
	end,
}
