-- Timed states of the player. `name` is the label on the status line.

local ALL_DAMAGE = { "bullet", "melee", "shrapnel", "acid", "fire", "plasma" }

local function resist( being, kinds, amount )
	for _, kind in ipairs( kinds ) do being.resist[kind] = ( being.resist[kind] or 0 ) + amount end
end

local function rage( being, sign )
	being.flags[BF_BERSERK] = sign > 0
	being.speed = being.speed + 50 * sign
	resist( being, ALL_DAMAGE, 60 * sign )
end

register_affect "berserk" {
	name = "rage", color = LIGHTRED, color_expire = RED, status_effect = STATUSRED, status_strength = 5,
	message_init = "Rage takes you!", message_ending = "Your rage is cooling.", message_done = "You are calm again.",
	OnAdd = function ( being ) rage( being, 1 ) end,
	OnTick = function ( being )
		if being:get_affect_time( "berserk" ) % 25 == 0 then being:msg( "Your pulse hammers in your ears." ) end
	end,
	OnRemove = function ( being ) rage( being, -1 ) end,
}

register_affect "inv" {
	name = "ward", color = WHITE, color_expire = DARKGRAY, status_effect = STATUSINVERT, status_strength = 10,
	message_init = "Nothing can hurt you!", message_ending = "The ward flickers.", message_done = "You can be hurt again.",
	OnAdd = function ( being ) being.flags[BF_INV] = true end,
	OnTick = function ( being )
		if not being.flags[BF_NOHEAL] then being.hp = math.max( being.hp, being.hpmax ) end
	end,
	OnRemove = function ( being ) being.flags[BF_INV] = false end,
}

register_affect "enviro" {
	name = "suit", color = LIGHTGREEN, color_expire = GREEN, status_effect = STATUSGREEN, status_strength = 1,
	message_init = "You seal the suit.", message_ending = "The suit's seams are going.", message_done = "The suit falls apart.",
	OnAdd = function ( being ) resist( being, { "acid", "fire" }, 25 ) end,
	OnRemove = function ( being ) resist( being, { "acid", "fire" }, -25 ) end,
}

register_affect "light" {
	name = "lamp", color = YELLOW, color_expire = BROWN, status_effect = STATUSNORMAL, status_strength = 0,
	message_init = "The dark draws back.", message_ending = "Your lamp gutters.", message_done = "Your lamp goes out.",
	OnAdd = function ( being ) being.vision = being.vision + 4 end,
	OnRemove = function ( being ) being.vision = being.vision - 4 end,
}
