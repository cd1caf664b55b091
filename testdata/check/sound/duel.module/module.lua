module = {
	id = "duel", name = "Duel", author = "drl", webpage = "", description = "A test.",
	version = { 1 }, drlver = { 0, 9, 9, 7 }, type = "single", difficulty = false,
}
