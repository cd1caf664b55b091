package engine

// Scripts is all that the rules ask of the content. Its methods report their
// own errors, and then return the zero value.
type Scripts interface {
	// Call runs one owner's hook.
	Call(owner Owner, call Call) Verdict
	// Think runs a monster's AI for one action.
	Think(b *Being)
	// Timer runs a timer's function, and reports whether it may run again.
	Timer(id int) bool
	// ForgetTimer and Forget release what scripts keep for a timer that has
	// ended and for a being or item that is gone.
	ForgetTimer(id int)
	Forget(uid UID)

	// NewBeing and NewItem make a loose thing and run its creation hooks.
	NewBeing(id string) *Being
	NewItem(id string) *Item
	// ItemID returns the id of the item with that numeric id, or "".
	ItemID(nid int) string
	// Tuning returns a number that a script added to a monster for its AI.
	Tuning(b *Being, name string, otherwise int) int
	// Brood picks what a spawning monster spawns next.
	Brood(b *Being) (id string, count int)
	// Salvage picks the id of the mod that a weapon can be stripped down to.
	Salvage(it *Item) string

	// Store returns a store, with all its wares or only that of one id.
	Store(id int, only string) Store
	// Sample returns an item as it would be made; it is no part of the game.
	Sample(id string) *Item
	// Bounty returns the coins that a monster may pay when [State.Bounties] is set.
	Bounty(b *Being) int

	// Floor returns the episode's entry for a depth.
	Floor(depth int) (Floor, bool)
	// Build fills the blank level: as the registered level id, or with ""
	// as a generated one. It notes the level's hooks and its floor cell.
	Build(id string) bool
	// AddHistory adds a line to the mortem's history.
	AddHistory(text string)
	// PickTrait has the player choose a trait.
	PickTrait()
	// CallBack runs a global function, if there is one of that name.
	CallBack(global string)
	// ScoreFault reports a score event that could not be worked out.
	ScoreFault(event string, line int, cause error)
	// Conclude plays the ending of a game that was won.
	Conclude()
	// WriteMortem settles the medals and fills State.Mortem.
	WriteMortem()
}
