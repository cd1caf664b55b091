module = {
	id = "tollgate", name = "Tollgate", author = "drl", webpage = "", description = "Three waves, run from OnTick.",
	version = { 1, 0 }, drlver = { 0, 9, 9, 7 }, type = "single", difficulty = false, klass = 4, gsupport = false,
	award = { name = "Toll Paid", levels = { { name = "bronze", desc = "Outlast the waves." }, { name = "gold", desc = "Do so unhurt." } } },
}
