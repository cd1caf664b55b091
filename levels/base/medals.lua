-- Medals mark a deed of one game. One with a `condition` is judged when the game ends; scripts give the others.
-- A special level registers its own beside its map.

register_medal "cyberdemon1"  { name = "Crane Driver's Star", desc = "Felled the Colossus without a scratch." }
register_medal "mastermind1"  { name = "Star of Silence",     desc = "Killed the Bellmother without a scratch." }
register_medal "armory1"      { name = "Light Fingers",       desc = "Robbed an armory." }
register_medal "mortuary"     { name = "Sexton's Spade",      desc = "Emptied a house of the dead." }
register_medal "everysoldier" { name = "Nobody Left Behind",  desc = "Saw to every last one of the crew." }
register_medal "small_arms"   { name = "Small Arms Cross",    desc = "Felled a giant with Three-Shift.", hidden = true }
register_medal "dragonslayer" { name = "Ringer's Cord",       desc = "Won the game with the Clapper.", hidden = true }

register_medal "armory2" {
	name = "Clean Sweep", desc = "Robbed an armory of everything, and got away with it.", removes = { "armory1" },
}

register_medal "mortuary2" {
	name = "Sexton's Silver Spade", desc = "Emptied a house of the dead without a scratch.", removes = { "mortuary" },
}

register_medal "dragonslayer2" {
	name = "Absolution", desc = "Laid the Penitent to rest.", hidden = true, removes = { "dragonslayer" },
}

register_medal "full_tally" {
	name = "Full Tally", desc = "Won, and left nothing alive.", winonly = true,
	condition = function () return statistics.kills >= statistics.max_kills end,
}

register_medal "early_finish" {
	name = "Early Finish", desc = "Won within two hours of game time.", winonly = true,
	condition = function () return statistics.game_time <= 2 * 36000 end,
}

register_medal "every_gallery" {
	name = "Surveyor's Chain", desc = "Won, and completed every special level on the way.", winonly = true,
	condition = function ()
		return statistics.bonus_levels_count > 0 and statistics.bonus_levels_completed >= statistics.bonus_levels_count
	end,
}

register_medal "safety_record" {
	name = "Safety Record", desc = "Made 50 kills in a row without being hurt.",
	condition = function () return statistics.kills_non_damage >= 50 end,
}

register_medal "collector" {
	name = "Lost Property", desc = "Found three unique items in one game.",
	condition = function () return statistics.uniques_found >= 3 end,
}
