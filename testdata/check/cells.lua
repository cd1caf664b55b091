-- Only some flags have the engine run a cell's OnAct.
local function knock() ui.msg( "Nobody answers." ) end
local SHUT, OPENS = { CF_BLOCKMOVE, CF_OPENABLE }, CF_BLOCKMOVE + 7

register_cell "gate" { name = "gate", ascii = "+", flags = { CF_BLOCKMOVE }, OnAct = knock } -- warning: odd-value
register_cell "mat" { name = "mat", ascii = ".", OnAct = function () end } -- warning: odd-value
register_cell "hatch" { name = "hatch", ascii = "+", flags = { CF_BLOCKMOVE, CF_OPENABLE }, OnAct = knock } -- not: odd-value
register_cell "flap" { name = "flap", ascii = "/", flags = { CF_CLOSABLE }, OnAct = knock } -- not: odd-value
register_cell "block" { name = "block", ascii = "0", flags = { CF_BLOCKMOVE, CF_PUSHABLE }, OnAct = knock } -- not: odd-value
register_cell "grate" { name = "grate", ascii = "+", flags = SHUT, OnAct = knock } -- not: odd-value
register_cell "lid" { name = "lid", ascii = "+", flags = { OPENS }, OnAct = knock } -- not: odd-value

print( cells.gate.flags[CF_OPENABLE] )
