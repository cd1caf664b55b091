local function talk( keeper )
	local answer = ui.choice{
		title = keeper.name, header = "\"I dropped my lamp down the well.\"",
		entries = {
			{ name = "Here it is.", value = "give", enabled = example.has_lamp },
			{ name = "What is down there?", value = "ask" },
		},
	}
	if answer == "give" then
		player:win()
	elseif answer == "ask" then
		ui.continue( "\"My lamp. Do listen.\"" )
	end
end

register_being "example_keeper" {
	name = "the keeper", ascii = "@", color = WHITE, desc = "She has been in the dark for some time.",
	ai_type = "idle_ai", danger = 0, weight = 0, min_lev = 200,
	flags = { BF_FRIENDLY, BF_INV, BF_UNIQUENAME }, -- without BF_INV she could be shot, and drl check would report the dead end
	OnAct = talk, -- walk into her
}

register_level "example_village" {
	name = "The Village", persistent = true,
	welcome = "Somebody is standing by the well.",

	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 30, 7, 48, 13 ) )
		level.map[coord.new( 44, 10 )] = "stairs"
		level:set_arrival( "well", coord.new( 44, 10 ) )
		level:drop_being( "example_keeper", coord.new( 40, 9 ) )
		level:drop_item( "shotgun", coord.new( 35, 12 ) )
		level:player( 33, 10 )
	end,

	OnEnter = function () -- on each visit; Create runs only on the first
		if level.visits > 1 then ui.msg( example.has_lamp and "The keeper shades her eyes." or "It is still dark." ) end
	end,
}
