-- Edits the level of "drl new level cellar" in Neovim, as an author would.
-- luacheck: globals vim
local function await( what, holds ) assert( vim.wait( 60000, holds, 10 ), what .. vim.inspect( vim.diagnostic.get( 0 ) ) ) end

local function finding( code )
	return vim.iter( vim.diagnostic.get( 0 ) ):find( function ( d ) return d.code == code end )
end

local function ask( method, pattern )
	assert( vim.fn.search( pattern, "we" ) > 0, pattern )
	return vim.lsp.get_clients()[1]:request_sync( method, vim.lsp.util.make_position_params( 0, "utf-16" ), 60000 ).result
end

vim.cmd.edit( "cellar.lua" )
await( "no client", function () return vim.lsp.get_clients()[1] ~= nil end )

vim.cmd [[%s/level:player( 27, 10 )/& print( "é😀", level:summon( "ipm" ) )/]]
await( "no finding", function () return finding( "unknown-being" ) ~= nil end )
local typo = finding( "unknown-being" )
assert( vim.api.nvim_buf_get_text( 0, typo.lnum, typo.col, typo.lnum, typo.end_col, {} )[1] == "ipm" )
vim.api.nvim_win_set_cursor( 0, { typo.lnum + 1, typo.col } )
vim.lsp.buf.code_action { apply = true }
await( "no fix", function () return vim.fn.search( '"imp"' ) > 0 and #vim.diagnostic.get( 0 ) == 0 end )

assert( ask( "textDocument/hover", '"im' ).contents.value:find( "Health" ) )
assert( ask( "textDocument/hover", "#\\.|" ).contents.value:find( "(27,11) on the level", 1, true ) )
local offered = vim.iter( ask( "textDocument/completion", "generator.tr" ) )
assert( offered:any( function ( item ) return item.label == "transmute" end ) )
local place = ask( "textDocument/definition", '"shotg' )[1]
assert( vim.fn.readfile( vim.uri_to_fname( place.uri ) )[place.range.start.line + 1]:find( 'register_item "shotgun"' ) )

vim.cmd [[%s/generator.transmute_marker.*//]]
vim.cmd [[%s/generator.fill( "wall" )/& level.flags[LF_NOHOMING] = true/]]
vim.cmd [[%s/level:player( 27, 10 )/generator.set_permanence( area.FULL ) &/]]
vim.cmd.write()
await( "no verdict", function () return finding( "unwinnable" ) ~= nil or finding( "sealed-exit" ) ~= nil end )
vim.cmd "normal! O"
await( "a stale verdict", function () return #vim.diagnostic.get( 0 ) == 0 end )
print( "all is well" )
