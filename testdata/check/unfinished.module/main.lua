core.declare( "unfinished", {} )

-- The stairs of the random level that stands in for the last floor are not the author's.
function unfinished.OnCreateEpisode() -- error: unknown-id -- not: no-floor
	player.episode = { { style = 1, danger = 1 }, { style = 1, script = "unfinished_finale" } }
end
