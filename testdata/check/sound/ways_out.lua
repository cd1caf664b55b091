-- Levels whose way out is not plain to see.
local CLOSET, GATE = coord.new( 11, 5 ), coord.new( 10, 5 )

local function room( closet )
	generator.fill( "wall", area.FULL ) -- not: clipped-area argument-count colon-for-dot
	generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
	generator.set_permanence( area.FULL )
	generator.set_cell( CLOSET, closet or "wall" )
	level.player( level, 3, 3 ) -- not: dot-for-colon old-name
end

local function open_gate() level.map[GATE] = "floor" end

register_item "gate_lever" {
	name = "lever", type = ITEMTYPE_LEVER, weight = 0, color_id = false, good = "neutral", desc = "opens the gate",
	OnUse = function () open_gate() return true end,
}

register_cell "trapdoor" {
	name = "trapdoor", ascii = "^",
	OnEnter = function ( _, who ) if who:is_player() then player:exit() end end,
}

register_level "by_kills" { name = "A", OnKillAll = open_gate, Create = function ()
	room( "stairs" ) -- not: sealed-exit
	level:summon( "former", DIFFICULTY ) -- not: not-started
end }

register_level "by_lever" { name = "B", Create = function ()
	room( "stairs" )
	level:drop( "gate_lever" )
	level:drop_being( "imp", CLOSET ) -- not: sealed-monster
end }

register_level "by_waiting" { name = "C", Create = function () room() end,
	OnTick = function () if core.game_time() == 9000 then level.map[GATE] = "stairs" end end, -- not: slow-tick near-budget
}

register_level "by_standing" { name = "D", Create = function () room( "stairs" ) end,
	OnTick = function () if player.position == coord.new( 9, 2 ) then open_gate() end end,
}

register_level "by_teleporter" { name = "E", Create = function ()
	room( "stairs" )
	level:drop_item_ext( { "teleport", target = CLOSET }, coord.new( 5, 5 ) )
end }

register_level "by_trapdoor" { name = "F", Create = function ()
	room()
	level.map[generator.random_empty_coord( { EF_NOBLOCK }, area.new( 5, 5, 9, 9 ) )] = "trapdoor" -- not: ignored-argument
end }

register_level "by_nuke" { name = "G", Create = function () room() end,
	OnEnter = function () player:set_affect( "inv", 99 ) player:nuke( 600 ) end,
	OnNuked = function () level.map[GATE] = "stairs" end, -- not: unwinnable dead-end exit-never-opens
}

register_level "by_barrel" { name = "H", Create = function ()
	room( "stairs" ) -- not: obstructed-exit
	generator.set_cell( GATE, "barrel" )
	level.light[GATE][LFPERMANENT] = false
end }

register_level "island" { name = "I", Create = function ()
	generator.fill( "lava" ) -- not: border-hole
	generator.set_cell( CLOSET, "stairs" )
	level:player( CLOSET:get() )
end }

register_level "zoo" { name = "J", Create = function ()
	room( "floor" )
	generator.set_cell( coord.new( 8, 8 ), "stairs" )
	level:drop_being( "imp", CLOSET ) -- check: ignore sealed-monster
end }

register_item "fair_trap" {
	name = "lever", type = ITEMTYPE_LEVER, weight = 0, color_id = false, good = "dangerous", desc = "is marked DO NOT PULL",
	OnUse = function () level.map[coord.new( 8, 8 )] = "floor" end, -- check: ignore dead-end
}

register_level "with_a_trap" { name = "K", Create = function ()
	room()
	generator.set_cell( coord.new( 8, 8 ), "stairs" )
	level:drop( "fair_trap" )
end }
