for name, value in pairs{ ORE_VALUE = 2, ORE_KINDS = 3 } do core.declare( name, value ) end
for i = 1, ORE_KINDS do -- not: unknown-global
	register_cell( "mine_ore_" .. i )( { name = "ore", ascii = "*", set = CELLSET_FLOORS } ) -- not: duplicate-id over-limit
end

core.declare( "make_miner" )
function make_miner( id, hp )
	register_being( id ){ -- not: missing-field bad-field
		name = "miner", ascii = "m", color = BROWN, desc = "Dusty.", ai_type = "mine_ai", corpse = true,
		danger = 1, weight = 0, min_lev = 1, hp = hp,
	}
end

register_ai "mine_ai" {
	OnCreate = function ( self ) self:add_property( "ai_state", "dig" ) end,
	OnAttacked = function () end,
	states = { dig = function ( self ) self.scount = self.scount - 1000 return "dig" end }, -- not: unknown-state
}

function generator.sprinkle( cell, count ) generator.scatter( area.FULL_SHRINKED, "floor", cell, count ) end
function being:is_miner() return self.name == "miner" end
table.merge( core, { shout = function ( text ) ui.msg( text:upper() ) end } )

function level:dig( room )
	generator.fill( "wall" )
	generator.fill( "floor", room )
	generator.set_permanence( area.FULL )
	self:player( room.a.x, room.a.y )
end
