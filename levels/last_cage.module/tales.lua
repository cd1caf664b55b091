-- The story's screens. One holds 15 lines of 62 characters.
last_cage.tales = {
	prologue = [[
You are the shotfirer at Cray Colliery, four miles from Harrow
Deep, and on the night the Bell was first heard here you had
your fingers in your ears.

When you took them out, the shift had put down its tools.
Some walked off into the dark. Some lay down in the chapel,
in rows. The pumps have been stopped for two days now, and the
water has come up as far as the Seven Landing.

There is a light on the Landing, and somebody is making tea.]],

	cage = [[
Pask shuts the gate on you from the outside, and checks it.

"Somebody has to rap," he says, too loudly. "And I have thirty
on my book that I've not seen out."

Three raps, and one. The floor presses on your feet. His lamp
is a plate, a coin, a pin, and then you are only remembering
where it was.

It is raining at the top. The engine is kept in steam for
nine days afterwards, and on the sixth, somebody who was
standing near the signal wire says that it moved.]],

	cage_drowned = [[
Pask shuts the gate on you from the outside, and checks it.

"Somebody has to rap," he says. "And somebody has to go and
take their tallies off the board. I'd as soon it wasn't you."

Three raps, and one. Sister Maule stands as far from you as a
cage allows, which is eleven inches.

It is raining at the top. There are women at the fence who
have been there since Tuesday, and they count you as you come
out. Then they look at the cage, and wait for it to go down
again.]],

	shift = [[
You send up the fitter, the splicer and the dog. Then the
others bring the sleepers down the Incline on doors, and you
send them up four at a time: three raps, and one.

It takes all night. With the eighth load the water is at your
belt, and Pask has to be put in the cage by force.

They wake in the rain, one by one, and ask what time it is.
Thirty-five tallies go back on the board.

The lampman leaves one hook empty, and one lamp on charge.
There is an air shaft, he tells people, that a thin person
might manage. The dog sits by it, and will not be called in.]],
}
