local kit = require "drl:testkit"

local function carried( being, id )
	local rounds = 0
	for stack in being.inv:items() do
		if stack.id == id then rounds = rounds + stack.ammo end
	end
	return rounds
end

test( "a statue stalks the player on any level, once out of sight", function ( t )
	kit.hall( t )
	local statue = level:drop_being( "sculpture_hall_statue", kit.near( 12 ) )
	t:wait( 100 )
	t:eq( statue:distance_to( player ), player.vision )
end )

for _, proto in ipairs( beings ) do
	if ais[proto.ai_type] and proto.id ~= "sculpture_hall_statue" then
		test( proto.id .. " hurts the player, and can be killed", function ( t )
			kit.hall( t )
			player.hpmax, player.hp, player.todam, player.tohit = 60000, 60000, 127, 20
			player.flags[BF_KNOCKIMMUNE] = true
			local monster = level:drop_being( proto.id, kit.near( 4 ) )
			for _ = 1, 40 do
				if player.hp == 60000 then t:wait( 30 ) end
			end
			t:ok( player.hp < 60000, "it never hurt the player" )
			for _ = 1, 50 do
				if monster.__ptr then player:attack( monster ) end
			end
			t:eq( monster.__ptr, false )
			t:ok( kills.get( proto.id ) >= 1 )
		end )
	end
end

test( "monsters carry their kit", function ( t )
	kit.hall( t )
	for id, want in pairs{
		former   = { "pistol", "ammo", 24 },         sergeant   = { "shotgun", "shell", 30 },
		captain  = { "chaingun", "ammo", 100 },      commando   = { "plasma", "cell", 20 },
		arachno  = { "nat_arachno", "cell", 20 },    narachno   = { "nat_narachno", "cell", 20 },
		revenant = { "nat_revenant", "rocket", 3 },  mancubus   = { "nat_mancubus", "rocket", 3 },
		jc       = { "bazooka", "rocket", 30 },      cyberdemon = { "bazooka", "rocket", 40 },
		eformer  = { "ucpistol", "ammo", 72 },
	} do
		local monster = being.new( id )
		t:eq( monster.eq.weapon.id, want[1] )
		t:eq( carried( monster, want[2] ), want[3] )
	end
end )

test( "elites wear armor, and have rounds for a weapon that they never drop", function ( t )
	kit.hall( t )
	local rounds = {
		ucpistol = 72, upshotgun = 60, udshotgun = 60, uashotgun = 60, uminigun = 200, ulaser = 50,
		utristar = 60, umbazooka = 20, unapalm = 12,
	}
	for id, armor in pairs{ eformer = "garmor", esergeant = "garmor", ecaptain = "barmor", ecommando = "barmor" } do
		for _ = 1, 10 do
			local elite = being.new( id )
			local weapon = elite.eq.weapon
			t:eq( elite.eq.armor.id, armor )
			t:ok( weapon.flags[IF_NODROP] )
			t:eq( carried( elite, items[weapon.ammoid].id ), rounds[weapon.id] )
		end
	end
end )

test( "the great ones gain health with the square of the difficulty", function ( t )
	kit.hall( t, DIFF_HARD )
	for id, factor in pairs{
		bruiser = 3, shambler = 5, lava_elemental = 5, agony = 5, angel = 10, cyberdemon = 10, mastermind = 10, jc = 10,
	} do
		local monster = being.new( id )
		t:eq( monster.hpmax, beings[id].hp + factor * 9 )
		t:eq( monster.hp, monster.hpmax )
	end
end )

test( "hives break open, unless they are blown to bits", function ( t )
	kit.hall( t )
	level:drop_being( "pain", kit.near( 9 ) ):kill( true )
	t:eq( statistics.max_kills, 1 )
	level:drop_being( "pain", kit.near( 9 ) ):kill()
	t:eq( statistics.max_kills, 2 + 3 )
	level:drop_being( "agony", kit.near( 20 ) ):kill()
	t:eq( statistics.max_kills, 6 + 8 )
	t:ok( kit.find( "pain" ).flags[BF_NOEXP] )
end )

for _, id in ipairs{ "shambler", "lava_elemental", "apostle" } do
	test( id .. " heals a point with each action", function ( t )
		kit.hall( t )
		local monster = level:drop_being( id, kit.near( 9 ) )
		monster.hp = 10
		beings[id].OnAction( monster )
		t:eq( monster.hp, 11 )
	end )
end

test( "the Penitent forbids charges, and his death earns a medal", function ( t )
	kit.hall( t )
	local penitent = level:drop_being( "apostle", kit.near( 30 ) )
	penitent.speed = 0
	t:answer( true )
	kit.use( t, "nuke" )
	t:eq( player.nuketime, 0 )
	penitent:kill()
	t:ok( player:has_medal( "dragonslayer2" ) )
end )

test( "the player's first find of a unique is recorded once", function ( t )
	kit.hall( t )
	kit.get( t, "ubutcher" )
	kit.get( t, "ubutcher" )
	t:eq( statistics.uniques_found, 1 )
	t:ok( player:has_found_item( "ubutcher" ) )
	kit.remembers( t, "found the Overtime" )
end )
