module = {
	id = "loop", name = "L", author = "", webpage = "", description = "",
	version = { 1 }, drlver = { 0, 9, 9, 7 }, type = "episode", difficulty = true,
}
