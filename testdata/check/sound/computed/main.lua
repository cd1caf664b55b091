core.declare( "open_level", function ( name ) require( "computed:" .. name ) end )
