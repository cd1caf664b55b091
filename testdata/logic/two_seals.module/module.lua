module = {
	id = "two_seals", name = "Two Seals", author = "", webpage = "", description = "A hub with two wings.",
	version = { 1 }, drlver = { 0, 9, 9, 7 }, type = "episode", difficulty = true,
}
