if DIFFICULTY = 2 then end -- error: syntax
