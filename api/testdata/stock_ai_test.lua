-- The stock AIs in the bodies that a mod may give them.
local at = probe.at

local function start( t, ai, hooks )
	probe.being( "recruit", { ai_type = ai } )
	probe.start( t, hooks )
	player.hpmax, player.hp, player.expfactor = 60000, 60000, 0
	player.flags[BF_KNOCKIMMUNE] = true
	return level:drop_being( "recruit", at( 15 ) )
end

-- Runs one decision, and returns what it cost.
local function decide( b )
	b.scount = 5000
	ais[b.ai_type].states.thinking( b )
	return 5000 - b.scount
end

local GUNNERS = {
	"baron_ai", "former_ai", "melee_ranged_ai", "ranged_ai", "flee_ranged_ai", "sequential_ai", "archvile_ai", "teleboss_ai",
	"cyberdemon_ai", "mastermind_ai",
}

for _, ai in ipairs( GUNNERS ) do
	test( ai .. " reloads and fires a gun", function ( t )
		local recruit = start( t, ai, { OnFired = probe.note( "fired" ) } )
		recruit.eq.weapon, recruit.movetime = "shotgun", 255
		recruit.eq.weapon.ammo = 0
		recruit.inv:add( "shell" )
		t:wait( 300 )
		t:ok( probe.take():find( "fired" ) )
	end )

	test( ai .. " comes to blows when it has nothing to fire", function ( t )
		start( t, ai ).eq.weapon = "knife"
		t:wait( 300 )
		t:ok( player.hp < 60000 )
	end )
end

test( "archvile_ai winds up for a shot, and not for a reload", function ( t )
	local recruit, costs = start( t, "archvile_ai" ), {}
	recruit.eq.weapon, recruit.attackchance = "pistol", 90
	recruit.inv:add( "ammo", { ammo = 100 } )
	local function observe( rounds )
		recruit:relocate( at( 15 ) )
		recruit.eq.weapon.ammo = rounds
		return decide( recruit )
	end
	for _ = 1, 15 do costs[observe( 0 )] = true end
	t:eq( { costs[1200], costs[2500] }, { true, nil } )
	for _ = 1, 15 do costs[observe( 6 )] = true end
	t:ok( costs[2500] )
end )

test( "sequential_ai fires three to five volleys, then holds fire for three decisions", function ( t )
	local recruit, pattern = start( t, "sequential_ai", { OnFired = probe.note( "x" ) } ), ""
	recruit.eq.weapon = "pistol"
	recruit.eq.weapon.flags[IF_NOAMMO] = true
	for _ = 1, 200 do
		recruit:relocate( at( 15 ) )
		decide( recruit )
		pattern = pattern .. ( probe.take() == "x" and "x" or "." )
	end
	local bursts = {}
	for burst, pause in pattern:gmatch( "(x+)(%.+)%f[x]" ) do
		bursts[#burst] = true
		t:ok( #pause >= 3, pattern )
	end
	t:eq( bursts, { [3] = true, [4] = true, [5] = true } )
end )

test( "an unseen player is followed for eight decisions after a wound", function ( t )
	local recruit = start( t, "baron_ai" )
	recruit:relocate( at( 70 ) )
	recruit:apply_damage( 1 )
	for _ = 1, 8 do decide( recruit ) end
	t:eq( recruit.x, 62 )
	for _ = 1, 20 do decide( recruit ) end
	t:ok( recruit.x > 45 )
end )

test( "mastermind_ai staggers a step for each 20 health lost", function ( t )
	local recruit = start( t, "mastermind_ai", { OnFired = probe.note( "fired" ) } )
	recruit.eq.weapon = "chaingun"
	decide( recruit )
	recruit:apply_damage( 45 )
	probe.take()
	decide( recruit )
	decide( recruit )
	t:eq( probe.take(), "" )
	decide( recruit )
	t:eq( probe.take(), "fired" )
end )

test( "jc_ai answers a wound from out of sight with six barons, once", function ( t )
	local recruit = start( t, "jc_ai" )
	recruit:relocate( at( 70 ) )
	recruit:apply_damage( 1 )
	recruit:apply_damage( 1 )
	local monsters = probe.list( level:beings() )
	t:eq( { #monsters, monsters[2].id }, { 7, "baron" } )
end )

test( "a looter below half health uses its pack, at twice the cost", function ( t )
	local recruit = start( t, "baron_ai" )
	recruit.inv:add( "lmed" )
	recruit.hp = 49
	t:eq( { decide( recruit ), recruit.hp, recruit.inv:size() }, { 2000, 100, 0 } )
end )

test( "a hunter goes round lava, unless it has BF_CHARGE and the way round is long", function ( t )
	local recruit = start( t, "baron_ai" )
	generator.fill( "lava", area.new( 13, 3, 13, 19 ) )
	recruit.flags[BF_HUNTING] = true
	local function arrival()
		recruit:relocate( at( 15 ) )
		for steps = 1, 30 do
			decide( recruit )
			if recruit:distance_to( player ) == 1 then return steps end
		end
	end
	t:eq( arrival(), 15 )
	recruit.flags[BF_CHARGE] = true
	t:eq( arrival(), 4 )
end )

test( "spawnonly_ai spawns out of sight only for four decisions after a wound", function ( t )
	local recruit = start( t, "spawnonly_ai" )
	recruit:relocate( at( 70 ) )
	recruit.spawnchance = 1
	decide( recruit )
	recruit:apply_damage( 1 )
	for _ = 1, 9 do decide( recruit ) end
	t:eq( statistics.max_kills, 1 + 4 * 3 )
end )
