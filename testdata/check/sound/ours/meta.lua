meta = { id = "ours", base_required = "drl", base_version = "0.10.10" } -- not: other-game
