local kit = require "drl:testkit"

local SLOTS = { [ITEMTYPE_ARMOR] = "armor", [ITEMTYPE_BOOTS] = "boots" }

local function equip( id )
	player.eq:clear()
	local slot = SLOTS[items[id].type] or "weapon"
	player.eq[slot] = id
	return player.eq[slot]
end

local function apply( t, mod, target, assemble )
	local pack = kit.get( t, mod )
	t:answer( target )
	if assemble then t:answer( true ) end
	t:use( pack )
	return pack
end

-- mod, item, property, value afterwards
for _, case in ipairs{
	{ "mod_power", "knife", "damage_sides", 6 },   { "mod_power", "pistol", "damage_sides", 5 },
	{ "mod_power", "shotgun", "damage_dice", 9 },  { "mod_power", "garmor", "armor", 3 },
	{ "mod_power", "pboots", "armor", 4 },         { "mod_tech", "uminigun", "usetime", 10 },
	{ "mod_tech", "garmor", "knockmod", -25 },     { "mod_agility", "pistol", "acc", 5 },
	{ "mod_agility", "garmor", "movemod", 10 },    { "mod_agility", "sboots", "movemod", 10 },
	{ "mod_bulk", "knife", "damage_dice", 3 },     { "mod_bulk", "chaingun", "ammomax", 52 },
	{ "mod_bulk", "dshotgun", "reloadtime", 15 },  { "mod_bulk", "garmor", "maxdurability", 200 },
	{ "umod_firestorm", "chaingun", "shots", 6 },  { "umod_firestorm", "bazooka", "blastradius", 6 },
	{ "umod_nano", "garmor", "rechargeamount", 2 }, { "umod_nano", "unplasma", "rechargedelay", 0 },
	{ "umod_nano", "unbfg9000", "rechargeamount", 2 },
} do
	local mod, id, property, want = unpack( case )
	test( mod .. " sets the " .. property .. " of " .. id, function ( t )
		kit.hall( t )
		local target = equip( id )
		t:eq( apply( t, mod, target ).__ptr, false )
		t:eq( target[property], want )
		t:eq( target:get_mod( items[mod].mod_letter ), 1 )
	end )
end

test( "scopes and obsidian set their flags, and are kept when they do not fit", function ( t )
	kit.hall( t )
	player.techbonus = 1
	local gun = equip( "pistol" )
	apply( t, "umod_sniper", gun )
	t:ok( gun.flags[IF_FARHIT] and not gun.flags[IF_UNSEENHIT] )
	apply( t, "umod_sniper", gun )
	t:ok( gun.flags[IF_UNSEENHIT] )
	t:ok( apply( t, "umod_onyx", gun ).__ptr )
	t:ok( apply( t, "umod_firestorm", gun ).__ptr )
	local vest = equip( "garmor" )
	apply( t, "umod_onyx", vest )
	t:ok( vest.flags[IF_NODURABILITY] )
end )

local MODS = {
	P = "mod_power", T = "mod_tech", A = "mod_agility", B = "mod_bulk",
	F = "umod_firestorm", S = "umod_sniper", N = "umod_nano", O = "umod_onyx",
}

local function base_for( assembly )
	for _, id in ipairs{ assembly.request_id or "knife", "pistol", "chaingun", "shotgun", "bfg9000", "garmor", "sboots" } do
		local candidate = item.new( id )
		if ( not assembly.request_type or candidate.itype == assembly.request_type )
			and ( not assembly.Match or assembly.Match( candidate ) ) then return id end
	end
end

local function figures( it )
	local list = { it.damage_dice, it.damage_sides, it.damagetype, it.usetime, it.reloadtime, it.shots, it.ammomax, it.armor,
		it.blastradius, it.missile, it.movemod, it.resist.fire or 0, it.resist.bullet or 0, tostring( it.flags[IF_NOAMMO] ) }
	return table.concat( list, " " )
end

for _, assembly in ipairs( mod_arrays ) do
	test( assembly.id .. " can be assembled, and changes its item", function ( t )
		kit.hall( t )
		player.techbonus = 2
		local target = equip( base_for( assembly ) )
		local before, letters = figures( target ), {}
		for letter, count in pairs( assembly.mods ) do
			for _ = 1, count do table.insert( letters, letter ) end
		end
		-- Only a gun holds two of a letter, so a doubled one has to come last.
		table.sort( letters, function ( a, b ) return assembly.mods[a] < assembly.mods[b] end )
		local last = table.remove( letters )
		for _, letter in ipairs( letters ) do t:ok( target:add_mod( letter ), "no room for " .. letter ) end
		t:eq( apply( t, MODS[last], target, true ).__ptr, false )
		t:ok( player:has_assembly( assembly.id ) )
		t:ok( target.name ~= target.__proto.name )
		t:ok( figures( target ) ~= before )
	end )
end
