module = {
	id          = "example",
	name        = "Example",
	author      = "",
	webpage     = "",
	description = "A village, a cave, and somebody who wants a thing fetched.",
	version     = { 0, 1 },
	drlver      = { 0, 9, 9, 7 },
	type        = "episode",
	difficulty  = true,
}
