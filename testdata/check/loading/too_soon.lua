register_medal "plate" { name = "Plate", desc = "Won on difficulty " .. DIFFICULTY } -- error: not-started
