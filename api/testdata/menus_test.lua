-- Boxed menus, and how a test answers them.
local prize = {}
local menu = {
	title = "Wares", header = "Take @yone@>.", cancel = "none",
	entries = {
		{ name = "First" }, { name = "Sword", value = "sword", desc = "Sharp." }, { name = "Locked", value = "locked", enabled = false },
		{ name = "Prize", value = prize }, { name = "One", value = "1" }, { name = "Seven", value = 7 },
	},
}

test( "ui.choice returns the value that is answered", function ( t )
	probe.start( t )
	for _, value in ipairs{ 1, "sword", prize, "1", 7, "none" } do
		t:answer( value )
		t:ok( rawequal( ui.choice( menu ), value ) )
	end
	t:saw( "Take one." )
	t:eq( { menu.escape, menu.entries[1].value }, {}, "the table is left as it was" )
end )

test( "an entry's name answers too, and nil or false escapes", function ( t )
	probe.start( t )
	t:answer( "Prize" )
	t:ok( ui.choice( menu ) == prize )
	t:answer( nil )
	t:answer( false )
	t:eq( { ui.choice( menu ), ui.choice( menu ) }, { "none", "none" } )
	t:answer( false )
	t:eq( ui.choice{ entries = { { name = "No", value = false } }, cancel = 1 }, false )
	t:answer( nil )
	t:eq( ui.choice{ entries = {} }, nil )
end )

test( "a wrong menu is an error that says why", function ( t )
	probe.start( t )
	for message, wrong in pairs{
		["entries is missing"] = { title = "x" },
		['did you mean "header"'] = { entries = {}, haeder = "x" },
		['did you mean "enabled"'] = { entries = { { name = "a", enable = false } } },
		["name is missing"] = { entries = { { value = 1 } } },
		["entries[1] is"] = { entries = { "a" } },
		["entries[2] is nil"] = { entries = { { name = "a" }, nil, { name = "c" } } },
		["escape must be a boolean"] = { entries = {}, escape = "no" },
		["no way out"] = { entries = { { name = "a", enabled = false } }, escape = false },
	} do
		t:fails( function () ui.choice( wrong ) end, message )
	end
end )

test( "ui.query and ui.confirm take yes or no, and ui.continue nothing", function ( t )
	probe.start( t )
	t:answer( true )
	t:answer( false )
	ui.continue( "Listen." )
	t:eq( { ui.query( "Well?" ), ui.confirm( "Sure?" ) }, { true, false } )
	t:saw( "Listen." )
	t:saw( "Sure?" )
end )
