register_cell "pillar" { name = "pillar", ascii = "O", armor = "thick" } -- error: bad-field
