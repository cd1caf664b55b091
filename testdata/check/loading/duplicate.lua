register_medal "cup" { name = "Cup", desc = "Won." }
register_medal "cup" { name = "Cup", desc = "Won again." } -- error: duplicate-id
