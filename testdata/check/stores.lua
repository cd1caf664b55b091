-- What is put into tables and things in a branch that no game takes.
local WAVE, LOOT, WALLS, PLAN, NOTES = { "imp" }, {}, { "wall" }, { boss = "baron" }, {}
local KEY = { ["#"] = "wall" }

local function rarely()
	WAVE[#WAVE + 1] = "impp" -- error: unknown-being
	WAVE[1] = "demonn" -- error: unknown-being
	WAVE.title = "The first wave" -- not: unknown-being
	table.insert( LOOT, "smedd" ) -- error: unknown-item
	table.insert( LOOT, 1, "lmedd" ) -- error: unknown-item
	table.insert( WALLS, "walll" ) -- error: unknown-cell
	table.insert( NOTES, "Nothing summons this." ) -- not: unknown-being
	PLAN.boss = "barron" -- error: unknown-being
	KEY["#"] = "rwal" -- error: unknown-cell

	for _, id in ipairs( WAVE ) do level:summon( id ) end
	level:drop( table.remove( LOOT ) )
	generator.transmute( WALLS, "floor" )
	level:summon( PLAN.boss )
	generator.place_tile( KEY, "#", 20, 2 )

	local knife = item.new( "knife" )
	knife.desc = "A spare." -- warning: read-only
	knife.x = 4 -- warning: read-only
	knife[IF_CURSED] = true -- warning: read-only
end

register_level "stores" {
	name = "Stores",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
		generator.set_cell( coord.new( 8, 8 ), "stairs" )
		level:player( coord.new( 3, 3 ) ) -- not: no-start
		if level.status == 77 then rarely() end
		for flag in pairs( player.flags ) do player[flag] = true end -- warning: read-only
	end,
}
