-- The Ropewalk: a defence. Orrel tucks a strand every eight seconds, but not with an enemy at her elbow,
-- and the noise of it brings them from both ends of a very long room.
local site   = require "drl:base/site"
local story  = last_cage.story
local people = last_cage.people
local ways   = last_cage.ways

local MAP = [[
	##########################################################################
	#########################....?....######...?....##########################
	#.@..####################.........######........###################..B...#
	#....########################+############+########################......#
	##g###################...............................################b####
	#......m....x.......................xx..............m.......x............#
	#E..----------------------------..O....-------------------------------..E#
	#...........x.....m.............xx..........................x.....m......#
	######################...............................#####################
	#############################+############+###############################
	#########################....?....######...?....##########################
	##########################################################################
]]

local STRANDS, ELBOW = 6, 2

register_cell "last_cage_rope" { name = "winding rope", ascii = "-", color = BROWN, flags = { CF_NOCHANGE } }

local function wave()
	local crew = story.errands_run() == 0 and { "former", "former", "imp", "sergeant" } or { "sergeant", "imp", "demon", "captain" }
	site.ambush( "E", crew, core.bydiff{ 2, 3, 4, 5, 5 } )
end

local function is_pestered( orrel )
	for other in level:beings_in_range( orrel.position, ELBOW ) do
		if other.ai_group ~= "player" then return true end
	end
end

local function finish( orrel )
	story.rope, level.status = "carried", 2
	site.set( "g", "floor" )
	site.set( "b", "floor" )
	site.set( "-", "floor" )
	orrel:destroy()
	ui.set_hint( "The belt leads home." )
	ui.continue( "\"There. That would hold a bishop.\" She throws the coil over your head, starts the coal belt, and " ..
		"lies down on it with her hands folded. \"Don't dawdle.\"" )
	player:add_history( "They kept the Ropewalk while Orrel spliced." )
end

local function tuck( orrel )
	if not orrel.__ptr then return end -- a nuke spares nobody
	if is_pestered( orrel ) then
		ui.msg( "\"I can't work with that breathing on me!\"" )
	else
		level.data.strands = level.data.strands + 1
		if level.data.strands == STRANDS then return finish( orrel ) end
		ui.set_hint( "Strands: " .. level.data.strands .. " of " .. STRANDS )
		if level.data.strands % 2 == 0 then
			ui.msg( "Boots, at both ends of the walk." )
			wave()
		end
	end
	level:after( 80, function () tuck( orrel ) end )
end

local ABOUT = "The splicer. She has wax in her ears, and a spike as long as your arm."

people.register( "orrel", "Orrel", LIGHTMAGENTA, ABOUT, function ( self )
	if level.status == 1 then return ui.msg( "\"Not now.\"" ) end
	people.talk( self, "\"Did my brother send you? He would. I've six strands to tuck, and every time I pick up the mallet " ..
		"they come to see what it is. Keep them two yards off me and you'll have your rope.\"", {
		{ "Start now. I'm ready.", "She kicks a lever, and a grate drops over the way that you came. \"In case you weren't.\"",
			act = function ()
				level.status, self.ai_group = 1, "player"
				site.set( "g", "steel_grate" )
				ui.set_hint( "Strands: 0 of " .. STRANDS )
				wave()
				level:after( 80, function () tuck( self ) end )
			end },
		{ "Is there anything to fight with?", "\"Four store rooms, and I've not been through them. I had a sandwich with me.\"" },
	} )
end )

people.register( "orrel_home", "Orrel", LIGHTMAGENTA, ABOUT, function ()
	ui.continue( story.drowned == "chapel" and "\"I'd have done the same. Don't tell anyone, and don't come to tea.\"" or
		"\"He'll want to be last out, you know. He was the same with the bath.\"" )
end )

register_level "last_cage_ropewalk" {
	name = "The Ropewalk", persistent = true,
	entry   = "They reached the Ropewalk.",
	welcome = "A room a quarter of a mile long. Half way down it, somebody is swearing steadily.",

	Create = function ()
		level.data.strands = 0
		site.build( MAP, {
			x = "crate", ["-"] = "last_cage_rope", g = "floor", b = "steel_shutter", m = "floor", E = "floor", ["?"] = "floor",
			["@"] = ways.ropewalk_to_workings, B = ways.belt, O = { "floor", being = "last_cage_orrel" },
		} )
		level:set_arrival( "in", site.at( "@" ) )
		site.scatter( "?", { "dshotgun", "pshell", "lmed", "ammo" } )
		site.populate( "m", { "former", "imp" }, core.bydiff{ 2, 3, 4, 4, 4 } )
	end,
}
