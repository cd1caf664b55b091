-- The story of Harrow Deep. A screen holds 15 lines of 62 characters.

local function screen( text )
	return function () ui.plot_screen( text ) end
end

local prologue = screen [[
Nine days ago the night shift at Harrow Deep broke through
into a room that somebody had built.

They telephoned up to say that there was a bell in it, a
long way down, and that it had started to swing. Then four
hundred people put down their tools and stopped answering.

Six of you were sent to bring them out. At the pit head the
people you came for opened fire, and now there is you.

The Bell rings once a day, and each day it is heard a mile
further off. The town is ten miles away.]]

DoomRL.plot_outro_1 = screen [[
The wardens lie where they fell, ticking as they cool.

Behind their gate the drill marks end, and the steps begin:
worn steps, with a handrail, made for people a little taller
than you. There are streets down here. There are doors with
names on them.

Whoever lived in the Undercroft did not dig down to the Bell.
They built upward, to get away from it.]]

DoomRL.plot_outro_2 = screen [[
The Colossus kneels, and then goes on falling for some time.

It wore the mine's own paint. Ten days ago it was a crane.
Something below took it to pieces, understood it, and made
it better, and is no doubt doing the same with the rest.

The air from the last stair is hot, and smells of bronze.
You can feel the Foundry working through the soles of your
boots.]]

DoomRL.plot_outro_3 = screen [[
The Bellmother lets go of the ropes one by one.

The Bell swings, and swings less, and hangs still. In the
galleries above, the hollow sit down where they stand. Some
of them begin to cry, which you take for a good sign.

It is a long climb, and there is a town at the top of it.

You try not to think about the maker's mark on the Bell, or
the hatch beneath it. It would take a demolition charge to
open that, and a ward to live through the blast.]]

DoomRL.plot_outro_partial = screen [[
The Bell is cracked from lip to crown, and will not ring
again. The town sleeps through the tenth night, and the
eleventh.

Nobody comes up to tell them why.

Far below, someone sweeps up what is left of you, sorts the
metal from the rest, and starts on a new mould.]]

DoomRL.plot_outro_final = screen [[
The Founder looks at the hole in his apron with the interest
of a man who has found a flaw in a casting.

"Ah," he says. "There."

Every furnace in the deep goes out together. You climb for
three days in the dark, and by the second there are others
climbing with you, asking each other what day it is.

On the surface it is Sunday. Somebody has had the good sense
to tie up the church bell.]]

DoomRL.plot_outro_final_nuked = screen [[
In the town, every cup on every shelf rings once.

When the dust has settled there is a round lake where Harrow
Deep used to be. It is very still, and on the quietest night
nothing whatever can be heard from it.

They put your name on a plaque. Someone suggests a memorial
bell, and is asked to leave.]]

DoomRL.plot_outro_special = screen [[
The Penitent takes off his helmet, and he is only tired.

"I took the tongue out of the first Bell," he says, "and he
cast another. So I stayed, in case of a third. Will you?"

The Clapper has grown very comfortable in your hand. You sit
down on the step, where he sat, and listen.]]

function DoomRL.OnIntro( skip )
	if not skip then prologue() end
end

function DoomRL.OnWinGame()
	local alive = player.hp > 0
	if kills.get( "apostle" ) > 0 and alive then
		DoomRL.plot_outro_special()
	elseif kills.get( "jc" ) + kills.get( "apostle" ) > 0 then
		if alive then DoomRL.plot_outro_final() else DoomRL.plot_outro_final_nuked() end
	elseif alive then
		DoomRL.plot_outro_3()
	else
		DoomRL.plot_outro_partial()
	end
end

local NAMES = {
	"Anka", "Bram", "Carys", "Davit", "Edda", "Fenn", "Greer", "Hale", "Ines", "Jory", "Kesi", "Lowen",
	"Maren", "Nuri", "Odell", "Petra", "Quill", "Rhun", "Sabe", "Tamsin", "Ulla", "Veit", "Wren", "Yara",
}

function DoomRL.random_name() return table.random_pick( NAMES ) end

-- Level files ask for the item that a player's name has earned. No name earns one.
function DoomRL.get_special_item() return nil end
