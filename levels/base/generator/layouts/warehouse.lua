-- Stores: a row of sheds, each stacked with crates in a way of its own.
local kit = require "drl:base/generator/kit"

local CRATES, SUPPLIES = { "crate", "ycrate" }, { "crate_ammo", "crate_armor" }

local function heaps( shed )
	generator.warehouse_fill( CRATES, shed, 3, 14 )
	generator.warehouse_fill( CRATES, shed, 2, 40, 8, SUPPLIES )
	generator.warehouse_fill( CRATES, shed, 1, 12, 20, SUPPLIES )
end

local function racks( shed )
	local a, b = shed:get()
	local crate, aisle = table.random_pick( CRATES ), math.random( a.x + 5, b.x - 6 )
	for y = a.y + 2, b.y - 2, 3 do
		generator.fill( crate, area.new( a.x + 2, y, aisle - 1, y ) )
		generator.fill( crate, area.new( aisle + 2, y, b.x - 2, y ) )
	end
	generator.scatter( shed, crate, kit.style().floor, 25 )
	generator.scatter( shed, crate, table.random_pick( SUPPLIES ), 15 )
end

local function pallets( shed )
	local a, b = shed:get()
	for x = a.x + 2, b.x - 4, 5 do
		for y = a.y + 2, b.y - 2, 4 do
			if not kit.one_in( 5 ) then generator.fill( table.random_pick( CRATES ), area.new( x, y, x + 2, y + 1 ) ) end
		end
	end
	generator.scatter( shed, CRATES, table.random_pick( SUPPLIES ), 15 )
end

register_generator "gen_warehouse" {
	weight = { 9, [{ 1, 7 }] = 12 }, min_dlevel = 2,
	barrels = true, fluids = 20,
	run = function ()
		local style, stackings, left = kit.style(), table.shuffle{ heaps, heaps, racks, pallets }, 1
		local sheds = math.random( 3, 4 )
		for i = 1, sheds do
			local right = i == sheds and MAXX or math.floor( MAXX * i / sheds ) + math.random( -2, 2 )
			stackings[i]( area.new( left + 1, 2, right - 1, MAXY - 1 ) )
			if i < sheds then
				generator.fill( style.wall, area.new( right, 1, right, MAXY ) )
				for _, y in ipairs{ math.random( 3, 7 ), math.random( 13, 17 ) } do
					generator.fill( style.door, area.new( right, y, right, y + 1 ) )
				end
			end
			left = right
		end
	end,
}
