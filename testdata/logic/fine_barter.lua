-- WANT fine: two traders, who cannot be hurt, turn a lamp into a rope and the rope into a way out
local function goods( id )
	register_item( id, { name = id, desc = "Goods.", type = ITEMTYPE_PACK, weight = 0, OnUse = function () return false end } )
end

local function trader( id, wants, pay )
	register_being( id, {
		name = id, desc = "It wants a " .. wants .. ".", ascii = "@", color = YELLOW, ai_type = "",
		danger = 0, weight = 0, min_lev = 0, flags = { BF_INV, BF_KNOCKIMMUNE },
		OnAction = function ( self )
			self.scount = self.scount - 1000
			local offered = self:distance_to( player ) == 1 and player.inv[wants]
			if offered and ui.msg_confirm( "Hand over the " .. wants .. "?" ) then
				offered:destroy()
				pay()
			end
		end,
	} )
end

goods( "lamp" )
goods( "rope" )
trader( "chandler", "lamp", function () player.inv:add( "rope" ) end )
trader( "banksman", "rope", function () level.map[coord.new( 8, 6 )] = "stairs" end )

register_level "fine_barter" {
	name = "Market",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 14, 6 ) )
		level:drop_being( "banksman", coord.new( 2, 2 ) )
		level:drop_being( "chandler", coord.new( 14, 2 ) )
		level:drop_item( "lamp", coord.new( 8, 2 ) )
		level:player( 8, 4 )
	end,
}
