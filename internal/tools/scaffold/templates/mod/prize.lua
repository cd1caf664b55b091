-- Lua is optional in a mod. Here it gives the arena a prize.
function levels.example.OnExit()
	if player.inv:add( "example_tally" ) then ui.msg( "The pit keeper tosses you a brass tally." ) end
end
