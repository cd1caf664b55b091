test( "the pylons, and then the boss", function ( t )
	t:start{ level = "fine_shielded_boss", god = true }
	player.eq.weapon.flags[IF_NOAMMO] = true
	local boss = level:get_being( coord.new( 19, 5 ) )
	for _, y in ipairs{ 2, 8 } do
		t:ok( boss.flags[BF_INV] )
		t:walk_to( coord.new( 7, y ) )
		while level.map[coord.new( 8, y )] == "pylon" do t:fire( coord.new( 8, y ) ) end
	end
	while not t:outcome() do
		if boss:is_visible() then t:fire( boss ) else t:move( 1, 0 ) end
	end
	t:eq( t:outcome(), "won" )
end )
