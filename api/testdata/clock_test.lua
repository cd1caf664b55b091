-- A hook that keeps reading the clock is waiting for it.
local CLOCKS = {
	real_time_ms = { 5000, function () return statistics.real_time_ms end },
	real_time = { 600, function () return statistics.real_time end },
	get_date = { 30, function () return statistics.get_date().second end },
}

for name, clock in pairs( CLOCKS ) do
	test( "a loop that polls " .. name .. " ends, and the time stays spent", function ( t )
		local read, deadline = clock[2], nil
		probe.start( t )
		level:after( 1, function ()
			deadline = read() + clock[1]
			repeat until read() >= deadline
		end )
		t:wait( 2 )
		t:ok( read() >= deadline and read() < deadline + clock[1] / 10 )
	end )
end

test( "a few reads in each of many hooks leave the clock alone", function ( t )
	local function read() for _ = 1, 10 do assert( statistics.real_time_ms == 100 * statistics.game_time ) end end
	probe.start( t )
	for _ = 1, 20 do level:after( 1, read ) end
	for _ = 1, 20 do
		t:wait( 1 )
		read()
	end
	t:eq( statistics.real_time_ms, 100 * statistics.game_time )
end )
