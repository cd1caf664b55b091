module = {
	id = "cellar_key", name = "Cellar Key", author = "", webpage = "", description = "A hall and its cellar.",
	version = { 1 }, drlver = { 0, 9, 9, 7 }, type = "episode", difficulty = true,
}
