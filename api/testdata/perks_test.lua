-- Perks: their time, and the order and arguments of their hooks. The player starts at (10,10).
local at = probe.at

local function word( v )
	if v == level then return "level" end
	return type( v ) == "table" and ( v == player and "player" or v.id ) or tostring( v )
end

-- Registers a perk whose hooks of these names log themselves with their arguments.
local function spy( id, names, fields )
	fields = fields or {}
	for name in names:gmatch( "%w+" ) do
		fields[name] = function ( ... )
			local words = {}
			for i = 1, select( "#", ... ) do words[i] = word( ( select( i, ... ) ) ) end
			table.insert( probe.log, name .. "(" .. table.concat( words, "," ) .. ")" )
		end
	end
	return register_perk( id, fields )
end

local function start( t, hooks )
	probe.gun( "gun" )
	probe.item( "club", ITEMTYPE_MELEE, { group = "probe", damage = "5d1", damagetype = DAMAGE_MELEE } )
	probe.item( "vest", ITEMTYPE_ARMOR, { armor = 0 } )
	probe.start( t, hooks )
	t:move( 0, 0 )
	player.eq.weapon, player.eq.armor, player.tohit = "gun", "vest", 100
	return player.eq.weapon, player.eq.armor
end

test( "time adds up, and for good is for good, on anything", function ( t )
	local gun = start( t )
	spy( "p", "OnAdd OnRemove" )
	for _, owner in ipairs{ player, probe.dummy( 12 ), gun, level } do
		owner:add_perk( "p", 0 )
		t:eq( { owner:is_perk( "p" ), owner:get_perk_time( "p" ), owner:remove_perk( "p" ) }, { false, 0, false } )
		owner:add_perk( "p", 30 )
		t:wait( 5 )
		owner:add_perk( "p", 20 )
		t:eq( owner:get_perk_time( "p" ), 45 )
		owner:add_perk( "p" )
		owner:add_perk( "p", 5 )
		t:wait( 50 )
		t:eq( { owner:get_perk_time( "p" ), owner:remove_perk( "p", true ), owner:is_perk( "p" ) }, { -1, true, false } )
		t:eq( probe.take(), ( "OnAdd(@) OnRemove(@,true)" ):gsub( "@", word( owner ) ) .. "" )
	end
	t:fails( function () player:add_perk( "pp" ) end, 'unknown perk "pp"' )
end )

test( "a timed perk ticks that often, counts its seconds down, and ends", function ( t )
	start( t )
	local ticks = {}
	spy( "p", "OnTick10 OnRemove", { OnTick = function ( _, now ) table.insert( ticks, now ) end } )
	probe.dummy( 12 ):add_perk( "p", 25 )
	local from = core.game_time()
	t:wait( 40 )
	t:eq( { #ticks, ticks[1] }, { 25, from } )
	t:eq( probe.take(), "OnTick10(dummy,2) OnTick10(dummy,1) OnTick10(dummy,0) OnRemove(dummy,false)" )
	level:add_perk( "p" )
	t:wait( 30 )
	t:eq( { #probe.log, ticks[#ticks] }, { 3, core.game_time() } )
end )

test( "an item's time passes only while it is equipped, and OnTick is for the player's", function ( t )
	local gun = start( t )
	local ticked = {}
	register_perk "p" { OnTick = function ( self ) ticked[self] = true end }
	local holder, lying, carried = probe.dummy( 12 ), level:drop_item( "club", at( 10 ) ), item.new( "club" )
	holder.eq.weapon = "gun"
	player.inv:add( carried )
	local left = {}
	for _, it in ipairs{ gun, holder.eq.weapon, lying, carried } do it:add_perk( "p", 50 ) end
	t:wait( 20 )
	for i, it in ipairs{ gun, holder.eq.weapon, lying, carried } do left[i] = it:get_perk_time( "p" ) end
	t:eq( { left, ticked }, { { 30, 30, 50, 50 }, { [gun] = true } } )
	t:pickup()
	t:wear( lying )
	t:ok( lying:get_perk_time( "p" ) < 50 )
end )

test( "a removal waits for the end of the round, and a new perk for the next", function ( t )
	start( t )
	spy( "second", "OnTick10 OnRemove" )
	spy( "third", "OnAdd OnTick10" )
	register_perk "first" { OnTick10 = function ( self )
		self:remove_perk( "first" )
		t:ok( self:remove_perk( "second" ) and self:is_perk( "second" ) )
		self:add_perk( "third", 10 )
	end }
	player:add_perk( "first", 20 )
	player:add_perk( "second", 20 )
	t:wait( 10 )
	t:eq( probe.take(), "OnAdd(player) OnTick10(player,1) OnRemove(player,false)" )
	t:eq( { player:is_perk( "first" ), player:get_perk_time( "third" ) }, { false, 10 } )
end )

test( "a perk can renew itself at its last tick, or as it is removed", function ( t )
	start( t )
	register_perk "last" { OnTick10 = function ( self, left ) if left == 0 then self:add_perk( "last", 10 ) end end }
	register_perk "again" { OnRemove = function ( self ) self:add_perk( "again", 7 ) end }
	player:add_perk( "last", 10 )
	level:add_perk( "again", 7 )
	t:wait( 33 )
	t:eq( { player:get_perk_time( "last" ), level:get_perk_time( "again" ) }, { 7, 2 } )
end )

test( "the perks of what dies or is destroyed hear no more", function ( t )
	local gun = start( t )
	spy( "later", "OnTick OnRemove OnDie" )
	register_perk "fatal" { OnTick = function ( self ) if self:is_being() then self:kill() else self:destroy() end end }
	for _, owner in ipairs{ gun, probe.dummy( 12 ), probe.dummy( 13 ) } do
		owner:add_perk( "fatal", 1 )
		owner:add_perk( "later", 1 )
	end
	t:wait( 5 )
	t:eq( probe.take(), "OnDie(dummy,false,false) OnDie(dummy,false,false)" )
end )

test( "tags find and remove perks", function ( t )
	local gun = start( t )
	register_perk "a" { tags = { "cold", "wet" } }
	register_perk "b" { tags = { "cold" } }
	register_perk "c" {}
	for _, id in ipairs{ "c", "b", "a" } do gun:add_perk( id ) end
	t:eq( { gun:find_perk( "cold" ).id, gun:find_perk( "wet", "cold" ).id, gun:find_perk( "cold", "hot" ) }, { "a", "a" } )
	gun:remove_perks_by_tag( "cold" )
	t:eq( { gun:is_perk( "a" ), gun:is_perk( "b" ), gun:is_perk( "c" ), perks.b.tags }, { false, false, true, { cold = true } } )
end )

test( "refreshing never shortens, and resistance cuts the time", function ( t )
	start( t )
	register_perk "p" {}
	player:refresh_perk( "p", 30 )
	player:refresh_perk( "p", 20 )
	t:eq( player:get_perk_time( "p" ), 30 )
	player.resist.fire, player.resist.acid, player.resist.plasma = 25, 100, -50
	t:eq( { player:apply_timed_perk( "p", 50, "fire" ), player:get_perk_time( "p" ) }, { true, 37 } )
	t:eq( { player:apply_timed_perk( "p", 90, "acid" ), player:get_perk_time( "p" ) }, { false, 37 } )
	t:eq( { player:apply_timed_perk( "p", 40, "plasma" ), player:get_perk_time( "p" ) }, { true, 40 } )
	player:apply_powerup_perk( "p", 100 )
	t:eq( player:get_perk_time( "p" ), core.power_duration( 100 ) )
	player:add_perk( "p" )
	player:refresh_perk( "p", 20 )
	t:eq( player:get_perk_time( "p" ), -1 )
end )

test( "a shot and a kill reach the weapon, both beings, the armor and the level", function ( t )
	local gun, vest = start( t, { OnKill = probe.note( "level" ) } )
	local victim = probe.dummy( 12 )
	victim.hp = 1
	spy( "p", "OnUseCheck OnFire OnHitBeing OnDamage OnReceiveDamage OnDieCheck OnKill OnDie OnKillAll OnFired" )
	for _, owner in ipairs{ gun, vest, player, victim, level } do owner:add_perk( "p" ) end
	t:fire( victim )
	t:eq( probe.log, {
		"OnUseCheck(level,gun,player,false)", "OnUseCheck(gun,player,false)", "OnFire(gun,player,false,false)", "OnFire(player,gun,false,false)",
		"OnHitBeing(gun,player,dummy)", "OnDamage(player,dummy,5,gun,false)", "OnDamage(vest,dummy,5,gun,false)",
		"OnDamage(gun,dummy,5,player)", "OnReceiveDamage(dummy,5,gun,player)", "OnDieCheck(level,dummy,false)", "OnDieCheck(dummy,false)",
		"OnKill(level,dummy,player,gun,false)", "OnKill(gun,player,dummy)", "OnKill(player,dummy,gun,false)", "OnKill(vest,dummy,gun,false)",
		"OnDie(dummy,false,false)", "OnDie(level,dummy,false,false)", "level", "OnKillAll(level,true)",
		"OnFired(gun,player,false)", "OnFired(level,gun,player,false)", "OnFired(player,gun,false)", "OnFired(vest,gun,false)",
	} )
end )

test( "a blow, a step and a wound", function ( t )
	local _, vest = start( t )
	player.eq.weapon, player.eq.prepared = "club", "gun"
	spy( "blow", "OnFire OnFired" )
	spy( "step", "OnPreAction OnPostMove OnPostAction" )
	spy( "wound", "OnReceiveDamage" )
	player:add_perk( "blow" )
	player.eq.weapon:add_perk( "blow" )
	t:strike( 1, 0 )
	t:eq( probe.take(), "OnFire(club,player,true,false) OnFire(player,club,true,false) OnFired(club,player,false) OnFired(player,club,false)" )
	player:add_perk( "step" )
	player.eq.prepared:add_perk( "step" )
	t:move( 1, 0 )
	t:eq( probe.take(), "OnPostMove(player) OnPostMove(gun,player,false) OnPostAction(player) OnPostAction(gun) OnPreAction(player) OnPreAction(gun)" )
	vest:add_perk( "wound" )
	player.resist.fire = 50
	player:apply_damage( 8, TARGET_TORSO, DAMAGE_FIRE )
	t:eq( probe.take(), "OnReceiveDamage(vest,8,nil,nil) OnReceiveDamage(vest,4,nil,nil)" )
end )

test( "an item's perks follow it from the floor, into a slot, and back", function ( t )
	start( t )
	spy( "p", "OnEnter OnPickupCheck OnPickup OnFirstPickup OnEquipCheck OnEquip OnUnequipCheck OnUnequip OnDrop OnUseCheck OnUse" )
	local club = item.new( "club" )
	club:add_perk( "p" )
	level:drop_item( club, at( 11 ) )
	t:move( 1, 0 )
	t:pickup()
	t:wear( club )
	t:drop( club )
	t:eq( probe.take(), "OnDrop(club,nil) OnEnter(club,player) OnPickupCheck(club,player) OnPickup(club,player) OnEquipCheck(club,player) "
		.. "OnEquip(club,player) OnUnequipCheck(club,player,false) OnDrop(club,player) OnUnequip(club,player) OnEnter(club,player)" )
	club:destroy()
	local kit = item.new( "smed" )
	player.inv:add( kit )
	kit:add_perk( "p" )
	level:add_perk( "p" )
	t:use( kit )
	t:eq( probe.take(), "OnUseCheck(level,smed,player,false) OnUseCheck(smed,player,false) OnUse(level,smed,player) OnUse(smed,player)" )
end )

test( "each check can refuse", function ( t )
	local gun, vest = start( t )
	local victim = probe.dummy( 11 )
	local function refuses( owner, hook, command )
		local id = register_perk( "no" .. #perks, { [hook] = function () return false end } )
		owner:add_perk( id )
		local before = core.game_time()
		t:eq( { command(), core.game_time() }, { false, before }, hook )
		owner:remove_perk( id )
	end
	gun.ammo = 5
	player.inv:add( "ammo" )
	for _, owner in ipairs{ gun, level } do refuses( owner, "OnUseCheck", function () return t:fire( victim ) end ) end
	for _, owner in ipairs{ gun, player } do refuses( owner, "OnFire", function () return t:fire( victim ) end ) end
	refuses( player, "OnFire", function () return t:move( 1, 0 ) end )
	refuses( gun, "OnPreReload", function () return t:reload() end )
	refuses( gun, "OnReload", function () return t:reload() end )
	refuses( gun, "OnUnequipCheck", function () return t:swap() end )
	refuses( vest, "OnUnequipCheck", function () return t:take_off( vest ) end )
	local club = level:drop_item( "club", at( 10 ) )
	for _, owner in ipairs{ club, level } do refuses( owner, "OnPickupCheck", function () return t:pickup() end ) end
	refuses( club, "OnEquipCheck", function () return t:use( club ) end )
	for _, owner in ipairs{ player, gun, vest, level } do
		refuses( owner, "OnDieCheck", function () player:kill() return t:outcome() ~= nil end )
	end
	t:eq( { victim.hp, gun.ammo }, { 100, 5 } )
end )

test( "a perk gives a weapon other ways to fire and reload", function ( t )
	local gun = start( t )
	local victim, aimed = probe.dummy( 12 ), nil
	register_perk "p" {
		OnAltFire = function ( _, _, target ) aimed = target return true end,
		OnAltReload = function ( self, being ) self.ammo, being.scount = 3, being.scount - 1000 return true end,
		OnReload = function ( self, being, ammo, is_pack )
			t:eq( { ammo.id, is_pack }, { "ammo", false } )
			self.ammo, being.scount = 4, being.scount - 1000
		end,
	}
	t:eq( { t:alt_fire( victim ), t:alt_reload() }, { false, false } )
	gun:add_perk( "p" )
	gun.flags[IF_ALTTARGET] = true
	t:answer( victim.position )
	t:eq( { player:alt_fire( coord.new( 12, 10 ) ), aimed == victim.position, victim.hp }, { true, true, 95 } )
	t:eq( { t:alt_reload(), gun.ammo }, { true, 3 } )
	player.inv:add( "ammo" )
	t:eq( { t:reload(), gun.ammo }, { true, 4 } )
end )

test( "OnPreAction can take a monster's action", function ( t )
	start( t )
	register_perk "stunned" { OnPreAction = function ( self ) self.scount = self.scount - 1000 end }
	local demon = level:drop_being( "demon", at( 15 ) )
	demon:add_perk( "stunned", 100 )
	t:wait( 100 )
	t:eq( demon.x, 15 )
	t:wait( 30 )
	t:ok( demon.x < 15 )
end )

test( "hooks that hurt do not set themselves off", function ( t )
	start( t )
	register_perk "thorny" {
		OnDamage = function ( _, target ) target:apply_damage( 2, TARGET_INTERNAL, DAMAGE_IGNOREARMOR ) end,
		OnReceiveDamage = function ( _, _, _, attacker ) if attacker then attacker:apply_damage( 1 ) end end,
	}
	local victim = probe.dummy( 12 )
	victim:add_perk( "thorny" )
	player:add_perk( "thorny" )
	t:fire( victim )
	t:eq( { victim.hp, player.hpmax - player.hp }, { 93, 2 } )
end )

test( "the level's perks end after OnExit, and the player's go on", function ( t )
	spy( "p", "OnEnterLevel OnRemove" )
	local create = levels.sandbox.Create
	start( t, { Create = function () create() level:add_perk( "p" ) player:add_perk( "p" ) end, OnExit = probe.note( "exit" ) } )
	local depth = player.depth
	player:exit()
	t:wait( 1 )
	t:eq( probe.take(), ( "OnEnterLevel(level,%d,sandbox) OnEnterLevel(player,%d,sandbox) exit OnRemove(level,true)" ):format( depth, depth ) )
	t:ok( player:is_perk( "p" ) )
end )

test( "an owner has 1000 perks at most", function ( t )
	start( t )
	for i = 1, 1000 do player:add_perk( register_perk( "p" .. i, {} ) ) end
	t:fails( function () player:add_perk( register_perk( "more", {} ) ) end, "1000 perks at most" )
end )

test( "a script's own registry of that name still works", function ( t )
	core.register_blueprint "perk" { name = { true, core.TSTRING }, cost = { false, core.TNUMBER, 3 } }
	core.declare( "register_perk", core.register_storage( "perks", "perk" ) )
	register_perk "p" { name = "own" }
	t:eq( { perks.p.name, perks.p.cost }, { "own", 3 } )
end )
