-- The campaign: 25 floors in three chapters, and the draw of special levels.

local CHAPTERS = {
	{ first = 2,  last = 7,  offset = 0,  style = 1, name = "Workings" },
	{ first = 9,  last = 15, offset = 8,  style = 2, name = "Undercroft" },
	{ first = 17, last = 23, offset = 16, style = 3, name = "Foundry" },
}

local SCRIPTED = {
	{ depth = 1,  style = 1, script = "intro",          deathname = "the Pit Head" },
	{ depth = 8,  style = 4, script = "hellgate",       deathname = "the Wardens' Gate" },
	{ depth = 16, style = 4, script = "tower_of_babel", deathname = "the Winding House" },
	{ depth = 24, style = 4, script = "dis",            deathname = "the Belfry" },
	{ depth = 25, style = 4, script = "hell_fortress",  deathname = "the Pattern Shop" },
}

local function lay_floors()
	local episode = {}
	for depth = 1, SCRIPTED[#SCRIPTED].depth do episode[depth] = {} end
	for _, floor in ipairs( SCRIPTED ) do
		episode[floor.depth] = { script = floor.script, style = floor.style, deathname = floor.deathname }
	end
	for _, chapter in ipairs( CHAPTERS ) do
		for depth = chapter.first, chapter.last do
			episode[depth] = {
				style = chapter.style, name = chapter.name, number = depth - chapter.offset, danger = depth,
				deathname = "the " .. chapter.name,
			}
		end
	end
	return episode
end

-- Every registered level that has a `level` and agrees to appear, in random order.
local function candidates()
	local list = {}
	for nid = 1, levels.__counter do
		local proto = levels[nid]
		if proto and proto.level and ( not proto.canGenerate or proto.canGenerate() ) then table.insert( list, proto ) end
	end
	return table.shuffle( list )
end

local function random_floors( episode, from, to )
	local floors = {}
	for depth = math.max( math.ceil( from ), 1 ), math.min( to, #episode ) do
		if not episode[depth].script then floors[#floors + 1] = episode[depth] end
	end
	return floors
end

-- The floors still free for a level. One that asks only for scripted floors may have their neighbours.
local function vacancies( episode, range )
	local from, to = range, range
	if type( range ) == "table" then from, to = math.min( unpack( range ) ), math.max( unpack( range ) ) end
	local floors = random_floors( episode, from, to )
	if #floors == 0 then floors = random_floors( episode, from - 1, to + 1 ) end
	local free = {}
	for _, floor in ipairs( floors ) do
		if not floor.special then table.insert( free, floor ) end
	end
	return free
end

function DoomRL.OnCreateEpisode()
	local episode, placed = lay_floors(), 0
	player.episode = episode
	for _, proto in ipairs( candidates() ) do
		local floor = table.random_pick( vacancies( episode, proto.level ) )
		if floor then floor.special, placed = proto.id, placed + 1 end
	end
	statistics.bonus_levels_count = placed
end
