-- The record of a level's rooms, and the draw of what goes into them.
local kit = require "drl:base/generator/kit"

generator.room_list, generator.room_meta = {}, {}

function generator.add_room( place, class )
	local room = area.clone( place )
	table.insert( generator.room_list, room )
	generator.room_meta[room] = { class = class or "closed", used = false, dims = room:dim(), size = room:size() }
end

function generator.get_room( min, max_x, max_y, max_area, class )
	local fitting = {}
	for _, room in ipairs( generator.room_list ) do
		local meta = generator.room_meta[room]
		local width, height = meta.dims:get()
		if not meta.used and ( class == "any" or meta.class == "any" or meta.class == class )
			and width >= min and height >= min and width <= max_x and height <= max_y and meta.size <= ( max_area or 10000 )
		then
			table.insert( fitting, room )
		end
	end
	return ( table.random_pick( fitting ) )
end

function generator.handle_rooms( count, no_monsters )
	local function weigh( kind ) return ( kind.no_monsters or not no_monsters ) and kind.weight end
	for _ = 1, math.min( count, 1000 ) do -- far more tries than a map has rooms
		local kind = kit.roll( rooms, weigh )
		local room = kind and generator.get_room( kind.min_size, kind.max_size_x, kind.max_size_y, kind.max_area, kind.class )
		if room and kind.setup( room ) then generator.room_meta[room].used = true end
	end
	generator.restore_walls( kit.style().wall, true )
end
