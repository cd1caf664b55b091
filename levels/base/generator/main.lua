-- Random levels. Every call goes through the `generator` table, so a script may replace or wrap any step.

require "drl:base/generator/styles"
require "drl:base/generator/steps"
require "drl:base/generator/terrain"
require "drl:base/generator/rooms"
require "drl:base/generator/timed"

require "drl:base/generator/furnishings"
require "drl:base/generator/events"

require "drl:base/generator/layouts/tiled"
require "drl:base/generator/layouts/maze"
require "drl:base/generator/layouts/caves"
require "drl:base/generator/layouts/arena"
require "drl:base/generator/layouts/warehouse"
require "drl:base/generator/layouts/halls"
require "drl:base/generator/layouts/city"
require "drl:base/generator/layouts/drifts"
require "drl:base/generator/layouts/keep"
require "drl:base/generator/layouts/lava"

local kit = require "drl:base/generator/kit"

-- Stairs that no digging can lead to, such as those behind a ring of rifts, move to where the player is.
local function make_reachable( stairs )
	for c in generator.each( stairs ) do
		if not generator.open_safe_way( player.position, c ) then
			level.map[c] = kit.style().floor
			level.map[generator.drop_coord( player.position, { EF_NOBLOCK, EF_NOSTAIRS, EF_NOHARM } ) or c] = stairs
		end
	end
end

local function player_is_placed()
	return area.FULL:contains( player.position ) and level:get_being( player.position ) == player
end

function DoomRL.OnGenerate()
	local blueprint = kit.roll( generators, function ( candidate )
		return kit.is_due( candidate ) and core.ranged_table( candidate.weight, level.danger_level )
	end )
	generator.run( blueprint or generators.gen_tiled )
	if not player_is_placed() then return end
	make_reachable( "stairs" )
	if level.special_exit ~= "" then make_reachable( "rstairs" ) end
end
