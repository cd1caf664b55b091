package check

// order is one way to play a level.
type order struct {
	// opening is done once, round for as long as it gets somewhere, and ending once.
	opening, round, ending []func(*player)
	refuses                bool // it answers no
	backwards              bool // it takes the last monster or item first

	// goal, if set, ends the game once it is met; patient tries long for it.
	goal    func(*player) bool
	patient bool
}

func steps(list ...func(*player)) []func(*player) { return list }

// orders are played on each difficulty. The first two try everything.
var orders = []order{
	{
		opening: steps((*player).pause, (*player).shoot),
		round:   steps((*player).killAll, (*player).takeItems, (*player).pullLevers, (*player).touchCells, (*player).roam, (*player).pause),
		ending:  steps((*player).linger, (*player).useSupplies, (*player).breakIn, (*player).leave),
	},
	{
		refuses: true, backwards: true,
		round:  steps((*player).pullLevers, (*player).takeItems, (*player).touchCells, (*player).pause, (*player).killAll),
		ending: steps((*player).breakCells, (*player).shoot, (*player).leave),
	},
	{opening: steps((*player).useSupplies, (*player).linger, (*player).nuke, (*player).pause, (*player).leave)},
	{opening: steps((*player).leave)},
	{opening: steps((*player).pause, (*player).die)},
}
