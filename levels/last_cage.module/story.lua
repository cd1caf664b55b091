-- All that one place needs to know of another.
local story = {
	governor = "lost",  -- then "carried", and "fitted"
	rope     = "lost",  -- then "carried", and "fitted"
	drowned  = false,   -- "chapel" or "magazine"
	dog_out  = false,
	ending   = false,   -- "cage" or "shift"
}
last_cage.story = story

function story.errands_run()
	return ( story.governor == "lost" and 0 or 1 ) + ( story.rope == "lost" and 0 or 1 )
end

function story.cage_is_ready() return story.governor == "fitted" and story.rope == "fitted" end
