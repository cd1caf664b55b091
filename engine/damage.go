package engine

import "fmt"

// DamageType says how harm is done.
type DamageType int

// The damage types.
const (
	DamageBullet DamageType = iota
	DamageMelee
	DamageShrapnel
	DamageAcid
	DamageFire
	DamagePlasma
	DamageSPlasma
	DamageIgnoreArmor
	DamageCold
	DamagePoison
	DamagePierce
)

// Noun names it for a player.
func (t DamageType) Noun() string {
	if t == DamageIgnoreArmor {
		return "piercing"
	}
	return AllResistances[t.resistance()]
}

// BodyPart says which equipment protects against a blow.
type BodyPart int

// The body parts.
const (
	Internal BodyPart = iota
	Torso
	Feet
)

// Dice is a damage roll.
type Dice struct{ Count, Sides, Bonus int }

func (d Dice) String() string {
	if d.Bonus == 0 {
		return fmt.Sprintf("%dd%d", d.Count, d.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", d.Count, d.Sides, d.Bonus)
}

// mostDice is how many dice are really rolled; more are scaled from these.
const mostDice = 256

func (g *Game) roll(d Dice, highest bool) int {
	sum := int64(max(d.Count, 0)) * int64(max(d.Sides, 0))
	if !highest && sum > 0 {
		if sum = int64(g.Rand.Roll(min(d.Count, mostDice), d.Sides)); d.Count > mostDice {
			sum = sum * int64(d.Count) / mostDice
		}
	}
	return int(min(sum, MaxNumber)) + d.Bonus
}

// Blow is harm on its way to a being.
type Blow struct {
	Amount   int
	Type     DamageType
	Part     BodyPart
	Attacker *Being
	Weapon   *Item
	Melee    bool
	Blast    bool
}

func (b *Being) covering(part BodyPart) *Item {
	switch part {
	case Torso:
		return b.Equipment[SlotArmor]
	case Feet:
		return b.Equipment[SlotBoots]
	}
	return nil
}

// Hurt applies the full damage rules, and reports whether the being died.
func (g *Game) Hurt(b *Being, blow Blow) bool {
	if blow.Amount < 0 || !b.active() || b.IsPlayer && g.Ending == Died {
		return false
	} else if b.Is(BFInvulnerable) || b.IsPlayer && g.Options.God || b.Is(BFSelfImmune) && blow.Weapon != nil && b.SlotOf(blow.Weapon) != NoSlot {
		g.emitHarm(b, blow, 0, defence{resistance: 100})
		return false
	}
	if g.hasPerks() {
		if g.tellHarm(b, blow); !b.active() || b.Is(BFInvulnerable) {
			return false
		}
	}
	if b.IsPlayer && b.Is(BFBerserker) && blow.Amount >= max(b.HPNominal/3, 10) {
		g.rage(20)
	}
	guard := g.defenceOf(b, blow)
	n, hurts := g.absorb(b, blow, guard)
	if !b.active() {
		return false
	} else if !hurts {
		g.emitHarm(b, blow, 0, guard)
		return false
	}
	b.HP = max(b.HP-n, 0)
	if b.IsPlayer {
		g.Statistics["damage_taken"] += min(n, 200)
		g.Statistics["damage_on_level"] += min(n, 200)
		g.Kills.Unhurt = 0
	}
	if n > 8 && b.Placed {
		g.spillBlood(b.Pos)
	}
	g.emitHarm(b, blow, n, guard)
	if b.HP == 0 {
		return g.Kill(b, g.overkills(n, b, blow), blow)
	}
	call := Call{Hook: OnAttacked, Being: b, Other: blow.Attacker, Item: blow.Weapon}
	g.own(&b.Thing, call)
	if b.Mind.Origin != "" && !b.gone {
		g.scripts.Call(OwnerAI, call)
	}
	return false
}

func (g *Game) emitHarm(b *Being, blow Blow, lost int, guard defence) {
	if g.Observer == nil {
		return
	}
	e := Event{Kind: EventHurt, Being: b, At: b.Pos, Amount: lost, Blow: blow, Armor: guard.armor, Resistance: guard.resistance}
	if lost == 0 && guard != (defence{pierced: true}) {
		e.Kind = EventUnharmed
	}
	g.Observer(e)
}

// defence is what stands between a blow and a being.
type defence struct {
	resistance, armor int
	pierced           bool // nothing does
}

func (g *Game) defenceOf(b *Being, blow Blow) defence {
	if blow.Type == DamageIgnoreArmor {
		return defence{pierced: true}
	}
	armor := b.Armor + b.Weapon().Protection() + b.covering(blow.Part).Protection()
	switch blow.Type {
	case DamageShrapnel:
		armor *= 2
		if blow.Attacker != nil && blow.Attacker.Is(BFArmyDead) && blow.Weapon.has(IFShotgun) {
			armor = 0
		}
	case DamagePlasma, DamagePierce:
		armor /= 2
	case DamageSPlasma:
		armor /= 3
	}
	return defence{resistance: g.resistance(b, blow.Type.resistance(), blow.Part), armor: armor}
}

func (d defence) resisted(n int) int {
	if d.resistance == 0 {
		return n
	}
	return max(1, roundDiv(int64(n)*int64(100-d.resistance), 100))
}

// through returns how much of a blow is felt.
func (d defence) through(n int) int {
	if d.pierced {
		return n
	} else if d.resistance >= 100 {
		return 0
	}
	return max(1, d.resisted(n)-d.armor)
}

// absorb takes resistance and armor off a blow, and wears the piece it strikes.
func (g *Game) absorb(b *Being, blow Blow, guard defence) (n int, hurts bool) {
	if guard.resistance >= 100 {
		return 0, false
	}
	n = guard.resisted(blow.Amount)
	if piece := b.covering(blow.Part); piece != nil && !piece.Is(IFNoDurability) {
		g.poll(OnPerkReceiveDamage).ofItem(piece, numberArg(n), blow.Weapon.arg(), blow.attackerOf(b).arg())
		g.wearOut(b, piece, n, blow.Type)
	}
	if !guard.pierced && b.Is(BFHardy) && n <= guard.armor && g.Rand.OneIn(2) {
		return 0, false
	}
	return guard.through(blow.Amount), true
}

func (g *Game) wearOut(b *Being, piece *Item, n int, kind DamageType) {
	wear := max(1, n-piece.Protection())
	if kind == DamageAcid {
		wear *= 2
	}
	piece.Durability, piece.RechargeWait = max(piece.Durability-wear, 0), piece.RechargeDelay
	if piece.Durability == 0 && !piece.Is(IFNoDestroy) {
		g.tell(b, "@RThe blow destroys your "+piece.Name+"!")
		g.DestroyItem(piece)
	}
}

// Overkills reports whether a killing blow of n tears a being apart, with all that it carries.
func Overkills(n, hpMax int, kind DamageType) bool {
	halves := 8
	switch kind {
	case DamageSPlasma:
		halves = 2
	case DamageFire:
		halves = 3
	case DamageAcid, DamagePlasma, DamagePierce:
		halves = 4
	}
	return 2*n >= halves*hpMax
}
