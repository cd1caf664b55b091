module = {
	id          = "example",
	name        = "Example",
	author      = "",
	webpage     = "",
	description = "Two random floors, and then a duel.",
	version     = { 0, 1 },
	drlver      = { 0, 9, 9, 7 },
	type        = "episode",
	difficulty  = true,
}
