package engine

import "drl/engine/grid"

// Verb names what a [Command] does. Recordings hold these words.
type Verb string

// The verbs, with the fields of [Command] that each reads.
const (
	Ready     Verb = "ready"     // only lets time pass until the player may act
	PassTicks Verb = "ticks"     // exactly Ticks ticks pass; the player waits whenever due
	Wait      Verb = "wait"      // one action's time
	Move      Verb = "move"      // Dir; attacks, talks to, opens or pushes what is in the way
	Pass      Verb = "pass"      // Dir; as Move, but changes places with an ally that would talk
	Strike    Verb = "strike"    // Dir; a blow, even at an empty square
	Act       Verb = "act"       // Dir; opens, closes or pushes
	Fire      Verb = "fire"      // Target; with none, it is asked for
	FireAlt   Verb = "altfire"   // as Fire
	Reload    Verb = "reload"    // the wielded weapon
	ReloadAlt Verb = "altreload" // the wielded weapon
	PickUp    Verb = "pickup"    // the item underfoot
	Use       Verb = "use"       // Item; with none, what is underfoot or a pack that is asked for
	Drop      Verb = "drop"      // Item
	Wear      Verb = "wear"      // Item, into its own slot
	Prepare   Verb = "prepare"   // Item, into the prepared slot
	TakeOff   Verb = "takeoff"   // Item
	Unload    Verb = "unload"    // Item; with none, what is underfoot or one that is asked for
	Buy       Verb = "buy"       // Ware, at the counter underfoot
	Sell      Verb = "sell"      // Item, at the counter underfoot
	Swap      Verb = "swap"      // the wielded and the prepared weapon
	Run       Verb = "run"       // starts or stops running
	Jump      Verb = "jump"      // Target; in an arena
	Descend   Verb = "descend"   // takes the stairs underfoot
	Resumed   Verb = "resumed"   // notes that the player has come back to a saved game
	Abandon   Verb = "abandon"   // ends the game, unrecorded
)

// Command is one thing that the player does.
type Command struct {
	Verb   Verb
	Dir    grid.Coord `json:",omitzero"` // each component -1, 0 or 1
	Target grid.Coord `json:",omitzero"`
	Item   UID        `json:",omitempty"`
	Ware   string     `json:",omitempty"` // an item's id
	Ticks  int        `json:",omitempty"`
	// Clock is the real time in Unix milliseconds. With 0, the clock that
	// scripts see follows game time from a fixed date.
	Clock int64 `json:",omitempty"`
}

// Do applies a command and runs ticks until the player may act again, or the
// game ends. It reports whether the command could be carried out.
func (g *Game) Do(cmd Command) bool {
	if g.Over() || g.hero == nil {
		return false
	}
	g.Clock.set(cmd.Clock)
	switch cmd.Verb {
	case PassTicks:
		g.passTicks(cmd.Ticks)
		return true
	case Resumed:
		g.Statistics["save_count"]++
		return true
	case Abandon:
		g.Playing, g.Outcome = false, Quit
		return true
	}
	if !g.Turn.Prompting || !g.Playing {
		g.runToPrompt()
	}
	if !g.Turn.Prompting || cmd.Verb == Ready {
		return g.Turn.Prompting
	}
	done := g.perform(cmd)
	if done && cmd.Verb != FireAlt {
		g.hero.Chain = 0
	}
	g.runToPrompt()
	return done
}

func (g *Game) perform(cmd Command) bool {
	if done, taken := g.command(cmd); taken {
		return done
	}
	hero := g.hero
	beside := hero.Pos.Add(cmd.Dir.Sign())
	switch cmd.Verb {
	case Wait:
		g.wait()
		return true
	case Move:
		return g.walk(beside)
	case Pass:
		if b := g.Level.BeingAt(beside); b != nil && b.GivesWay() {
			return g.changePlaces(b)
		}
		return g.walk(beside)
	case Strike:
		return beside != hero.Pos && g.Attack(hero, beside)
	case Act:
		return g.operate(beside)
	case Fire, FireAlt:
		return g.Fire(hero, hero.Weapon(), cmd.Target, cmd.Verb == FireAlt)
	case Reload:
		return g.Reload(hero)
	case ReloadAlt:
		return g.ReloadAlt(hero)
	case PickUp:
		return g.PickUp(hero)
	case Swap:
		return g.Swap(hero)
	case Run:
		return g.toggleRunning()
	case Descend:
		return g.cellHook(OnCellExit, g.Level.Cell(hero.Pos), hero.Pos, hero) || g.refuse(hero, "There are no stairs here.")
	}
	return g.handleItem(cmd)
}

func (g *Game) handleItem(cmd Command) bool {
	hero, it := g.hero, g.items[cmd.Item]
	if cmd.Item != 0 && !g.atHand(hero, it) {
		return g.refuse(hero, "You do not have that.")
	}
	switch {
	case cmd.Verb == Use:
		return g.Use(hero, it)
	case cmd.Verb == Unload:
		return g.Unload(hero, it)
	case it == nil:
		return false
	case cmd.Verb == Drop:
		return g.Drop(hero, it)
	case cmd.Verb == Wear:
		return g.wearChecked(it, it.Slot())
	case cmd.Verb == Prepare:
		return g.wearChecked(it, SlotPrepared)
	case cmd.Verb == TakeOff:
		return g.takeOff(hero, it)
	}
	return false
}

// atHand reports whether b carries the item or stands on it.
func (g *Game) atHand(b *Being, it *Item) bool {
	return it != nil && !it.gone && (it.Owner == b.UID || it.Placed && b.Placed && it.Pos == b.Pos)
}
