-- Beings, items and the player as scripts see them.
local at, cost, dummy, list = probe.at, probe.cost, probe.dummy, probe.list

test( "what every thing has", function ( t )
	probe.start( t )
	local b, it = dummy( 12 ), level:drop_item( "smed", at( 40 ) )
	t:eq( { b.id, b:get_id(), b.name, b.x, b.y, b.picture, b.color, b.__proto }, { "dummy", "dummy", "dummy", 12, 10, 100, WHITE, beings.dummy } )
	t:eq( { b:get_type(), it:get_type(), player:get_type(), level:get_type(), type( b ) }, { "being", "item", "player", "level", "table" } )
	t:eq( { b:is_being(), b:is_item(), it:is_item(), b:is_player(), player:is_player() }, { true, false, true, false, true } )
	t:eq( { b:is_visible(), it:is_visible(), b:distance_to( it ), b:get_uid(), b:get_parent() }, { true, false, 28, b.uid, level } )
	t:eq( { uids.get( b.uid ), uids.exists( it.uid ), uids.count() }, { b, true, 7 } )
	it:displace( at( 13 ) )
	b:displace( at( 14 ) )
	t:eq( { level:get_item( at( 13 ) ), level:get_being( at( 14 ) ), list( b:siblings_in_range( 1 ) ) }, { it, b, { it } } )
	it:destroy()
	t:eq( it.__ptr, false )
	t:fails( function () return it.name end, "this smed no longer exists" )
	t:fails( function () level:drop_item( it, b ) end, "no longer exists" )
	t:fails( function () b.uid = 3 end, "read-only" )
	t:fails( function () return b.hpmx end, 'did you mean "hpmax"' )
	t:fails( function () return b.exp end, "only the player" )
	t:fails( function () return b:get_position() end, "use the property position" )
	t:fails( function () b.kill() end, "with a colon" )
end )

test( "added properties hide built-in ones, and functions added to classes are methods", function ( t )
	probe.start( t )
	local b = dummy( 12 )
	b:add_property( "hp", "lots" )
	t:eq( { b.hp, b:get_property( "hp" ), b.__props, b:has_property( "hp" ) }, { "lots", "lots", { hp = "lots" }, true } )
	b:remove_property( "hp" )
	b:set_property( "hp", 7 )
	t:eq( b.hp, 7 )
	function being.double( self ) return 2 * self.hp end
	function thing.place( self ) return self.x end
	function player.greet() return "hello" end
	function level.size() return MAXX end
	level:add_property( "mood", 3 )
	t:eq( { b:double(), player:double(), b:place(), player:greet(), level:size(), level.mood }, { 14, 120, 12, "hello", 78, 3 } )
	t:eq( { being.is_player( player ), thing.is_item( b ), game_object.get_id( b ) }, { true, false, "dummy" } )
end )

test( "numeric properties round half to even, and are clamped", function ( t )
	probe.start( t )
	local b, it = dummy( 12 ), item.new( "pistol" )
	for object, names in pairs{
		[b] = "armor bodybonus dodgebonus expvalue firetime hp hpdecaymax hpmax hpnom movetime pistolbonus rapidbonus reloadtime scount speed "
			.. "techbonus todam todamall tohit tohitmelee vision",
		[it] = "acc altfire altreload ammo ammoid ammomax armor blastradius damage_add damage_dice damage_sides damagetype dodgemod durability "
			.. "itype knockmod maxdurability missile movemod rechargeamount rechargedelay rechargelimit reloadtime shotcost shots usetime",
		[player] = "exp explevel klass nuketime runningtime score",
	} do
		local n = 0
		for name in names:gmatch( "%S+" ) do n, object[name] = n + 2, n + 2.5 end
		n = 0
		for name in names:gmatch( "%S+" ) do
			n = n + 2
			t:eq( object[name], n, name )
		end
	end
	b.speed, b.tohit, b.hpmax, b.soundact = 300, -300, -1, 5
	t:eq( { b.speed, b.tohit, b.hpmax, b.soundact }, { 255, -128, 0, 0 } )
end )

test( "res_ fields and the resist table are two views of one value", function ( t )
	probe.being( "slug", { res_acid = 30, resist = { fire = 10 } } )
	t:eq( { beings.slug.resist.acid, beings.slug.res_fire, beings.slug.res_melee }, { 30, 10, 0 } )
	beings.slug.res_fire = 20
	probe.start( t )
	local slug = level:summon( "slug" )
	slug.res_plasma, slug.resist.bullet = 5, 6
	t:eq( { slug.resist.plasma, slug.res_bullet, slug.res_shrapnel, slug.resist.melee, slug.res_fire }, { 5, 6, 0, nil, 20 } )
	t:eq( { slug:get_total_resistance( RESIST_ACID ), slug:get_total_resistance( "acid" ), slug:get_total_resistance( "x" ) }, { 30, 30, 0 } )
	t:eq( #list( pairs( slug.resist ) ), 4 )
	t:eq( beings.slug.resist.plasma, nil )
end )

test( "a being's names, messages and senses", function ( t )
	probe.start( t )
	local near, far = dummy( 12 ), being.new( "imp" )
	t:eq( { far.parent, near:get_name(), near:get_name( true, true ) }, { nil, "a dummy", "The dummy" } )
	level:drop_being( far, at( 60 ) )
	near:msg( "no", "near" )
	far:msg( "no", "far" )
	player:msg( "me", "no" )
	t:eq( { ui.msg_history( 0 ), ui.msg_history( 1 ), ui.msg_history( 99 ) }, { "me", "near", nil } )
	t:eq( { near:in_sight( player ), far:in_sight( player ), far:eye_contact( player ) }, { true, false, true } )
	dummy( 18 )
	t:eq( { near:flock_target( 8, 1, 4 ), near:flock_target( 8, 6, 7 ) }, { at( 18 ), at( 6 ) } )
end )

test( "moving a being without walking", function ( t )
	probe.start( t )
	local b = dummy( 40 )
	b:relocate( player.position )
	b:relocate( nil )
	t:eq( b:distance_to( player ), 1 )
	level.map[at( 70 )] = "stairs"
	b:phase( "stairs" )
	t:eq( b.position, at( 70 ) )
	b:spawn( "imp" )
	t:ok( list( level:beings_in_range( b, 1 ) )[2].flags[BF_NOEXP] )
	b:phase()
	t:ok( b.position ~= at( 70 ) )
	dummy( 30 ):kill()
	b:relocate( at( 32 ) )
	t:eq( { level:is_corpse( at( 30 ) ), b:ressurect( 2 ), level:get_being( at( 30 ) ).id }, { true, true, "dummy" } )
end )

test( "a path leads round walls and through doors", function ( t )
	probe.start( t )
	generator.fill( "wall", area.new( 42, 2, 42, 19 ) )
	level.map[at( 42, 12 )] = "door"
	local b = dummy( 40 )
	b.flags[BF_OPENDOORS] = true
	t:ok( b:path_find( at( 44 ), 500 ) )
	local results = {}
	for i = 1, 6 do results[i] = b:path_next() end
	t:eq( { results, b.position }, { { MOVEOK, MOVEDOOR, MOVEOK, MOVEOK, MOVEOK, false }, at( 44 ) } )
	t:eq( { b:act( at( 42, 12 ) ), level.map[at( 42, 12 )], b:act( at( 50 ) ) }, { true, "door", false } )
end )

test( "containers and the primitives behind them", function ( t )
	probe.start( t )
	local b = dummy( 40 )
	t:ok( b.inv:empty() and b.eq:empty() )
	b:add_inv_item( "shell", { ammo = 3 } )
	b.inv:add( "garmor" )
	b:set_eq_item( SLOT_PREPARED, "knife" )
	b.eq.BOOTS = "sboots"
	t:eq( { b.inv.shell.ammo, b.inv.shell.parent, b.inv[1], #list( b:inv_items( ITEMTYPE_AMMO ) ) }, { 3, b, nil, 1 } )
	t:eq( { b:get_eq_item( "prepared" ).id, b:select_slot_by_letter( "b" ).id, b:select_slot_by_letter( "w" ) }, { "knife", "sboots", nil } )
	t:eq( { b:get_child_count(), #list( b:children() ), #list( b:items() ), #list( b.inv:items() ), #list( b.eq:items() ) }, { 4, 4, 4, 2, 2 } )
	t:eq( { cost( b, "wear", b.inv.garmor ), cost( b, "quick_swap" ), cost( b, "drop", b.eq.weapon ) }, { 1000, 800, 500 } )
	t:eq( { cost( b, "pickup" ), b.inv:size(), b:set_items( "gothic" ) }, { 1000, 2, 0 } )
	t:fails( function () return b.eq.helmet end, "not a slot" )
	b.eq:clear()
	t:eq( { b.eq.armor, b.eq.boots }, {} )
end )

test( "an item's description, repair and overcharge", function ( t )
	probe.start( t )
	local armor, gun = item.new( "rarmor" ), item.new( "plasma" )
	armor.name, armor.durability = "coat", 40
	t:eq( { armor.desc, armor:is_damaged(), armor:fix( 10 ), armor.durability, armor:fix() }, { "coat [2/4] (40%)", true, false, 50, true } )
	t:answer( false )
	t:answer( true )
	t:eq( { gun:can_overcharge(), gun:can_overcharge( "Sure?" ), gun.flags[IF_DESTROY], gun:can_overcharge() }, { false, true, true, false } )
	t:eq( { item.new( "ammo" ).ammo, item.new( "ammo", true ).ammo }, { 24, 24 } )
end )

test( "mods are counted up to a limit, and the right ones make an assembly", function ( t )
	register_mod_array "twin" { name = "twin", mods = { Z = 2 }, request_id = "pistol", OnApply = function ( it ) it.shots = 2 end }
	t:eq( mod_arrays.twin.sig, ( "0" ):rep( 25 ) .. "2" )
	probe.start( t )
	local gun = player.eq.weapon
	t:eq( { gun:can_mod( "P" ), gun:add_mod( "P" ), gun:add_mod( "T" ), gun:get_mod( "P" ) }, { true, true, false, 1 } )
	t:eq( { gun:get_mods(), gun:get_mod_ids() }, { { P = 1 }, { "mod_power" } } )
	gun:clear_mods()
	t:answer( "pistol" )
	t:eq( { player:pick_mod_item( "Z", 0 ) }, { gun, true } )
	gun:add_mod( "Z" )
	t:answer( true )
	t:eq( { gun:check_mod_array( "Y", 0 ), gun:check_mod_array( "Z", 0 ), gun.shots, gun.flags[IF_NONMODABLE] }, { false, true, 2, true } )
	player:add_assembly( "twin" )
	t:eq( { player:has_assembly( "twin" ), player.assemblies }, { 2, { twin = 2 } } )
	player:remove_assembly( "twin" )
	t:eq( player:has_assembly( "twin" ), nil )
end )

test( "a scavenger strips an empty rare gun down to a mod", function ( t )
	probe.gun( "relic", { flags = { IF_EXOTIC }, scavenge = { "mod_bulk" } } )
	probe.start( t )
	player.inv:add( "relic", { ammo = 0 } )
	player.flags[BF_SCAVENGER] = true
	t:answer( true )
	t:eq( { player:unload( player.inv.relic ), player.inv.relic, player.inv.mod_bulk.id }, { true, nil, "mod_bulk" } )
end )

test( "the player's records reach the mortem", function ( t )
	register_medal "tin" { name = "Tin Star", desc = "x" }
	register_medal "gold" { name = "Gold Star", desc = "x", removes = { "tin" }, winonly = true, condition = function () return true end }
	register_badge "pin" { name = "Brass Pin", desc = "x", level = 1 }
	local award = register_award_plain( "quest", "Quest", { name = "Cup", levels = { { name = "small", desc = "" }, { name = "big", desc = "" } } } )
	probe.start( t )
	for _, id in ipairs{ "tin", "a", "b" } do player:add_medal( id ) end
	player:remove_medal( "a" )
	player:remove_medals{ "b" }
	player:add_badge( "pin" )
	player:add_badge( "x" )
	player:remove_badge( "x" )
	player:add_found_item( "pistol" )
	player:add_found_item( "knife" )
	player:remove_found_item( "knife" )
	player:set_award( "x" )
	player:remove_award( "x" )
	player:set_award( award, 2 )
	player:add_history( "Here on @1." )
	t:eq( { player.medals, player.badges, player.items_found, player.awards }, { { tin = true }, { pin = true }, { pistol = true }, { [award] = 2 } } )
	t:eq( { player:has_medal( "tin" ), player:has_badge( "pin" ), player:has_found_item( "pistol" ) }, { true, true, true } )
	t:eq( { player:get_award( award ), player:has_award( award, 2 ), player:has_award( award, 3 ), awards[award].mname }, { 2, true, false, "Quest" } )
	t:fails( function () player:mortem_print( "x" ) end, "not being written" )
	player:win()
	for part, present in pairs{ ["Here on 1."] = true, ["Gold Star"] = true, ["Tin Star"] = false, ["Brass Pin"] = true, ["Cup (big)"] = true } do
		t:eq( t:mortem():find( part, 1, true ) ~= nil, present, part )
	end
end )

test( "experience brings levels, and levels traits", function ( t )
	probe.start( t )
	t:answer( "brute" )
	t:answer( "brute" )
	player.expfactor = 2
	player:add_exp( 750 )
	t:eq( { player.exp, player.explevel, player:get_trait( traits.brute.nid ), player.todam }, { 1500, 3, 2, 6 } )
	t:answer( "berserker" )
	player:level_up()
	player:choose_trait()
	t:eq( { player.explevel, player.skillrank, player.exprank }, { 4, 0, 0 } )
	t:eq( player:get_trait_hist(), ( "%s->%s->%s->%s->" ):format( traits.brute.abbr, traits.brute.abbr, traits.berserker.abbr, traits.ironman.abbr ) )
end )

test( "affects add up, warn and end", function ( t )
	register_affect "itch" { name = "itch", color = RED, color_expire = RED, message_init = "a", message_ending = "b", message_done = "c" }
	probe.start( t )
	player:set_affect( "itch", 4 )
	player:set_affect( "itch", 3 )
	t:wait( 70 )
	t:eq( t:messages(), { "a", "b", "c" } )
	player:set_affect( "itch", 9 )
	player:remove_affect( "itch" )
	t:eq( player:is_affect( "itch" ), false )
end )

test( "quick weapons and backpacks", function ( t )
	probe.start( t )
	player.inv:add( "chaingun", { ammo = 1 } )
	player.inv:add( "chaingun", { ammo = 9 } )
	t:eq( { cost( player, "quick_weapon", "chaingun" ), player.eq.weapon.ammo, cost( player, "quick_weapon", "chaingun" ) }, { 1000, 9, 0 } )
	player.inv:add( "ammo", { ammo = 100 } )
	player:power_backpack()
	t:eq( { player.inv.ammo.ammo, #list( player.inv:items( ITEMTYPE_AMMO ) ) }, { 140, 1 } )
end )

test( "exits lead to the next floor, a numbered one or a special level, and can be taken back", function ( t )
	t:start{ depth = 2, god = true }
	local function go( where )
		player:exit( where )
		t:wait( 1 )
		return { player.depth, level.id }
	end
	t:eq( go(), { 3, "level3" } )
	t:eq( go( "sandbox" ), { 3, "sandbox" } )
	t:eq( { statistics.bonus_levels_visited, level.danger_level, player.episode[3].danger, statistics.entry_time }, { 1, 3, 3, 2 } )
	t:eq( go( 10 ), { 10, "level10" } )
	player:win()
	player:continue_game()
	t:eq( { player:has_won(), core.is_playing(), t:outcome() }, { true, true, nil } )
	t:fails( function () player:exit( "sandbx" ) end, 'did you mean "sandbox"' )
end )

test( "the killer is remembered", function ( t )
	probe.start( t )
	local imp = level:drop_being( "imp", at( 11 ) )
	imp.todam, player.hp = 100, 1
	t:wait( 200 )
	t:eq( { player.killedby, player.killedmelee, player.beingsinvision }, { "imp", true, 2 } )
	t:ok( t:mortem():find( beings.imp.kill_desc_melee or "killed", 1, true ) )
end )

test( "a function added to game_object is a method of beings, items and the level", function ( t )
	function game_object:kind() return self:get_type() end
	probe.start( t )
	t:eq( { player:kind(), item.new( "smed" ):kind(), level:kind() }, { "player", "item", "level" } )
end )

test( "an object's resist can be copied, merged and assigned like a table", function ( t )
	probe.start( t )
	local other = probe.dummy( 20 )
	player.resist.fire = 10
	local kept = table.copy( player.resist )
	table.merge( player.resist, { acid = 30 } )
	t:eq( { kept, player.res_fire, player.res_acid }, { { fire = 10 }, 10, 30 } )
	other.resist = player.resist
	player.resist = kept
	table.merge( kept, other.resist )
	t:eq( { kept, player.res_acid }, { { fire = 10, acid = 30 }, 0 } )
end )

test( "a value in a class table is a default that each object can overwrite", function ( t )
	being.mood = 1
	probe.start( t )
	local a, b = probe.dummy( 20 ), probe.dummy( 21 )
	a.mood = 2
	t:eq( { a.mood, b.mood, being.mood }, { 2, 1, 1 } )
end )

test( "a stock AI's settings can be read and assigned without being added", function ( t )
	probe.being( "hopper", { ai_type = "teleboss_ai", OnCreate = function ( self ) self.telechance = self.telechance / 2 end } )
	probe.being( "nest", { ai_type = "spawnonly_ai", OnCreate = function ( self )
		self.spawnchance, self.spawnlist = 1, { { name = "former", amt = 2 } }
	end } )
	probe.start( t, nil, { god = true } )
	local hopper, nest = being.new( "hopper" ), level:drop_being( "nest", probe.at( 15 ) )
	t:eq( { hopper.telechance, hopper.teleradius, being.new( "pain" ).spawnchance }, { 5, 5, 4 } )
	t:fails( function () return nest.telechance end, "no property" )
	nest.scount = 5000
	t:wait( 1 )
	local all = probe.list( level:beings() )
	t:eq( { #all, all[2].id }, { 3, "former" } )
end )

test( "table.merge assigns as a script would, and table.copy parts a copy from an object's flags", function ( t )
	probe.start( t )
	local b = dummy( 12 )
	local flags = table.copy( b.flags )
	b.flags[BF_INV] = true
	table.merge( b, { hp = 3, res_acid = 9 } )
	table.merge( beings.imp, { res_fire = 77 } )
	t:eq( { flags, b.hp, b.resist.acid, being.new( "imp" ).res_fire }, { {}, 3, 9, 77 } )
	t:fails( function () table.merge( b, { hpp = 3 } ) end, 'did you mean "hp"' )
end )

test( "a copy of a prototype has resistances of its own", function ( t )
	local copy = table.copy( beings.imp )
	copy.res_acid = 55
	register_being( "etcher", copy )
	beings.etcher.res_fire = 1
	t:eq( { beings.etcher.resist, beings.imp.resist }, { { acid = 55, fire = 1 }, { fire = 25 } } )
end )

test( "added properties outlive their object", function ( t )
	probe.start( t )
	local b = dummy( 12 )
	b:add_property( "fuse", 2 )
	b:kill()
	b.fuse = b.fuse - 1
	t:eq( { b.fuse, b.__ptr }, { 1, false } )
	t:fails( function () return b.hp end, "this dummy no longer exists" )
end )

test( "an added property hides a view of the level until it is removed", function ( t )
	probe.start( t )
	level:add_property( "map", "treasure" )
	t:eq( { level.map, level.Map[player] }, { "treasure", "floor" } )
	level:remove_property( "map" )
	t:eq( level.map[player], "floor" )
end )

test( "a monster whose ai_type is emptied stands still until it gets one again", function ( t )
	probe.start( t, nil, { god = true } )
	local b = level:drop_being( "demon", at( 14 ) )
	local ai = b.ai_type
	b.ai_type = ""
	t:wait( 50 )
	t:eq( b.position, at( 14 ) )
	b.ai_type = ai
	t:wait( 50 )
	t:eq( b:distance_to( player ), 1 )
end )

test( "writes to desc, x, y and number keys do nothing", function ( t )
	probe.start( t )
	local knife, imp = level:drop_item( "knife", at( 13 ) ), level:drop_being( "imp", at( 14 ) )
	local desc = knife.desc
	knife.desc, knife.x, knife.y, knife[IF_CURSED], imp.x, imp[BF_INV] = "A spare.", 4, 4, true, 4, true
	t:eq( { knife.desc, knife.position, knife.flags[IF_CURSED], imp.position, imp.flags[BF_INV] }, { desc, at( 13 ), false, at( 14 ), false } )
end )
