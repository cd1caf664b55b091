-- being:act runs an OnAct whatever the cell's flags.
register_cell "bell" { name = "bell", ascii = "&", OnAct = function () ui.msg( "Dong." ) end } -- not: odd-value

core.declare( "ring", function ( c ) player:act( c ) end )
