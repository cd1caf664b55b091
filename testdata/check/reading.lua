-- Mistakes in a branch that no game takes, so only reading can find them.
local KEY = {
	["#"] = "wall", ["."] = "floor",
	["~"] = "lavva", -- error: unknown-cell
	["i"] = { "floor", being = core.ifdiff and "imp" or "impp" }, -- error: unknown-being
	["u"] = { "floor", being = "unused" }, -- warning: unknown-being
	["!"] = { "floor", itme = "smed" }, -- warning: unknown-field
}
local WAVE = { "former", "sargeant" } -- error: unknown-being

local function spawn( id ) level:summon( id ) end

local function leftover() Level.summon( "imp" ) end -- warning: old-name

local function rarely( who )
	spawn( "barron" ) -- error: unknown-being
	for _, id in ipairs( WAVE ) do spawn( id ) end
	for _, pack in ipairs{ { "imp", 2 }, { "deamon", 3 } } do level:summon( pack[1], pack[2] ) end -- error: unknown-being
	level:summon{ "demon", 2, cell = "flor" } -- error: unknown-cell
	level:summon{ "demon", aera = area.FULL } -- warning: unknown-field
	level:drop( core.bydiff{ "smed", "lmedd" } ) -- error: unknown-item
	level:drop_item_ext( { "amo", ammo = 5 }, player ) -- error: unknown-item
	level.map[player.position] = "stiars" -- error: unknown-cell
	level:drop_being( "imp", coord.new( 79, 5 ) ) -- error: off-map
	local corner, cursor = coord.new( 5, 21 ), coord.new( 0, 0 )
	level.map[corner] = "wall" -- error: off-map
	cursor.x, cursor.y = 4, 4
	level:drop_item( "smed", cursor ) -- not: off-map
	player.eq.weapon = "shotgn" -- error: unknown-item
	player.inv:add( "imp" ) -- error: unknown-item
	beings.impp.hp = 5 -- error: unknown-being
	player:set_affect( "bezerk", 10 ) -- error: unknown-id
	player:exit( "nowhere" ) -- error: unknown-id
	count = 1 -- error: unknown-global
	who.flags[BF_HUNTNG] = true -- error: unknown-global
	ui.msg( os.time() ) -- error: unknown-global
	level:sumon( "imp" ) -- error: unknown-method
	generator.fil( "wall" ) -- error: unknown-method
	ui.msg( level.stauts ) -- error: unknown-property
	player.keys = 1 -- error: unknown-property
	generator.fill( "wall", area.FUL ) -- warning: unknown-property
	for b in level:beings() do b.hitpoints = 1 end -- error: unknown-property
	coord.new( 1, 1 ):distanse( player ) -- error: unknown-method
	level.id = "other" -- error: read-only
	Generator.fill( "wall" ) -- error: old-name
	level:area_summon( area.FULL, "imp" ) -- error: old-name
	player:get_position() -- error: old-name
	level.summon( "imp" ) -- error: dot-for-colon
	ui:msg( "Hello." ) -- error: colon-for-dot
	generator.transmute( "wall" ) -- error: argument-count
	level:drop( "smed", 1, true ) -- warning: argument-count
	level:summon( "imp", "many" ) -- error: bad-argument
	level:drop_being( "imp", { 3, 4 } ) -- error: bad-argument
	generator.place_tile( KEY, "#i.", 2, 2 )
	generator.place_tile( KEY, "###\n#.\n###", 2, 2 ) -- error: ragged-map
	generator.place_tile( KEY, "#?#", 2, 2 ) -- error: unmapped-character
	register_level "late" {
		name = "Late", Create = function () end,
		OnKilAll = function () end, -- error: unknown-hook
		welcom = "Hello.", -- error: unknown-field
		IsCompleted = function () end, -- error: old-name
	}
end

register_level "reading" {
	name = "Reading",
	Create = function ()
		generator.fill( "wall" )
		generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
		generator.set_cell( coord.new( 8, 8 ), "stairs" )
		level:player( 3, 3 )
	end,
	OnDie = function ( who )
		if level.status == 77 then rarely( who ) end
		if who.id == "impp" then who:resurrect( 5 ) end -- warning: unknown-being -- error: unsupported
	end,
}
