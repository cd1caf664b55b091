core.declare( "module", {
	id = "longwall", name = "Longwall", author = "drl", webpage = "", description = "A short episode, saved as an old Windows editor would.",
	version = { 0, 3, 1 }, drlver = { 0, 9, 9, 7 }, type = "episode", difficulty = true,
} )
