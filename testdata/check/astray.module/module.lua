module = {
	id = "astray", name = "Astray", author = "drl", webpage = "", description = "A test.",
	version = { 1 }, drlver = { 0, 9, 9, 7 }, type = "episode", difficulty = false,
}
