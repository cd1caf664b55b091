local kit = require "drl:testkit"

local function accept( t, id ) t:start{ level = "proving_ground", seed = 1, challenge = id } end

local function fires( t, id )
	player.eq.weapon = id
	t:fire( kit.near( 3 ) )
	return statistics.game_time > 0 and player.eq.weapon.ammo < player.eq.weapon.ammomax
end

test( "Firedamp gives a knife and forbids guns", function ( t )
	accept( t, "challenge_firedamp" )
	t:eq( player.eq.weapon.id, "knife" )
	t:eq( fires( t, "pistol" ), false )
end )

test( "Sidearm allows only pistols", function ( t )
	accept( t, "challenge_sidearm" )
	t:eq( fires( t, "shotgun" ), false )
	t:eq( fires( t, "ucpistol" ), true )
end )

test( "Lampless trades sight for experience", function ( t )
	accept( t, "challenge_lampless" )
	t:eq( player.vision, 6 )
	player:add_exp( 100 )
	t:eq( player.exp, 240 )
end )

test( "Scorched Earth levels the floor after six minutes", function ( t )
	accept( t, "challenge_short_fuse" )
	t:wait( 3500 )
	t:ok( player.hp > 0 )
	t:wait( 101 )
	t:eq( player.hp, 0 )
end )

test( "Empty Pockets holds six things", function ( t )
	accept( t, "challenge_pockets" )
	for _ = 1, 5 do player.inv:add( "smed" ) end
	t:eq( player.inv:size(), 6 )
	t:eq( player.movetime, 80 )
end )

test( "No Doctor heals by experience alone", function ( t )
	accept( t, "challenge_no_doctor" )
	player.hp = 10
	kit.use( t, "lmed" )
	t:eq( player.hp, 10 )
	player:level_up()
	t:eq( player.hp, 2 * player.hpmax )
end )
