-- Nothing requires this file.
Level.summon( "imp" ) -- check: ignore old-name
