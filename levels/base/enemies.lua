-- How an enemy's JSON becomes a being. This file loads with the first such enemy; a mod that requires it may change
-- the table.

return {
	health = 10,       -- hit points for each hp
	boss_health = 30,
	most_todam = 15,   -- it hits harder by 1 for each hp, up to this
	danger = 2,        -- for each minHp
	most_danger = 50,
	boss_every = 5,    -- generated floors at multiples of this depth get a boss

	-- Blueprint fields that every such being starts from. A boss has weight 0.
	being = { speed = 100, weight = 8, ai_type = "melee_seek_ai", tohit = 2, flags = { BF_OPENDOORS } },
}
