package engine

// dataMod is a set of rules that mods' data files add to the core ones. The core
// tells each what happens, and asks the few questions at the end of this file.
// A dataMod keeps its state in [State], so a copied game needs no wiring.
type dataMod interface {
	// entered follows a step of the player's onto a level, or of a monster's into the game.
	entered(g *Game, step entering, b *Being)
	ticked(g *Game, step ticking)
	// killed follows a step of a monster's death.
	killed(g *Game, step dying, b *Being, cause Blow)
	// command may take a command of the player's for its own, and then reports as [Game.Do] does.
	command(g *Game, cmd Command) (done, taken bool)
	// left follows a step off a level; to is given with playEnded.
	left(g *Game, step leaving, to Destination)
}

// The steps of each kind, in their order. Scripts run between them.
type (
	entering uint8
	ticking  uint8
	dying    uint8
	leaving  uint8
)

const (
	depthChosen   entering = iota // the level is not built yet
	levelBuilt                    // not again after a lost life
	beforeOnEnter                 // this and the next come with each life
	afterOnEnter
	beingMade
	monsterPlaced
)

const (
	playerActed ticking = iota // and its sight is up to date
	beforeOnTick
)

const (
	deathCounted dying = iota
	lootDropped        // only for a monster that is on the level
	afterOnDie
)

const (
	afterOnExit leaving = iota // only by an exit
	playEnded                  // by an exit, a win or a death; a mod may set the outcome to Fallen
	gameEnded                  // before the final score
	levelBlanked
)

// mods yields the data mods that are in force.
func (g *Game) mods(yield func(dataMod) bool) {
	_ = yield(trade{}) && (g.Level.Arena == nil || yield(g.Level.Arena)) && (g.Campaign == nil || yield(g.Campaign))
}

func (g *Game) entered(step entering, b *Being) {
	for mod := range g.mods {
		mod.entered(g, step, b)
	}
}

// ticked is kept small enough to be inlined: trade takes no notice of time.
func (g *Game) ticked(step ticking) {
	if g.Level.Arena != nil || g.Campaign != nil {
		g.tickMods(step)
	}
}

func (g *Game) tickMods(step ticking) {
	for mod := range g.mods {
		mod.ticked(g, step)
	}
}

func (g *Game) killed(step dying, b *Being, cause Blow) {
	for mod := range g.mods {
		mod.killed(g, step, b, cause)
	}
}

func (g *Game) command(cmd Command) (done, taken bool) {
	if cmd.Verb == Jump { // with no arena too, to say why not
		return g.jump(cmd.Target), true
	}
	for mod := range g.mods {
		if done, taken = mod.command(g, cmd); taken {
			break
		}
	}
	return done, taken
}

func (g *Game) left(step leaving, to Destination) {
	for mod := range g.mods {
		mod.left(g, step, to)
	}
}

// hasOwnGoal reports whether the level asks for something else than killing its monsters and leaving.
func (g *Game) hasOwnGoal() bool { return g.Level.Arena != nil }

// goalReached reports whether the level's own goal is reached, or without one whether no enemy is left.
func (g *Game) goalReached() bool {
	if a := g.Level.Arena; a != nil {
		return a.Completed
	}
	return g.cleared()
}

// gunsReplaced reports whether the player fires something else than its weapon.
func (g *Game) gunsReplaced() bool { return g.Level.Arena != nil }

// floorsNameLevels reports whether a floor's name stands over that of its scripted level.
func (g *Game) floorsNameLevels() bool { return g.LevelSet() }

// scoredByEvents reports whether score events stand in for the stock formula.
func (g *Game) scoredByEvents() bool { return g.Campaign != nil }
