-- WANT unwinnable: a runtime of DRL 0.10 opens the gate at the third kill, and there are two monsters
register_level "later_runtime_counts_wrong" {
	name = "Tally",
	Create = function ()
		level:fill( "wall" )
		level:fill( "floor", area( 2, 2, 18, 4 ) )
		level:summon( "former", 2 )
		level:set_cell( 20, 2, "stairs" )
		generator.set_permanence( area.FULL )
		level:drop_being( player, coord( 2, 3 ) )
	end,
	runtime = {
		OnKill = function ( self )
			self.status = self.status + 1
			if self.status == 3 then self:set_cell( 19, 2, "floor" ) end
		end,
	},
}
