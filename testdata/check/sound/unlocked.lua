-- A cell may get its flag later.
register_cell "gate" { name = "gate", ascii = "+", flags = { CF_BLOCKMOVE }, OnAct = function () end } -- not: odd-value

cells.gate.flags[CF_OPENABLE] = true
