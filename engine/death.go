package engine

// Kills counts the monsters that have died.
type Kills struct {
	// ByBeing counts by being id and then by cause: the id of the player's
	// weapon, "melee" for its bare hands, or "other".
	ByBeing              map[string]map[string]int
	Count, Placed        int
	Bosses               int `cbor:",omitempty"` // of those from data files
	Raised, RaisedKilled int `cbor:",omitempty"` // of Placed and of Count, those that rose from a corpse
	Unhurt, BestUnhurt   int // kills since the player was last hurt
}

func (k *Kills) add(id string, cause Blow) {
	how := "other"
	if cause.Attacker != nil && cause.Attacker.IsPlayer {
		how = "melee"
		if cause.Weapon != nil {
			how = cause.Weapon.ID
		}
	}
	if k.ByBeing[id] == nil {
		k.ByBeing[id] = map[string]int{}
	}
	k.ByBeing[id][how]++
	k.Count++
	k.Unhurt++
	k.BestUnhurt = max(k.BestUnhurt, k.Unhurt)
}

// Kill runs the death sequence, and reports whether the being died.
func (g *Game) Kill(b *Being, overkill bool, cause Blow) bool {
	if !b.active() || b.IsPlayer && !g.Playing {
		return false
	}
	if !g.check(&b.Thing, Call{Hook: OnDieCheck, Being: b, Flag: overkill}) || !g.mayDie(b, overkill) {
		b.HP = max(b.HP, 1)
		return false
	}
	if b.dying || b.IsPlayer && !g.Playing {
		return false // the check itself has settled it
	}
	g.Emit(Event{Kind: EventDeath, Being: b, At: b.Pos, Blow: cause, Overkill: overkill})
	if b.IsPlayer {
		g.killPlayer(overkill, cause)
	} else {
		g.killMonster(b, overkill, cause)
	}
	return true
}

func (g *Game) killMonster(b *Being, overkill bool, cause Blow) {
	b.dying = true
	if b.Counts() {
		if g.Kills.add(b.ID, cause); b.Raised {
			g.Kills.RaisedKilled++
		}
	}
	if overkill {
		g.recount(b, "", "is torn apart.", "")
	} else {
		g.recount(b, "", "dies.", "")
	}
	g.killed(deathCounted, b, cause)
	killer := cause.attackerOf(b)
	g.poll(OnPerkKill).of(nil, b.arg(), killer.arg(), cause.Weapon.arg(), flagArg(cause.Melee))
	g.notify(nil, Call{Hook: OnKilling, Being: killer, Other: b, Item: cause.Weapon, Melee: cause.Melee})
	if cause.Attacker != nil && !cause.Attacker.gone && cause.Weapon != nil {
		g.own(&cause.Weapon.Thing, Call{Hook: OnWeaponKill, Item: cause.Weapon, Being: cause.Attacker, Other: b})
	}
	if killer != nil {
		g.poll(OnPerkKill).tell(killer, b.arg(), cause.Weapon.arg(), flagArg(cause.Melee))
	}
	if b.Placed {
		if !overkill && !b.Is(BFNoDrop) {
			for _, it := range b.Belongings() {
				if it.lootable() {
					g.DropItem(it, b.Pos)
				}
			}
		}
		g.killed(lootDropped, b, cause)
		g.spillBlood(b.Pos)
	}
	g.notify(&b.Thing, Call{Hook: OnDie, Being: b, Flag: overkill, Melee: cause.Melee})
	if !overkill && b.Placed {
		g.leaveCorpse(b)
	}
	g.killed(afterOnDie, b, cause)
	if !b.Is(BFNoExp) && b.Hostile() {
		g.AddExp(b.ExpValue)
	}
	g.ClearBeing(b, false)
	if b.Is(BFBoss) {
		g.Win()
	}
}

// ClearBeing removes a monster with no death; unless silent, OnKill runs, and
// OnKillAll if it was the last that counts.
func (g *Game) ClearBeing(b *Being, silent bool) {
	if b.IsPlayer || b.gone {
		return
	}
	silent = silent || !b.Placed
	b.dying = true
	g.liftBeing(b)
	if !silent && g.Playing {
		g.notify(nil, Call{Hook: OnKill, Being: b})
	}
	g.DestroyBeing(b)
	if silent || !g.Playing || !b.Counts() {
		return
	} else if !g.cleared() {
		if g.Kills.Raised > 0 && g.FirstEnemiesLeft() == 0 {
			g.notify(nil, Call{Hook: OnKillFirst})
		}
		return
	}
	g.notify(nil, Call{Hook: OnKillAll})
	if !g.HasHook(OwnerLevel, OnKillAll) && g.cleared() && !g.hasOwnGoal() {
		g.Say("Nothing stirs. It is relatively safe here.")
	}
}

func (g *Game) killPlayer(overkill bool, cause Blow) {
	if cause.Attacker != nil {
		g.Player.KilledBy, g.Player.KilledMelee = cause.Attacker.ID, cause.Melee
	}
	g.hero.HP = 0
	if !overkill {
		g.leaveCorpse(g.hero)
	}
	g.Playing, g.Ending = false, Died
	g.Say("@RYou die.")
	if g.Player.NukeTime > 0 {
		g.Player.NukeTime = 1
		g.countDownNuke()
	}
}
