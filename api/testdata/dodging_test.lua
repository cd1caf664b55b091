-- The chance that a monster's shot goes to where the player was.
local at = probe.at

-- How many of 1000 shots, from five squares off with a missile that is dodged 25 times in 100, miss the player who has moved.
local function dodges( t, prepare )
	probe.start( t )
	probe.gun( "sure" )
	local gunman, count = probe.dummy( 15, 13 ), 0
	gunman.eq.weapon = "sure"
	gunman.eq.weapon.flags[IF_NOAMMO] = true
	player:relocate( at( 10, 13 ) )
	prepare()
	for _ = 1, 1000 do
		player.hp = 50
		gunman:fire( player, gunman.eq.weapon )
		if player.hp == 50 then count = count + 1 end
	end
	return count
end

for _, case in ipairs{
	{ "the missile's base and distance, plus 1", 26, function () end },
	{ "20 more when running", 46, function () player.running = true end },
	{ "the player's bonus and armor multiply", 26 + 60, function ()
		player.dodgebonus, player.eq.armor = 20, "uoarmor"
		player.eq.armor.dodgemod = 50
	end },
	{ "never over 96", 96, function () player.dodgebonus = 100 end },
} do
	test( "dodging: " .. case[1], function ( t )
		local count = dodges( t, case[3] )
		t:ok( math.abs( count - 10 * case[2] ) < 40, count )
	end )
end
