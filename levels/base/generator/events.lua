-- What may be wrong with a whole floor. The message is the player's warning, so it says what to do.
local kit = require "drl:base/generator/kit"

-- The flood starts on the side further from the stairs, so that running from it is running to them.
local function flood( fluid )
	return function ()
		local stairs = generator.find_coord( "stairs" )
		local direction = stairs and stairs.x < MAXX / 2 and -1 or 1
		generator.setup_flood_event( direction, core.bydiff{ 120, 100, 80, 70, 60 }, fluid )
		ui.msg_feel( "Something bursts in the " .. ( direction == 1 and "west." or "east." ) )
	end
end

register_event "event_acid_main" {
	weight = 2, min_dlevel = 8,
	message = "Acid is pouring in, and it eats walls. Keep ahead of it.",
	history = "On level @1 they raced a tide of acid.",
	setup = flood( "acid" ),
}

register_event "event_tapped_furnace" {
	weight = 3, min_dlevel = 17,
	message = "A furnace has been tapped into this floor. Keep ahead of the melt.",
	history = "On level @1 they raced the melt.",
	setup = flood( "lava" ),
}

register_event "event_blackdamp" {
	weight = 2, min_dlevel = 12, min_diff = DIFF_MEDIUM,
	message = "Your lamp burns low and your chest aches: blackdamp. Do not linger.",
	history = "Level @1 was full of blackdamp.",
	setup = function () generator.setup_deadly_air_event( 110 - 10 * DIFFICULTY ) end,
}

register_event "event_summons" {
	weight = 2, min_dlevel = 15, min_diff = DIFF_MEDIUM,
	message = "The Bell is sounding your name. Whatever hears it will be sent to you.",
	history = "On level @1 the Bell called them by name.",
	setup = function () generator.setup_targeted_event( 160 - 20 * DIFFICULTY ) end,
}

register_event "event_shotfiring" {
	weight = 2, min_dlevel = 10,
	message = "A siren wails three times. The old charges are going off by themselves.",
	history = "They crossed level @1 during the blasting.",
	setup = function ()
		generator.setup_explosion_event( 110 - 10 * DIFFICULTY, { 2, 3 }, math.min( 2 + math.floor( level.danger_level / 8 ), 6 ) )
	end,
}

register_event "event_frost" {
	weight = 3, min_dlevel = 4,
	message = "Your breath smokes. The walls here are ice, and will not stop much.",
	history = "Level @1 was frozen through.",
	setup = function ()
		generator.transmute( kit.style().wall, "iwall" )
		generator.set_permanence( area.FULL_SHRINKED, false, "iwall" )
		for fluid, cooled in pairs( generator.wall_to_ice ) do generator.transmute( fluid, cooled ) end
	end,
}

register_event "event_bedrock" {
	weight = 3, min_dlevel = 4,
	message = "These walls ring like anvils. Nothing you carry will break them.",
	history = "Level @1 was built to last.",
	setup = function () generator.set_permanence( area.FULL, true, kit.style().wall ) end,
}

register_event "event_muster" {
	weight = 3, min_dlevel = 6,
	message = "You trip a wire, and a gong booms. Find a corner: they are all coming.",
	history = "On level @1 they tripped the alarm.",
	setup = function ()
		for monster in level:beings() do monster.flags[BF_HUNTING] = true end
	end,
}

register_event "event_survey" {
	weight = 2, min_dlevel = 4,
	message = "A dead surveyor's notebook lists everything of use on this floor.",
	history = "On level @1 they found a surveyor's notes.",
	setup = function () level.flags[LF_ITEMSVISIBLE] = true end,
}
