-- Friends, sides, and beings that talk. The player starts at (10,10).
local at = probe.at

local function start( t, fields, hooks )
	probe.being( "person", fields )
	probe.being( "brute", { ai_type = "demon_ai", hp = 30 } )
	probe.start( t, hooks )
	player.hpmax, player.hp, player.expfactor = 5000, 5000, 0
	return level:drop_being( "person", at( 11 ) )
end

local function friend( more )
	local fields = { ai_type = "idle_ai", flags = { BF_FRIENDLY } }
	table.merge( fields, more or {} )
	return fields
end

test( "a bump swaps places with a friend, at the cost of a step", function ( t )
	local person = start( t, friend() )
	t:move( 0, 0 )
	local before = core.game_time()
	t:ok( t:move( 1, 0 ) )
	t:eq( { player.x, person.x, person.hp }, { 11, 10, person.hpmax } )
	t:ok( core.game_time() > before )
	person.flags[BF_SESSILE] = true
	t:eq( t:move( -1, 0 ), false )
	t:saw( "does not make way" )
end )

test( "a bump calls OnAct, for free, unless OnCanAct refuses", function ( t )
	local talks, willing = 0, true
	local person = start( t, friend{
		OnCanAct = function () return willing end,
		OnAct = function ( self, who )
			t:eq( { self.id, who }, { "person", player } )
			talks = talks + 1
		end,
	} )
	t:move( 0, 0 )
	local before = core.game_time()
	t:move( 1, 0 )
	t:eq( { talks, player.x, core.game_time() }, { 1, 10, before } )
	willing = false
	t:move( 1, 0 )
	t:eq( { talks, player.x }, { 1, 11 } )
	person.flags[BF_FRIENDLY], player.tohit = false, 100
	for _ = 1, 3 do t:move( -1, 0 ) end
	t:saw( "You hit" )
end )

test( "either hook may destroy its being", function ( t )
	start( t, friend{ OnAct = function ( self ) self:destroy() end } )
	t:move( 1, 0 )
	beings.person.OnCanAct = function ( self ) self:destroy() return false end
	level:drop_being( "person", at( 11 ) )
	t:move( 1, 0 )
	t:eq( { player.x, level:get_being( at( 11 ) ) }, { 10 } )
end )

test( "walk_to passes an ally that talks, goes round another talker, and stops at one", function ( t )
	local talks = 0
	local person = start( t, friend{ OnAct = function () talks = talks + 1 end } )
	t:walk_to( at( 13 ) )
	t:eq( { talks, person.x }, { 0, 11 } )
	t:walk_to( person.position )
	t:eq( talks, 1 )
	generator.fill( "wall", area.new( 11, 2, 11, 19 ) )
	level.map[person.position] = "floor"
	t:fails( function () t:walk_to( at( 5 ) ) end, "stands in the way at (11,10)" )
	person.ai_group = "player"
	t:walk_to( at( 5 ) )
	t:eq( talks, 2 )
end )

for name, fields in pairs{ friend = friend(), ally = { ai_type = "idle_ai", ai_group = "player" }, extra = friend{ flags = { BF_NOKILL } } } do
	test( "a " .. name .. " is not counted, alive or dead", function ( t )
		local cleared = 0
		local person = start( t, fields, { OnKillAll = function () cleared = cleared + 1 end } )
		local brute = level:drop_being( "brute", at( 70 ) )
		t:eq( { level:get_enemies_left(), statistics.max_kills }, { 1, 1 } )
		brute:kill()
		t:eq( cleared, 1 )
		person:kill()
		t:eq( { cleared, statistics.kills, statistics.max_kills }, { 1, 1, 1 } )
	end )
end

test( "the counts follow a change of sides", function ( t )
	local person = start( t, { ai_type = "idle_ai" } )
	for _, step in ipairs{ { BF_FRIENDLY, true, 0 }, { BF_NOKILL, true, 0 }, { BF_FRIENDLY, false, 0 }, { BF_NOKILL, false, 1 } } do
		person.flags[step[1]] = step[2]
		t:eq( { level:get_enemies_left(), statistics.max_kills }, { step[3], step[3] } )
	end
	t:eq( { person.ai_group, player.ai_group }, { "demon", "player" } )
	person.ai_group = "player"
	t:eq( statistics.max_kills, 0 )
	t:fails( function () player.ai_group = "demon" end, "always" )
end )

test( "firing unaimed, and kill_all, pass a friend by", function ( t )
	local person = start( t, friend() )
	local brute = level:drop_being( "brute", at( 5 ) )
	brute.speed, player.tohit = 0, 100
	for _ = 1, 3 do t:fire() end
	t:ok( brute.hp < brute.hpmax )
	t:kill_all()
	t:eq( person.hp, person.hpmax )
end )

for nid = 1, 15 do
	local ai = ais[nid]
	local armed = { ai_type = ai.id, hp = 5000, weapon = "chaingun" }
	local function arm( b ) for _ = 1, 5 do b.inv:add( "ammo" ) end end

	test( "a friend with " .. ai.id .. " spares the player until the flag is cleared", function ( t )
		local person = start( t, friend( armed ) )
		arm( person )
		t:wait( 300 )
		t:eq( { player.hp, person:get_foe() }, { 5000 } )
		person.flags[BF_FRIENDLY] = false
		person:relocate( at( 11 ) )
		t:wait( 300 )
		t:ok( player.hp < 5000 )
	end )

	test( "an ally with " .. ai.id .. " fights a monster, which fights back", function ( t )
		local person = start( t, armed )
		person.ai_group = "player"
		arm( person )
		person:relocate( at( 60 ) )
		local brute = level:drop_being( "brute", at( 63 ) )
		brute.hpmax, brute.hp = 5000, 5000
		t:eq( { person:get_foe(), brute:get_foe() }, { brute, person } )
		t:wait( 200 )
		t:ok( brute.hp < 5000 and person.hp < 5000 )
		t:eq( level:get_enemies_left(), 1, "what it summons is on its side" )
	end )
end

test( "a third side fights both the others, and a bystander is left alone", function ( t )
	local person = start( t, friend() )
	person:relocate( at( 61 ) )
	local brute, rebel = level:drop_being( "brute", at( 60 ) ), level:drop_being( "brute", at( 65 ) )
	rebel.ai_group = "rebel"
	t:eq( { brute:get_foe(), rebel:get_foe() }, { rebel, person } )
	rebel:relocate( at( 12 ) )
	t:eq( { brute:get_foe(), rebel:get_foe() }, { player, player } )
end )

test( "idle_ai stands, even when hurt", function ( t )
	local person = start( t, { ai_type = "idle_ai" } )
	person:apply_damage( 1 )
	t:wait( 200 )
	t:eq( { person.position, player.hp }, { at( 11 ), 5000 } )
end )

test( "follow_ai is an ally that keeps up, and fights", function ( t )
	local person = start( t, { ai_type = "follow_ai", hp = 500, todam = 10 } )
	t:eq( person.ai_group, "player" )
	generator.fill( "wall", area.new( 30, 2, 30, 17 ) )
	t:walk_to( at( 50 ) )
	t:wait( 50 )
	t:ok( person:distance_to( player ) <= 2 )
	level:drop_being( "brute", at( 55 ) )
	t:wait( 300 )
	t:eq( level:get_enemies_left(), 0 )
end )

for _, gun in ipairs{ "chaingun", "shotgun", "bazooka" } do
	test( "a follower does not fire a " .. gun .. " through the player", function ( t )
		local person = start( t, { ai_type = "follow_ai", weapon = gun, tohit = 20 } )
		local brute = level:drop_being( "brute", at( 5 ) )
		brute.speed = 0
		t:wait( 200 )
		t:eq( { player.hp, brute.hp }, { 5000, 30 } )
		brute:relocate( at( 17 ) )
		person:relocate( at( 11 ) )
		t:wait( 200 )
		t:ok( not brute.__ptr or brute.hp < 30 )
	end )
end

test( "a script may have an idle_ai of its own, with the number that it always had", function ( t )
	local count = #ais
	register_ai "idle_ai" {
		OnCreate = function ( self ) self:add_property( "ai_state", "on" ) end, OnAttacked = function () end,
		states = { on = function ( self ) self.scount, self.hp = self.scount - 1000, 3 end },
	}
	t:eq( { ais.jc_ai.nid, ais.idle_ai.nid }, { 15, count + 1 } )
	local person = start( t, { ai_type = "idle_ai" } )
	t:wait( 100 )
	t:eq( person.hp, 3 )
end )
