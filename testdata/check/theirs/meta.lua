meta = { id = "theirs", base_required = "jhc" } -- warning: other-game
