-- The files at the top of a mod run in the order of their names.
register_item "example_tonic" {
	name = "rat tonic", type = ITEMTYPE_PACK, color = GREEN, level = 1, weight = 50,
	desc = "Tastes awful, and heals 15.",
	OnUse = function ( _, being )
		being.hp = math.max( being.hp, math.min( being.hp + 15, being.hpmax ) )
		return true
	end,
}

register_being "example_rat" {
	name = "pit rat", ascii = "r", color = BROWN, ai_type = "demon_ai",
	desc = "Quick, hungry, and never alone.",
	hp = 4, speed = 120, danger = 1, weight = 6, min_lev = 1, max_lev = 6, corpse = true,
}
