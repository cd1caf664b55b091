register_level "longwall_face"
{
	name = "The Face", entry = "On level @1 they went to the face.", level = 2,

	OnRegister = function ()
		register_cell "longwall_coal"
		{
			name = "coal", ascii = "±", color = DARKGRAY, sprite = SPRITE_CAVEWALL, armor = 1, hp = 4, set = CELLSET_WALLS,
			flags = { CF_BLOCKMOVE, CF_BLOCKLOS, CF_FRAGILE },
			OnDestroy = function ( c ) level:drop_item( table.random_pick( longwall_ores ).id .. "_lump", c ) end,
		}
	end,

	Create = function ()
		generator.fill( "wall" )
		local key = { ["."] = "floor", ["#"] = "longwall_coal", ["h"] = { "floor", being = core.bydiff{ "former", "sergeant" } } }
		generator.place_symmetry_quad( ( "." ):rep( 38 ) .. ( "\n..##.." .. ( "." ):rep( 32 ) ):rep( 7 ) .. "\nh" .. ( "." ):rep( 37 ), key )
		level:drop_item( "longwall_blunderbuss", coord.new( 40, 10 ) )
		level:drop( "longwall_gold_lump", resolverange{ 1, 3 } )
		level.map[coord.new( 70, 10 )] = "stairs"
		level:player( 38, 10 )
	end,

	OnCompletedCheck = function () return player:has_found_item( "longwall_blunderbuss" ) end,
}

register_level "longwall_seam"
{
	name = "The Seam",

	Create = function ()
		generator.fill( "longwall_coal" )
		generator.fill( "floor", area.new( 20, 6, 58, 15 ) )
		generator.scatter_blood( area.FULL_SHRINKED, "floor", 200 )
		local boss = level:summon{ "knight", area = area.new( 50, 6, 58, 15 ) }
		boss.flags[BF_BOSS], boss.name = true, "overman"
		level:player( 21, 10 )
	end,
}
