package engine

// Resistance names one kind of harm that can be resisted.
type Resistance int

// The resistances.
const (
	ResistBullet Resistance = iota
	ResistMelee
	ResistShrapnel
	ResistAcid
	ResistFire
	ResistPlasma
	ResistCold
	ResistPoison
	ResistPierce

	resistanceCount = ResistCold // of the first release, whose arrays cannot grow
)

// ResistanceNames holds the name of each [Resistance] up to plasma, and AllResistances those of all.
var (
	ResistanceNames = [resistanceCount]string(AllResistances)
	AllResistances  = []string{"bullet", "melee", "shrapnel", "acid", "fire", "plasma", "cold", "poison", "pierce"}
)

// Resistances are percentages. Given tells a written 0 from an absent one,
// which scripts can see.
type Resistances struct {
	Percent [resistanceCount]int
	Given   [resistanceCount]bool
	More    [3]int16 `cbor:",omitzero"` // from cold on, where 0 is absent
}

// Set writes one percentage.
func (r *Resistances) Set(kind Resistance, percent int) {
	if kind >= ResistCold {
		r.More[kind-ResistCold] = int16(percent)
	} else {
		r.Percent[kind], r.Given[kind] = percent, true
	}
}

// Clear makes one percentage absent.
func (r *Resistances) Clear(kind Resistance) {
	if r.Set(kind, 0); kind < ResistCold {
		r.Given[kind] = false
	}
}

// Of returns one percentage.
func (r *Resistances) Of(kind Resistance) int {
	if kind >= ResistCold {
		return int(r.More[kind-ResistCold])
	}
	return r.Percent[kind]
}

// Has reports whether a percentage is given.
func (r *Resistances) Has(kind Resistance) bool {
	return r.Of(kind) != 0 || kind < ResistCold && r.Given[kind]
}

func (t DamageType) resistance() Resistance {
	if t >= DamageCold && t <= DamagePierce {
		return ResistCold + Resistance(t-DamageCold)
	}
	return Resistance(clamp(int(t), 0, int(ResistPlasma)))
}

// Resistance returns a being's total percentage for a part; 100 is immunity.
func (g *Game) Resistance(b *Being, kind Resistance, part BodyPart) int {
	return g.preview(func() int { return g.resistance(b, kind, part) })
}

func (g *Game) resistance(b *Being, kind Resistance, part BodyPart) int {
	if !g.hasPerks() || part == Internal {
		return b.Resistance(kind, part)
	}
	return b.resistance(kind, part, g.poll(GetResistBonus).ofWearer(b, textArg(AllResistances[kind]), numberArg(int(part))).bonus())
}

// Resistance is [Game.Resistance] without perks.
func (b *Being) Resistance(kind Resistance, part BodyPart) int { return b.resistance(kind, part, 0) }

func (b *Being) resistance(kind Resistance, part BodyPart, bonus int) int {
	own := b.Resist.Of(kind) + bonus
	if part == Internal {
		return min(own, 100)
	}
	weapon, piece := b.Weapon().resistance(kind), b.covering(part).resistance(kind)
	if max(own, weapon, piece) >= 100 {
		return 100
	}
	total := own + weapon + piece
	if b.Is(BFEntrenchment) && b.Chain > 0 {
		total += 30
	}
	if b.Is(BFBladeDefend) && b.Equipment[SlotPrepared].has(IFBlade) {
		total += [ResistPierce + 1]int{ResistMelee: 75, ResistBullet: 50, ResistShrapnel: 50, ResistFire: 50}[kind]
	}
	return min(total, 95)
}

func (it *Item) resistance(kind Resistance) int {
	if it == nil {
		return 0
	}
	return it.worn(it.Resist.Of(kind))
}
