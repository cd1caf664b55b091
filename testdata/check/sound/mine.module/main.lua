-- A module that makes names of its own in every way there is.
core.declare( "mine", {} )
require "mine:tools"
for _, name in ipairs{ "adit", "stope" } do require( "mine:floors/" .. name ) end -- not: unknown-file

function mine.OnCreateEpisode() -- not: no-floor
	player.episode = {
		{ script = "mine_adit", style = 1 }, { style = 1, danger = 2, name = "Shaft", number = 1 }, { script = "mine_stope", style = 2 },
	}
end

function mine.OnGenerate()
	DoomRL.OnGenerate()
	generator.sprinkle( "mine_ore_2", player.lamp ) -- not: unknown-cell
end

function mine.OnDie( who ) if who:is_miner() then player.lamp = player.lamp + ORE_VALUE end end -- not: unknown-method
function mine.OnMortemPrint() player:mortem_print( "The lamp went out." ) end -- not: not-now
function mine.OnceOnly() end
function mine.OnLoaded() mine.OnceOnly() end -- not: unknown-hook
