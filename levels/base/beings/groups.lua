-- Bands that random levels place together.

register_being_group{ min_lev = 5, max_lev = 8, weight = 10, beings = {
	{ being = "imp", amount = { 3, 4 } },
} }
register_being_group{ min_lev = 7, max_lev = 16, weight = 10, beings = {
	{ being = "sergeant" }, { being = "former", amount = { 2, 6 } },
} }
register_being_group{ min_lev = 9, max_lev = 12, weight = 10, beings = {
	{ being = "knight" }, { being = "imp", amount = { 2, 6 } },
} }
register_being_group{ min_lev = 10, max_lev = 22, weight = 4, beings = {
	{ being = "demon", amount = { 4, 9 } },
} }
register_being_group{ min_lev = 13, max_lev = 21, weight = 10, beings = {
	{ being = "baron" }, { being = "imp", amount = { 4, 9 } },
} }
register_being_group{ min_lev = 13, max_lev = 21, weight = 8, beings = {
	{ being = "pain" }, { being = "lostsoul", amount = { 3, 8 } },
} }
register_being_group{ min_lev = 15, max_lev = 21, weight = 10, beings = {
	{ being = "commando" }, { being = "sergeant", amount = { 2, 6 } },
} }
register_being_group{ min_lev = 20, weight = 4, beings = {
	{ being = "baron" }, { being = "knight", amount = { 2, 4 } },
} }
register_being_group{ min_lev = 20, weight = 3, beings = {
	{ being = "arachno", amount = { 3, 6 } },
} }
register_being_group{ min_lev = 20, weight = 2, beings = {
	{ being = "arch", amount = 2 }, { being = "captain", amount = 4 }, { being = "sergeant", amount = 4 },
	{ being = "former", amount = { 3, 6 } },
} }
register_being_group{ min_lev = 20, weight = 5, beings = {
	{ being = "baron", amount = 2 }, { being = "captain", amount = { 2, 3 } }, { being = "sergeant", amount = { 2, 3 } },
} }
register_being_group{ min_lev = 20, weight = 4, beings = {
	{ being = "arch", amount = 2 }, { being = "mancubus", amount = { 2, 5 } },
} }
register_being_group{ min_lev = 20, weight = 4, beings = {
	{ being = "arch", amount = 2 }, { being = "revenant", amount = { 2, 5 } },
} }
register_being_group{ min_lev = 25, weight = 4, beings = {
	{ being = "arch", amount = 2 }, { being = "baron", amount = { 3, 9 } },
} }
register_being_group{ min_lev = 25, weight = 2, beings = {
	{ being = "arch", amount = 2 }, { being = "captain", amount = { 2, 8 } }, { being = "mancubus", amount = { 2, 3 } },
} }
