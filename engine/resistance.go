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
	resistanceCount
)

// ResistanceNames holds each [Resistance]'s name.
var ResistanceNames = [resistanceCount]string{"bullet", "melee", "shrapnel", "acid", "fire", "plasma"}

// Resistances are percentages. Given tells a written 0 from an absent one,
// which scripts can see.
type Resistances struct {
	Percent [resistanceCount]int
	Given   [resistanceCount]bool
}

// Set writes one percentage.
func (r *Resistances) Set(kind Resistance, percent int) {
	r.Percent[kind], r.Given[kind] = percent, true
}

func (t DamageType) resistance() Resistance {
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
	return b.resistance(kind, part, g.poll(GetResistBonus).ofWearer(b, textArg(ResistanceNames[kind]), numberArg(int(part))).bonus())
}

// Resistance is [Game.Resistance] without perks.
func (b *Being) Resistance(kind Resistance, part BodyPart) int { return b.resistance(kind, part, 0) }

func (b *Being) resistance(kind Resistance, part BodyPart, bonus int) int {
	own := b.Resist.Percent[kind] + bonus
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
		total += [resistanceCount]int{ResistMelee: 75, ResistBullet: 50, ResistShrapnel: 50, ResistFire: 50}[kind]
	}
	return min(total, 95)
}

func (it *Item) resistance(kind Resistance) int {
	if it == nil {
		return 0
	}
	return it.worn(it.Resist.Percent[kind])
}
