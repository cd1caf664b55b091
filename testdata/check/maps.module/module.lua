module = {
	id = "maps", name = "Maps", author = "drl", webpage = "", description = "Its picture is cut short.",
	version = { 1 }, drlver = { 0, 9, 9, 7 }, type = "single", difficulty = false,
}
