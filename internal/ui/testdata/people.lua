register_being "dog" {
	name = "dog", ascii = "d", desc = "A dog.", ai_type = "idle_ai", ai_group = "player",
	color = BROWN, weight = 0, danger = 1, min_lev = 1,
	OnAct = function () ui.msg( "Woof." ) end,
}

register_being "clerk" {
	name = "clerk", ascii = "@", desc = "A clerk.", ai_type = "idle_ai", flags = { BF_FRIENDLY },
	color = BROWN, weight = 0, danger = 1, min_lev = 1,
	OnAct = function ()
		local chosen = ui.choice{
			title = "Counter", header = "State your business.", cancel = "nothing",
			entries = {
				{ name = "Wages", value = "wages", desc = "Owed since spring." }, { name = "A rise", enabled = false },
				{ name = "Leave", value = "leave" },
			},
		}
		if chosen == "wages" then
			ui.continue( ( "Signed %s %s." ):format( tostring( ui.confirm( "Sign for it?" ) ), tostring( ui.query( "Twice?" ) ) ) )
		end
		ui.msg( "You chose " .. chosen .. "." )
	end,
}

register_level "people" {
	name = "People",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( {
			["."] = "floor", ["#"] = "wall", [">"] = "stairs", d = { "floor", being = "dog" }, c = { "floor", being = "clerk" },
		}, [[
			.d........c...........>
			#########...###########
		]], 2, 2 )
		level:player( 2, 2 )
	end,
}
