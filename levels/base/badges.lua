-- Badges mark skill, and stay in the profile. `level` runs from 1, bronze, to 5, diamond.

register_badge "lava1"   { level = 1, name = "Bronze Ladle",   desc = "Took the prize from a lake of lava." }
register_badge "lava2"   { level = 2, name = "Silver Ladle",   desc = "The same, on Night Shift or harder." }
register_badge "skull1"  { level = 1, name = "Bronze Smoker",  desc = "Cleared out a nest of sparkwisps." }
register_badge "skull2"  { level = 2, name = "Silver Smoker",  desc = "The same, on Night Shift or harder." }
register_badge "wall1"   { level = 1, name = "Bronze Rampart", desc = "Won the fight for a wall." }
register_badge "wall2"   { level = 2, name = "Silver Rampart", desc = "The same, on Night Shift or harder." }
register_badge "reaper1" { level = 1, name = "Bronze Spade",   desc = "Came out of a house of the dead alive." }
register_badge "reaper2" { level = 2, name = "Silver Spade",   desc = "Emptied a house of the dead." }
register_badge "reaper3" { level = 3, name = "Gold Spade",     desc = "The same, on Night Shift or harder." }
register_badge "reaper4" { level = 4, name = "Platinum Spade", desc = "The same, on Double Shift or harder." }
register_badge "reaper5" { level = 5, name = "Diamond Spade",  desc = "The same, on Graveyard Shift." }
