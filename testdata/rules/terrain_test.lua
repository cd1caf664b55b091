local at, dummy, set = range.at, range.dummy, range.set

test( "distance is the longer offset and half the shorter", function ( t )
	range.start( t )
	t:eq( { MAXX, MAXY }, { 78, 20 } )
	t:eq( { player:distance_to( at( 11, 11 ) ), player:distance_to( at( 17, 5 ) ), player:distance_to( at( 6, 19 ) ) }, { 1, 9, 11 } )
end )

test( "a step may cut a corner, and the view ends at 15", function ( t )
	range.start( t )
	level.map[at( 11 )], level.map[at( 10, 11 )], player.vision = "wall", "wall", 20
	t:ok( t:move( 1, 1 ) )
	t:eq( { level:is_visible( at( 26, 11 ) ), level:is_visible( at( 27, 11 ) ) }, { true, false } )
end )

test( "eye contact ignores what stands at its ends", function ( t )
	range.start( t )
	level.map[at( 12 )], level.map[at( 15 )] = "wall", "wall"
	t:eq( { level:eye_contact( at( 12 ), at( 15 ) ), level:eye_contact( at( 12 ), at( 16 ) ) }, { true, false } )
end )

test( "a barrel is pushed only onto a bare floor", function ( t )
	range.start( t )
	level.map[at( 11 )], level.map[at( 9 )], level.map[at( 10, 9 )], level.map[at( 10, 8 )] = "barrel", "barrel", "barrel", "stairs"
	dummy( 12 )
	level:drop_item( "club", at( 8 ) )
	t:move( 1, 0 )
	t:move( -1, 0 )
	t:move( 0, -1 )
	t:eq( { level.map[at( 11 )], level.map[at( 9 )], level.map[at( 10, 9 )] }, { "barrel", "barrel", "barrel" } )
end )

-- What a blow takes off a tile of that cell with 100 hit points.
local function chip( cell, amount, kind, light )
	level.map[at( 11 )], level.hp[at( 11 )] = cell, 100
	if light then level.light[at( 11 )][light] = true end
	range.arm( player, { damage_dice = amount, damagetype = kind }, "club" )
	player:attack( at( 11 ) )
	if light then level.light[at( 11 )][light] = false end
	return 100 - level.hp[at( 11 )]
end

test( "what harms a tile, and by how much", function ( t )
	register_cell "slab" { name = "slab", ascii = "#", armor = 4, destroyto = "water", OnDestroy = function () ui.msg( "Crash" ) end }
	register_cell "pane" { name = "pane", ascii = "#", armor = 4, flags = { CF_FRAGILE } }
	register_cell "meat" { name = "meat", ascii = "%", armor = 4, flags = { CF_FRAGILE, CF_CORPSE } }
	register_cell "mist" { name = "mist", ascii = "~", flags = { CF_FRAGILE } }
	range.start( t )
	for kind, want in pairs{
		[DAMAGE_BULLET] = { 0, 10 }, [DAMAGE_MELEE] = { 0, 10 }, [DAMAGE_SHARPNEL] = { 0, 10 }, [DAMAGE_IGNOREARMOR] = { 0, 10 },
		[DAMAGE_ACID] = { 10, 20 }, [DAMAGE_FIRE] = { 10, 10 }, [DAMAGE_PLASMA] = { 10, 15 }, [DAMAGE_SPLASMA] = { 10, 30 },
	} do
		t:eq( { chip( "slab", 14, kind ), chip( "meat", 14, kind ) }, want, "type " .. kind )
		t:eq( { chip( "pane", 14, kind ), chip( "mist", 14, kind ) }, { 10, 0 }, "type " .. kind )
	end
	t:eq( { chip( "slab", 3, DAMAGE_FIRE ), chip( "slab", 5, DAMAGE_FIRE ) }, { 0, 1 } )
	t:eq( { chip( "slab", 14, DAMAGE_FIRE, LFPERMANENT ), chip( "slab", 14, DAMAGE_FIRE, LFFRESH ) }, { 0, 0 } )
	t:eq( { chip( "slab", 103, DAMAGE_FIRE ), level.map[at( 11 )] }, { 99, "slab" } )
	t:eq( { chip( "slab", 104, DAMAGE_FIRE ), level.map[at( 11 )] }, { 100, "water" } )
	t:saw( "Crash" )
	t:eq( { chip( "pane", 200, DAMAGE_FIRE ), level.map[at( 11 )] }, { 100, "floor" } )
	level.hp[at( 11 )] = 7
	level.map[at( 11 )] = "wall"
	t:eq( level.hp[at( 11 )], 7 )
end )

test( "a hit over 8 bloodies a tile, and the next turns it", function ( t )
	register_cell "rug" { name = "rug", ascii = ".", blcolor = RED, bloodto = "water" }
	range.start( t )
	level.map[at( 20 )] = "rug"
	local b = dummy( 20 )
	for _, case in ipairs{ { 8, false, "rug" }, { 9, true, "rug" }, { 9, true, "water" } } do
		b:apply_damage( case[1] )
		t:eq( { case[1], level.light[at( 20 )][LFBLOOD], level.map[at( 20 )] }, case )
	end
end )

test( "a corpse lies only on a floor, is fresh until the next view, and rises worth nothing", function ( t )
	range.start( t )
	level.map[at( 21 )] = "water"
	dummy( 20 ):kill()
	dummy( 21 ):kill()
	t:eq( { level.map[at( 20 )], level.map[at( 21 )], level.light[at( 20 )][LFFRESH] }, { "dummycorpse", "water", true } )
	t:move( 0, 0 )
	t:eq( { level.light[at( 20 )][LFFRESH], player:ressurect( 9 ), player:ressurect( 10 ) }, { false, false, true } )
	t:eq( { level:get_being( at( 20 ) ).flags[BF_NOEXP], level.map[at( 20 )] }, { true, cells.dummycorpse.destroyto } )
end )

test( "the nearest corpse is raised first, even an adjacent one", function ( t )
	range.start( t )
	level.map[at( 8 )], level.map[at( 11 )] = "dummycorpse", "dummycorpse"
	player:ressurect( 2 )
	t:eq( { level:get_being( at( 11 ) ) ~= nil, level.map[at( 8 )] }, { true, "dummycorpse" } )
end )

test( "each emptiness flag rejects its own kind of square, and no other", function ( t )
	register_cell "fog" { name = "fog", ascii = "~", flags = { CF_BLOCKLOS } }
	register_cell "fence" { name = "fence", ascii = "#", flags = { CF_BLOCKMOVE } }
	range.start( t )
	level.map[at( 20 )], level.map[at( 21 )], level.map[at( 22 )], level.map[at( 23 )] = "fence", "fog", "stairs", "lava"
	dummy( 24 )
	level:drop_item( "club", at( 25 ) )
	level:drop_item( "teleport", at( 26 ) )
	level.light[at( 27 )][LFNOSPAWN] = true
	for flag, want in pairs{
		[EF_NOSAFE] = { 15 }, [EF_NOBLOCK] = { 20 }, [EF_NOVISION] = { 21 }, [EF_NOSTAIRS] = { 22 }, [EF_NOHARM] = { 23 },
		[EF_NOBEINGS] = { 24 }, [EF_NOITEMS] = { 25, 26 }, [EF_NOTELE] = { 26 }, [EF_NOSPAWN] = { 27 },
	} do
		local rejected = {}
		for x = 15, 28 do
			if not generator.is_empty( at( x ), { flag } ) then table.insert( rejected, x ) end
		end
		t:eq( rejected, want, "flag " .. flag )
	end
end )

test( "corpses rise every 100 ticks with chance 20 + T div 100, each with chance 10 + T div 1000", function ( t )
	range.start( t )
	level.flags[LF_RESPAWN] = true
	local yard, waves, risen = area.new( 28, 2, 77, 11 ), { 0, 0 }, { 0, 0 }
	for round = 1, 160 do
		local half = round <= 80 and 1 or 2
		generator.fill( "dummycorpse", yard )
		t:wait( 100 )
		local count = range.sweep().dummy
		if count then waves[half], risen[half] = waves[half] + 1, risen[half] + count end
	end
	-- The first 80 rounds have a mean chance of 60.5%, and the rest are certain: 500 corpses at 21.6% on average.
	t:ok( math.abs( waves[1] - 48 ) <= 13, waves[1] )
	t:eq( waves[2], 80 )
	t:ok( math.abs( risen[2] / 400 - 21.6 ) < 0.7, risen[2] )
end )

test( "a nuke warns each minute, each 10 s of the last, and each second of the last ten", function ( t )
	range.start( t )
	set( player, { BF_INV, nuketime = 1300 } )
	local warned = {}
	while player.nuketime > 1 do
		local said = #t:messages()
		t:wait( 1 )
		if #t:messages() > said then table.insert( warned, player.nuketime ) end
	end
	t:eq( warned, { 1200, 600, 500, 400, 300, 200, 100, 90, 80, 70, 60, 50, 40, 30, 20, 10 } )
end )

test( "a nuke levels blocks, corpses and the nukable; LFPERMANENT saves only the border", function ( t )
	register_cell "weed" { name = "weed", ascii = ",", flags = { CF_NUKABLE }, destroyto = "water" }
	range.start( t )
	level.map[at( 20 )], level.map[at( 21 )], level.map[at( 22 )], level.map[at( 23 )] = "wall", "weed", "dummycorpse", "lava"
	level.light[at( 20 )][LFPERMANENT] = true
	player.nuketime = 1
	t:wait( 1 )
	t:eq( { level.map[at( 1 )], level.map[at( 20 )], level.map[at( 21 )], level.map[at( 22 )], level.map[at( 23 )] },
		{ "wall", "floor", "water", cells.dummycorpse.destroyto, "lava" } )
	t:eq( t:outcome(), "died" )
end )
