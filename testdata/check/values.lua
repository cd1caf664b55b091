-- Values of the right type that are lost or changed, beside their sound neighbours.
register_being "eel" {
	name = "eel", color = GREEN, desc = "", danger = 1.5, weight = 0.5, min_lev = 0, ai_type = "", -- not: odd-value
	ascii = "ee", -- warning: odd-value
	hp = 0, -- warning: odd-value
	speed = 1.2, -- warning: odd-value
	tohit = -0.5, -- warning: odd-value
	armor = 5 / 2, -- not: odd-value
	resist = {
		fier = 50, -- warning: unknown-field
		acid = "50", -- warning: odd-value
		25, -- warning: odd-value
		melee = -25, frost = 10, -- not: unknown-field odd-value
	},
	weapon = {
		damage = "1d3", damagetype = DAMAGE_ACID,
		fire = 0.5, -- warning: odd-value
		missile = {
			color = GREEN, delay = 10, miss_base = 10, miss_dist = 3, firedesc = "@1 spits.", -- not: lost-at
			ascii = "", -- warning: odd-value
		},
	},
}

register_being "elver" {
	name = "elver", color = GREEN, desc = "", danger = 1, weight = 0, min_lev = 0, ai_type = "",
	ascii = "é", hp = 0, -- not: odd-value
	OnCreate = function ( self ) self.hp = beings.eel.resist.frost end,
}

register_item "waders" {
	name = "waders", type = ITEMTYPE_BOOTS, weight = 0, desc = "", armor = 1, ascii = "\196", -- not: odd-value
	resist = { mele = 25 }, -- warning: unknown-field
}

register_item "sluice" {
	name = "lever", type = ITEMTYPE_LEVER, weight = 0, desc = "",
	good = "good", -- warning: odd-value
}

local function rarely( price )
	player.speed = 1.5 -- warning: odd-value
	level:summon{ "imp", count = 3, area = area.new( 55, 13, 20, 6 ) } -- warning: odd-area
	level:summon{ "imp", area = area.new( 20, 55, 6, 13 ) } -- warning: odd-area
	level:summon{ "imp", area = area.new( 6, 20, 13, 55 ) } -- warning: odd-area
	level:summon{ "imp", area = area.new( 80, 2, 90, 5 ) } -- warning: odd-area
	level:summon{ "imp", area = area.new( coord.new( MAXX, 2 ), coord.new( 2, MAXY ) ) } -- warning: odd-area
	local mended = area.new( 9, 9, 3, 3 ) -- not: odd-area
	mended:fix()
	print( area.new( -1, -1, 1, 1 ), area.new( 0, 0, 79, 21 ), area.new( 1, 1, 0, 0 ), area.new( 4, 4, 4, 4 ) ) -- not: odd-area

	ui.msg( "5 @ 10 coins" ) -- warning: lost-at
	ui.msg_confirm( "Buy " .. price .. " @ 10?" ) -- warning: lost-at
	ui.msg( "Depth @1." ) -- warning: lost-at
	ui.msg( "@R5 @@ 10@> @<coins@N, @" .. price ) -- not: lost-at
	player:add_history( "Paid on level @1." ) -- not: lost-at
	local template = "@2 coins" -- not: lost-at
	template = template:gsub( "@2", price )
	ui.msg( template )
end

register_level "values" {
	name = "Values",
	entry = "On level @1 they went fishing.", -- not: lost-at
	welcome = "Eels @ 3 coins.", -- warning: lost-at
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( { ["."] = "floor", [">"] = "stairs" }, "..>", 3, 3 )
		level:player( 3, 3 )
		if level.status == 77 then rarely( "y" ) end
	end,
}
