-- In the old style: waves, a question after each, and stairs only at the end.
local function place( kind, id )
	if id == "nothing" then return elseif kind == "item" then level:drop( id ) else level:summon( id ) end
end

register_level "old_arena"
{
	name  = "Old Arena",
	level = 2,

	canGenerate = function () return DIFFICULTY > 1 end, -- not: never-generated

	OnRegister = function ()
		register_item "old_cup" { name = "cup", type = ITEMTYPE_POWER, weight = 0, sprite = 0, OnPickup = function () end }
	end,

	Create = function () -- not: no-exit unfilled
		generator.fill( "rwall", area.FULL )
		local translation = {
			['.'] = "floor",
			['#'] = { "rwall", flags = { LFPERMANENT } },
			['='] = "lava",
			['$'] = { "floor", item = "old_cup" }, -- not: unknown-item unknown-field
			['h'] = { "floor", being = core.bydiff{ nil, "former", "sergeant" } },
			['O'] = { "floor", being = "imp" },
		}
		local map = [=[
##############
#......#=====#
#..h...+==$..#
#......#=====#
##############
]=]
		translation['+'] = "ldoor"
		generator.place_tile( translation, map, 2, 2 ) -- not: ragged-map unmapped-character sealed-item
		place( "item", "smed" )
		place( "being", "imp" )
		place( "being", "nothing" )
		level.data.wave = 10 / ( DIFFICULTY - 1 ) < 100 and 0 or nil
		level.data.wave = level.data.wave + 1 -- not: script-error
		level:player( 3, 3 ) -- not: start-in-wall start-on-hazard
	end,

	OnKillAll = function ()
		local level = level
		level.data.wave = level.data.wave + 1
		if level.data.wave < 12 then
			repeat until ui.msg_confirm( "Ready?" ) -- not: over-budget
			level:summon{ level:roll_being{ list = { "imp", demon = 3 } }, 3, area = area.new( 3, 3, 8, 5 ) } -- not: nothing-to-roll not-placed
		else
			generator.set_cell( coord.new( 4, 4 ), "stairs" ) -- not: exit-never-opens off-map
		end
	end,

	OnDie = function ( being )
		local item = being.eq.weapon
		if item and being.__ptr and not player.inv.smed then ui.msg( item.name ) end -- not: gone-object
		for _, area in ipairs{ { size = 1, tag = "x" } } do ui.msg( area.tag ) end -- not: syntax
		if rawget( _G, "announce" ) then announce() end
		if generator.extra then generator.extra() end
		if beings.guest then level:summon( "guest" ) end
		being.kill = being.kill
		player.HP = player.hp -- not: read-only
		if level.status == 9 then player:set_affect( "berserk", "10" ) end -- not: unknown-id bad-argument
	end,
}
