-- Perks whose ids or hooks are misspelt.
register_perk "bleeding" {
	OnTick10 = function ( self, seconds ) self:apply_damage( seconds ) end, -- not: parameter-order
	OnRemove = function ( silent ) return silent end, -- warning: parameter-order
	OnFire = function ( weapon, owner ) return weapon ~= owner end, -- not: parameter-order
	OnEquip = function ( self, wearer ) wearer:add_prek( self.id ) end, -- error: unknown-method
}

register_perk "countdown" { OnRemove = function () ui.msg( "Time is up." ) end }

register_level "ward" { name = "Ward",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
		generator.set_cell( coord.new( 8, 8 ), "stairs" )
		level:player( 3, 3 )
		level:add_perk( "countdown", 50 ) -- not: unknown-id
	end,
	OnNuked = function ()
		player:add_perk( "bleding", 30 ) -- error: unknown-id
		if level:is_perk( "countdwn" ) then return end -- error: unknown-id
		register_perk "late" {
			getMoveBonsu = function () return 5 end, -- error: unknown-hook
		}
		player:refresh_perk( "late", 5 ) -- not: unknown-id
	end,
}
