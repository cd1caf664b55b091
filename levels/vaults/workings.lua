-- Vaults of the Workings, floors 2 to 7.
local kit = require "vaults:kit"
local drawn, loot, guard, lever = kit.drawn, kit.loot, kit.guard, kit.lever

register_vault( "tinderbox", drawn{
	depth = { 2, 5 }, welcome = "Two sentries, their stores, and a barrel of oil between them.",
	map = [[
		#######
		#$s.s$#
		#..0..#
		##...##
		 ##+##
	]],
	legend = { s = guard( "former" ), ["$"] = loot( "smed", "shell" ) },
} )

local function locker( name, label, grate, other )
	return lever( name, label, function ( marks )
		kit.set( marks[grate] )
		kit.clear( marks[other] )
		ui.msg( "One grate goes up. The other handle comes off." )
	end )
end

register_vault( "pay_window", drawn{
	depth = { 2, 6 }, welcome = "A pay window: one issue to each man, gun or coat.",
	map = [[
		XXXXX
		XgXcX
		XAXBX
		.a.b.
		.....
	]],
	legend = {
		g = loot( "dshotgun", "chaingun" ), c = loot( "barmor" ), A = "steel_grate", B = "steel_grate",
		a = locker( "gun handle", "This opens the gun's locker, and no other.", "A", "b" ),
		b = locker( "coat handle", "This opens the coat's locker, and no other.", "B", "a" ),
	},
} )

register_vault( "wash_house", drawn{
	depth = { 2, 7 }, welcome = "Somebody's things are on the far side of the lye.",
	map = [[
		 ~~~
		~~~~~
		~~$~~
		~~~~~
		 ~.~
	]],
	legend = { ["$"] = loot( "pboots", "mod_agility", "barmor" ) },
} )

register_vault( "short_fuse", drawn{
	depth = { 2, 7 }, welcome = "A plate in the doorway, and a fuse from it to the barrels. About five seconds' worth.",
	map = [[
		#####
		#0$0#
		#.$.#
		##^##
		 ...
	]],
	legend = { ["$"] = loot( "smed", "pshell", "mod_bulk" ) },
	OnPlate = function ( marks )
		kit.set( marks["^"] )
		ui.msg( "The fuse catches." )
		level:after( 50, function ()
			for _, c in ipairs( marks["0"] ) do
				if level.map[c] == "barrel" then cells.barrel.OnDestroy( c ) end
			end
		end )
	end,
} )

register_vault( "kennel", drawn{
	depth = { 4, 7 }, welcome = "Somebody hid their savings in the kennel.",
	map = [[
		XXXXXX
		Xd,$dX
		X,,$,X
		XXGGXX
		 .a..
	]],
	legend = {
		d = guard( "demon" ), ["$"] = loot( "lmed", "mod_power", "pammo" ),
		a = lever( "kennel bolt", "This opens the kennel.", function ( marks ) kit.set( marks.G ) end ),
	},
} )

register_vault( "blood_bank", drawn{
	depth = { 2, 7 }, welcome = "A chair, a tube, and a cupboard that opens by weight.",
	map = [[
		#####
		#.a.#
		#...#
		##+##
	]],
	legend = {
		a = lever( "cupboard handle", "Give 25 health now, for a large kit to carry.", function ()
			if not kit.bleed( 25 ) then return false end
			kit.give( "lmed" )
		end ),
	},
} )

register_vault( "time_lock", drawn{
	depth = { 2, 7 }, welcome = "A time lock. It is a long way from the handle to the safe, at a walk.",
	map = [[
		XXXXXXXXXXXX
		.a.......S$X
		XXXXXXXXXXXX
	]],
	legend = {
		["$"] = loot( "mod_tech", "mod_agility", "ashotgun" ),
		a = lever( "timer handle", "The safe opens once, for six seconds. Run.", function ( marks )
			kit.set( marks.S )
			level:after( 60, function ()
				if kit.is_occupied( marks.S ) or kit.is_occupied( marks["$"] ) then return end
				kit.set( marks.S, "steel_shutter" )
				ui.msg( "The safe slams." )
			end )
		end ),
	},
} )

register_vault( "survey_office", drawn{
	depth = { 2, 7 }, welcome = "The plans of this floor are in a case, and the case is wired to a hooter.",
	map = [[
		##+##
		#...#
		#.a.#
		#####
	]],
	legend = {
		a = lever( "case handle", "Take the plans, and everything on the floor will know where you are.", function ()
			kit.give( "pmap" )
			kit.alarm()
			ui.msg( "The hooter goes on for a long time." )
		end ),
	},
} )

register_vault( "ice_house", drawn{
	depth = { 3, 7 }, welcome = "There are shapes in the ice. One is a box.",
	map = [[
		 iiiii
		ii$imii
		iiiiiii
		 .....
	]],
	legend = { i = "iwall", ["$"] = loot( "lmed", "mod_bulk", "pshell" ), m = guard( "imp", "demon" ) },
	shuffle = { "$m" },
} )

register_vault( "scrap_press", drawn{
	depth = { 3, 7 }, welcome = "A scrap press. It pays for guns.",
	map = [[
		#####
		#_.a#
		##.##
	]],
	legend = {
		_ = "vault_tray",
		a = lever( "press handle", "Lay a gun on the tray, better than a pistol, to have a mod made of it.", function ( marks )
			local gun = level:get_item( marks._[1] )
			if not gun or gun.itype ~= ITEMTYPE_RANGED or gun.id == "pistol" then return kit.refuse( "The press wants a real gun." ) end
			gun:destroy()
			level:drop_item( table.random_pick{ "mod_bulk", "mod_tech", "mod_agility" }, marks._[1] )
		end ),
	},
} )

register_vault( "winze", drawn{
	depth = { 2, 5 }, welcome = "A winze goes straight down, past the next floor. The rope does not.",
	map = [[
		#.#
		.a.
		#.#
	]],
	legend = {
		a = lever( "short rope", "Drop two floors, for 15 health and all that you would have found.", function ()
			if not kit.bleed( 15 ) then return false end
			player:exit( player.depth + 2 )
		end ),
	},
} )

register_vault( "three_lockers", drawn{
	depth = { 2, 7 }, welcome = "Three lockers. Something has been dragged into one of them.",
	map = [[
		#######
		#a#b#c#
		#+#+#+#
		.......
	]],
	legend = { a = loot( "smed", "garmor" ), b = loot( "pammo", "pshell" ), c = guard( "demon" ) },
	shuffle = { "abc" },
	OnPlace = function ( _, marks )
		for _, door in ipairs( marks["+"] ) do
			if coord.distance( door, marks.c[1] ) == 1 then level.map[door + ( door - marks.c[1] )] = "bloodpool" end
		end
		level:get_being( marks.c[1] ).flags[BF_OPENDOORS] = false
	end,
} )

register_vault( "rotten_planks", drawn{
	depth = { 3, 7 }, welcome = "Planks over acid. They look good for one crossing.",
	map = [[
		 #####
		.==^$#
		 #####
	]],
	legend = { ["="] = "bridge", ["$"] = loot( "mod_power", "chainsaw", "lmed" ) },
	OnPlate = function ( marks )
		kit.set( marks["^"], "bridge" )
		kit.set( marks["="], "acid" )
		ui.msg( "The planks go, behind you." )
	end,
} )

register_perk "vault_merry" {
	name = "merry", short = "merry", color = YELLOW, desc = "Feels a quarter less, and aims worse.",
	getResistBonus = function () return 25 end,
	getToHitBonus = function () return -2 end,
}

register_vault( "canteen", drawn{
	depth = { 2, 7 }, welcome = "The canteen still has something on tap.",
	map = [[
		######
		#a...+
		######
	]],
	legend = {
		a = lever( "tap", "For three minutes you would feel less, and aim worse.", function ()
			player:add_perk( "vault_merry", 1800 )
		end ),
	},
} )
