-- An error in each hook, and what else only playing finds.
local function room()
	generator.fill( "wall" )
	generator.fill( "floor", area.new( 2, 2, 9, 9 ) )
	generator.set_permanence( area.FULL )
	level:player( 3, 3 )
end

local function arena()
	room()
	generator.set_cell( coord.new( 8, 8 ), "stairs" )
	level:summon( "former" )
end

register_item "bad_lever" {
	name = "lever", type = ITEMTYPE_LEVER, weight = 0, color_id = false, good = "neutral", desc = "breaks",
	OnUse = function () if ui.msg_confirm( "Sure?" ) then return true end error( "no" ) end, -- error: script-error
}

register_item "bad_vest" {
	name = "vest", type = ITEMTYPE_ARMOR, weight = 0, desc = "It itches.", armor = 1,
	OnEquipTick = function () error( "worn" ) end, -- error: script-error
	OnRemove = function () error( "removed" ) end, -- error: script-error
}

register_cell "bad_plate" {
	name = "plate", ascii = "_", armor = 1,
	OnEnter = function () error( "trodden" ) end, -- error: script-error
	OnDescribe = function () error( "seen" ) end, -- error: script-error
	OnDestroy = function () error( "broken" ) end, -- error: script-error
}

register_ai "lost_ai" {
	OnCreate = function ( self ) self:add_property( "ai_state", "think" ) end,
	OnAttacked = function () end,
	states = { think = function () return "hunt" end }, -- error: unknown-state
}

register_being "lost" {
	name = "stray", ascii = "s", color = RED, desc = "Lost.", ai_type = "lost_ai", danger = 1, weight = 0, min_lev = 1,
}

register_level "things" { name = "A", Create = function ()
	arena()
	level:drop( "bad_lever" )
	level:drop( "bad_vest" )
	level:summon( "lost" )
	generator.set_cell( coord.new( 2, 9 ), "bad_plate" )
end }

register_level "hooks" { name = "B", Create = arena,
	OnEnter = function () player:mortem_print( "Too soon." ) end, -- error: not-now
	OnTick = function () if core.game_time() == 2000 then error( "late" ) end end, -- error: script-error
	OnFire = function ( _, _, is_alt ) if is_alt then error( "alt" ) end end, -- error: script-error
	OnFired = function () error( "fired" ) end, -- error: script-error
	OnPickup = function () error( "taken" ) end, -- error: script-error
	OnUse = function () error( "used" ) end, -- error: script-error
	OnDieCheck = function ( who ) if who:is_player() then error( "dying" ) end end, -- error: script-error
	OnDie = function ( who ) level.data.last = who end,
	OnKill = function () level.data.kills = level.data.kills + 1 end, -- error: script-error
	OnKillAll = function () ui.msg( level.data.last.name ) end, -- error: gone-object
	OnNuked = function () error( "nuked" ) end, -- error: script-error
	OnExit = function () error( "left" ) end, -- error: script-error
	OnCompletedCheck = function () error( "asked" ) end, -- error: script-error
}

register_level "never_opens" { name = "C",
	Create = function () -- error: unwinnable
		room()
		level:summon( "former" )
	end,
	OnKillAll = function () if level.status == 1 then level.map[coord.new( 8, 8 )] = "stairs" end end,
}

register_level "endless" { name = "D", Create = arena,
	OnNuked = function () repeat until false end, -- error: over-budget
}

register_level "heavy" { name = "E", Create = arena,
	OnNuked = function () for _ = 1, 3000000 do end end, -- warning: near-budget
}

register_level "slow" { name = "F", Create = arena,
	OnTick = function () if core.game_time() < 200 then for _ = 1, 30000 do end end end, -- warning: slow-tick
}

register_item "trap_lever" {
	name = "lever", type = ITEMTYPE_LEVER, weight = 0, color_id = false, good = "neutral", desc = "takes the stairs",
	OnUse = function ()
		level.map[coord.new( 8, 8 )] = "floor" -- warning: dead-end
	end,
}

register_level "trapped" { name = "G", Create = function () arena() level:drop( "trap_lever" ) end }

local pulls = {}
register_item "safe_dial" {
	name = "dial", type = ITEMTYPE_LEVER, weight = 0, color_id = false, good = "neutral", desc = "turns",
	OnUse = function ( self )
		table.insert( pulls, self.x )
		if table.concat( pulls ) == ("6645546"):rep( 6 ) then level.map[coord.new( 8, 8 )] = "stairs" end
		return false
	end,
}

register_level "too_large" { name = "H",
	Create = function () -- warning: exit-never-opens
		room()
		for x = 4, 6 do level:drop_item( "safe_dial", coord.new( x, 3 ) ) end
	end,
}
