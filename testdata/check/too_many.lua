medals.__counter = 60000
register_medal "last" { name = "Last", desc = "One too many." } -- error: over-limit
