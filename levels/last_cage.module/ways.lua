-- Every way between two levels is a cell of its own, named for where it leads.
local ways = {}
last_cage.ways = ways

local function way( key, ascii, name, depth, arrival )
	ways[key] = register_cell( "last_cage_" .. key, {
		name = name, ascii = ascii, color = YELLOW, color_dark = BROWN, flags = { CF_NOCHANGE, CF_CRITICAL, CF_STAIRS, CF_NORUN },
		OnExit = function () player:exit( depth, arrival ) end,
	} )
end

way( "to_road",             ">", "way to the Haulage Road",      2, "in" )
way( "road_to_landing",     "<", "way back to the Landing",      1, "road" )
way( "to_shop",             ">", "way to the Fitting Shop",      3, "in" )
way( "shop_to_road",        "<", "way back to the Haulage Road", 2, "far" )
way( "chute",               ">", "scrap chute to the Landing",   1, "heap" )
way( "to_workings",         ">", "way to the Old Workings",      4, "in" )
way( "workings_to_landing", "<", "way back to the Landing",      1, "workings" )
way( "to_ropewalk",         ">", "way to the Ropewalk",          5, "in" )
way( "ropewalk_to_workings", "<", "way back to the Old Workings", 4, "far" )
way( "belt",                ">", "coal belt to the Landing",     1, "heap" )
way( "to_sluice",           ">", "ladder to the Sluice",         6, "in" )
way( "sluice_to_landing",   "<", "ladder to the Landing",        1, "sluice" )
way( "to_incline",          ">", "way down the Incline",         7, "in" )
way( "incline_to_landing",  "<", "way back to the Landing",      1, "incline" )
way( "to_foot",             ">", "way on down the Incline",      8, "in" )
way( "foot_to_head",        "<", "way back up the Incline",      7, "far" )
way( "to_shaft",            ">", "drop to the Shaft Bottom",     9 )
