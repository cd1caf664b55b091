module = {
	id = "mine", name = "The Mine", author = "drl", webpage = "", description = "A test.",
	version = { 1 }, drlver = { 0, 9, 9, 7 }, type = "episode", difficulty = true,
}
