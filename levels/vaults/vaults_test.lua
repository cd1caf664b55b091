local count = require( "drl:base/site" ).census

local m -- the marks of the vault under test

local function put( char ) player:relocate( m[char][1] ) end
local function cell( char ) return level.map[m[char][1]] end
local function item_at( char ) return level:get_item( m[char][1] ) end
local function being_at( char ) return level:get_being( m[char][1] ) end
local function is_open( char ) return not cells[cell( char )].flags[CF_BLOCKMOVE] end

local function pull( t, char )
	put( char or "a" )
	t:use()
end

local function tread( t )
	put( "^" )
	while cell( "^" ) == "vault_plate" do t:wait( 1 ) end
end

local function lies_near( id )
	for it in level:items() do
		if it.id == id and coord.distance( it.position, player.position ) <= 3 then return true end
	end
	return false
end

local function hunts() return level:drop_being( "imp", generator.find_coord( "stairs" ) ) end

-- The floor's own monsters and event are taken away, so that only the vault acts.
local tested = {}
local function case( id, title, body )
	tested[id] = true
	test( id .. ": " .. title, function ( t )
		t:start{ level = id, seed = 1 }
		local where, others
		where, m = level:get_vault( id )
		others, generator.OnTick = {}, nil
		for monster in level:beings() do
			if not where:contains( monster.position ) then table.insert( others, monster ) end
		end
		for _, monster in ipairs( others ) do monster:destroy() end
		body( t )
	end )
end

case( "tinderbox", "the barrel takes the sentries, and their stores", function ( t )
	cells.barrel.OnDestroy( m["0"][1] )
	t:eq( { count( "former" ), item_at( "$" ) == nil }, { 0, true } )
end )

case( "pay_window", "one handle opens one locker", function ( t )
	pull( t )
	t:eq( { is_open( "A" ), is_open( "B" ), item_at( "b" ) == nil }, { true, false, true } )
end )

case( "wash_house", "the prize costs a wade", function ( t )
	put( "." )
	for _ = 1, 2 do t:move( ( m["$"][1] - player.position ):sign():get() ) end
	t:ok( t:pickup() and player.hp < player.hpmax )
end )

case( "short_fuse", "the barrels go up five seconds after the plate", function ( t )
	tread( t )
	player:relocate( generator.find_coord( "stairs" ) )
	t:wait( 45 )
	t:eq( cell( "0" ), "barrel" )
	t:wait( 10 )
	t:ok( cell( "0" ) ~= "barrel" )
end )

case( "kennel", "the bolt opens it", function ( t )
	pull( t )
	t:eq( { is_open( "G" ), count( "demon" ) }, { true, 2 } )
end )

case( "blood_bank", "it takes 25 health, but not the last", function ( t )
	player.hp = 25
	pull( t )
	t:eq( { player.hp, lies_near( "lmed" ) }, { 25, false } )
	player.hp = 26
	pull( t )
	t:eq( { player.hp, lies_near( "lmed" ) }, { 1, true } )
end )

local function race( t )
	put( "a" )
	t:use()
	for _ = 1, 9 do t:move( ( m["$"][1] - player.position ):sign():get() ) end
	return player.position == m["$"][1]
end

case( "time_lock", "a walk is too slow", function ( t ) t:eq( race( t ), false ) end )

case( "time_lock", "a run gets there, and is not shut in", function ( t )
	t:run()
	t:ok( race( t ) )
	t:wait( 100 )
	t:ok( is_open( "S" ) )
end )

case( "survey_office", "the plans raise the alarm", function ( t )
	local imp = hunts()
	pull( t )
	t:ok( imp.flags[BF_HUNTING] and lies_near( "pmap" ) )
end )

case( "ice_house", "a pistol gets through the ice", function ( t )
	t:ok( item_at( "$" ) and being_at( "m" ) and cells[cell( "i" )].flags[CF_FRAGILE] and cells[cell( "i" )].armor < 8 )
end )

case( "scrap_press", "it pays for a gun, and not for a pistol", function ( t )
	level:drop_item( "pistol", m._[1] )
	pull( t )
	t:eq( item_at( "_" ).id, "pistol" )
	item_at( "_" ):destroy()
	level:drop_item( "shotgun", m._[1] )
	pull( t )
	t:ok( item_at( "_" ).id:find( "^mod_" ) )
end )

case( "winze", "the rope leaves the floor, for 15 health", function ( t )
	pull( t )
	t:eq( { t:outcome(), player.hpmax - player.hp }, { "left", 15 } )
end )

case( "three_lockers", "blood lies before the crawler's door, which stays shut", function ( t )
	t:wait( 200 )
	t:eq( being_at( "c" ).id, "demon" )
	local pool = generator.find_coord( "bloodpool", area.around( m.c[1], 2 ) )
	t:ok( pool.x == m.c[1].x or pool.y == m.c[1].y )
end )

case( "rotten_planks", "the way back is acid", function ( t )
	tread( t )
	t:eq( { cell( "=" ), cell( "^" ) }, { "acid", "bridge" } )
end )

case( "canteen", "a drink dulls pain for three minutes", function ( t )
	pull( t )
	t:eq( player:get_total_resistance( "bullet", TARGET_TORSO ), 25 )
	t:wait( 1800 )
	t:eq( player:is_perk( "vault_merry" ), false )
end )

case( "pallbearers", "the armor wakes the bearers", function ( t )
	pull( t )
	t:eq( { count( "knight" ), lies_near( "rarmor" ) }, { 2, true } )
end )

case( "cold_font", "it trades health for aim", function ( t )
	local most = player.hpmax
	pull( t )
	t:eq( { most - player.hpmax, player:get_perk_time( "vault_steady" ) }, { 5, -1 } )
end )

case( "niches", "the plate brings four guards, once", function ( t )
	tread( t )
	t:eq( { count( "captain" ), cell( "^" ) == "vault_plate" }, { 4, false } )
end )

case( "oubliette", "the acid kills them, and spoils the loot", function ( t )
	pull( t, "b" )
	t:eq( { level:get_enemies_left(), item_at( "$" ) == nil, is_open( "G" ) }, { 0, true, false } )
end )

case( "tinker", "80 bullets mend the armor", function ( t )
	player.inv:clear()
	player.eq.armor = "barmor"
	player.eq.armor.durability = 10
	player.inv:add( "ammo", { ammo = 50 } )
	pull( t )
	t:eq( player.eq.armor.durability, 10 )
	player.inv:add( "ammo", { ammo = 50 } )
	pull( t )
	t:eq( { player.eq.armor.durability, player.inv.ammo.ammo }, { 100, 20 } )
end )

case( "treasury", "one rift leads in, and the other out", function ( t )
	t:kill_all()
	put( "i" )
	t:wait( 11 )
	t:eq( player.position, m.t[1] )
	put( "o" )
	t:wait( 11 )
	t:ok( not level.light[player.position][LFNOSPAWN] )
end )

case( "dart_gallery", "each plate has one dart", function ( t )
	t:kill_all()
	put( "^" )
	t:wait( 50 )
	t:eq( player.hpmax - player.hp, 9 )
end )

case( "bell_rope", "it maddens the player, and calls the floor", function ( t )
	local imp = hunts()
	pull( t )
	t:ok( imp.flags[BF_HUNTING] and player:is_affect( "berserk" ) )
end )

case( "light_sleeper", "it wakes after six seconds", function ( t )
	tread( t )
	t:wait( 55 )
	t:eq( count( "baron" ), 0 )
	t:wait( 10 )
	t:eq( count( "baron" ), 1 )
end )

case( "poor_box", "it bites until it pays", function ( t )
	local tries = 0
	player.hpmax, player.hp = 1000, 1000
	repeat
		pull( t )
		tries = tries + 1
	until not item_at( "a" ) or item_at( "a" ).itype ~= ITEMTYPE_LEVER
	t:eq( player.hp, 1000 - 10 * tries )
end )

case( "turnkey", "the guard is freed, and his kit stays shut", function ( t )
	pull( t )
	t:eq( { count( "vault_guard" ), level:get_enemies_left(), is_open( "B" ), item_at( "b" ) == nil }, { 1, 0, false, true } )
end )

case( "rising_sump", "the acid takes what is left after eight seconds", function ( t )
	tread( t )
	t:wait( 75 )
	t:ok( item_at( "c" ) )
	t:wait( 10 )
	t:eq( { cell( "c" ), item_at( "c" ) == nil }, { "acid", true } )
end )

case( "lead_coat", "its wearer is harder to hurt", function ( t )
	player.eq.armor = item_at( "$" )
	t:eq( player:get_total_resistance( "melee", TARGET_TORSO ), 20 )
end )

case( "crucible", "no dry way leads to the prize", function ( t )
	for c in area.around( m["$"][1], 1 ):coords() do
		t:ok( c == m["$"][1] or level.map[c] == "lava" or cells[level.map[c]].flags[CF_BLOCKMOVE] )
	end
end )

case( "quench_tank", "the valve makes a dry way, and four enemies", function ( t )
	pull( t )
	t:eq( { cell( "%" ), count( "knight" ) }, { "rock", 4 } )
end )

case( "drop_hammer", "its shadow comes a second before it", function ( t )
	put( "h" )
	t:wait( 55 )
	t:eq( { cell( "h" ), player.hp }, { "vault_shadow", player.hpmax } )
	t:wait( 10 )
	t:eq( player.hpmax - player.hp, 25 )
end )

case( "tempering_pit", "it tempers the weapon in hand", function ( t )
	pull( t )
	t:ok( player.eq.weapon:is_perk( "vault_tempered" ) )
end )

case( "moulds", "each blow frees one casting", function ( t )
	for _, id in ipairs{ "revenant", "mancubus", "arch" } do
		player.hp = 1000
		t:eq( count( id ), 0 )
		pull( t )
		t:eq( count( id ), 1 )
	end
	t:eq( item_at( "a" ), nil )
end )

case( "slag_heap", "a barrel can be pushed out of the ring", function ( t )
	t:solve( function () return not item_at( "$" ) and player.position == m["$"][1] end )
	t:eq( player.position, m["$"][1] )
end )

case( "dead_mans_handle", "the safe starts the clock", function ( t )
	pull( t )
	t:ok( is_open( "G" ) and player.nuketime > 1100 )
end )

case( "smelter", "it turns shells into cells", function ( t )
	player.inv:add( "shell", { ammo = 30 } )
	pull( t )
	t:ok( lies_near( "cell" ) and not player.inv.shell )
	pull( t )
	t:saw( "only 0" )
end )

case( "glazing_bath", "fire hurts less, and blows more", function ( t )
	pull( t )
	t:eq( player:get_total_resistance( "fire", TARGET_TORSO ), 50 )
	t:eq( player:get_total_resistance( "melee", TARGET_TORSO ), -50 )
end )

case( "ore_lift", "it goes to the stairs for half the armor", function ( t )
	player.eq.armor = "barmor"
	pull( t )
	t:eq( { level.map[player.position], player.eq.armor.durability }, { "stairs", 50 } )
end )

case( "proof_range", "the guns stay behind the melt", function ( t )
	t:wait( 300 )
	t:eq( { being_at( "g" ).id, count( "arachno" ) }, { "arachno", 2 } )
end )

case( "vestry", "the key opens the graves too", function ( t )
	pull( t )
	t:eq( { is_open( "S" ), count( "commando" ) }, { true, 3 } )
end )

case( "counterweight", "the gate costs a coat of armor", function ( t )
	pull( t )
	t:eq( is_open( "G" ), false )
	level:drop_item( "garmor", m._[1] )
	pull( t )
	t:eq( { is_open( "G" ), item_at( "_" ) == nil }, { true, true } )
end )

test( "each vault has a test and a welcome", function ( t )
	for _, vault in ipairs( vaults ) do t:ok( tested[vault.id] and vault.welcome, vault.id ) end
	t:eq( #vaults, 40 )
end )
