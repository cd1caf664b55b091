module = {
	id          = "last_cage",
	name        = "The Last Cage",
	author      = "",
	webpage     = "",
	description = "Five people and a dog are left in the pit, and the water is rising. About an hour.",
	version     = { 1 },
	drlver      = { 0, 9, 9, 7 },
	type        = "episode",
	difficulty  = true,
}
