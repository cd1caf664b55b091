core.declare( "open_annex", function () require "stray:./levels\\annex" end )
