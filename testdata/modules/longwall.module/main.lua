-- An episode module in the style of 0.9.9.7. Its files have CRLF line ends and bytes over 127,
-- and its require names differ from the disk's in case and slashes.
core.declare( "longwall", {} )
core.declare( "longwall_log", {} )

require "doomrl:constants"
require "longwall:data/gear"
require "longwall:Data\\levels\\FACE"

levels.longwall_face.OnRegister()

local generate_barrels = generator.generate_barrels
function generator.generate_barrels()
	table.insert( longwall_log, "barrels" )
	generate_barrels()
end

for _, hook in ipairs{ "OnLoad", "OnIntro", "OnLoaded", "OnMortem", "OnLevelUp", "OnEnter", "OnWinGame" } do
	longwall[hook] = function () table.insert( longwall_log, hook ) end
end

function longwall.OnCreateEpisode()
	player.episode = { { script = "intro", style = 1, deathname = "the surface" } }
	for depth = 2, 3 do player.episode[depth] = { style = depth, number = depth, name = "Galerie fermée", danger = 2 * depth } end
	player.episode[2].special = "longwall_face"
	player.episode[4] = { script = "longwall_seam", style = 2, danger = 6 }
	statistics.bonus_levels_count = 1
end

function longwall.OnGenerate()
	generator.reset()
	if player.depth == 2 then return generator.run( generators.gen_tiled ) end
	generator.maze_dungeon( generator.styles[level.style].floor, generator.styles[level.style].wall, 3, 60, 3, 9 )
	generator.drunkard_walks( 2, 30, "water", { "wall", "rwall" } )
	level:flood_monsters{ danger = generator.being_weight() / 2, no_groups = true, weights = { imp = 3 } }
	level:flood_items{ amount = generator.item_amount(), reqs = { type = { ITEMTYPE_AMMO, ITEMTYPE_ARMOR, ITEMTYPE_BOOTS } } }
	generator.generate_stairs()
	generator.place_player()
	generator.setup_deadly_air_event( 400 )
end

function longwall.OnMortemPrint( reason )
	player:mortem_print( reason == "defeated the Mastermind" and " The seam is clear." or " The seam keeps them." )
end
