module = {
	id = "keep", name = "The Keep", author = "drl", webpage = "", description = "Levels that stay: a yard, a generated cellar and a tower.",
	version = { 1 }, drlver = { 0, 9, 9, 7 }, type = "episode", difficulty = false,
}
