meta = { id = "stray" }
