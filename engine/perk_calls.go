package engine

import "drl/engine/grid"

// PerkRunner is what [Scripts] must have too, for perks' hooks to run.
type PerkRunner interface {
	// CallPerk runs a hook of one perk. The number is what a bonus or a factor gave, if the verdict is Allowed.
	CallPerk(PerkCall) (Verdict, float64)
}

// PerkCall is a hook of a perk with its arguments, which depend on what the owner is.
type PerkCall struct {
	Hook  Hook
	Perk  string
	Owner UID        // 0 for the level
	Args  [4]PerkArg // those after the owner
}

// PerkArg is an argument of a perk's hook; its kind says which field holds it.
type PerkArg struct {
	Kind   ArgKind
	Flag   bool
	Number int
	Text   string
	At     grid.Coord
}

// ArgKind is the type of a [PerkArg].
type ArgKind uint8

// The kinds of argument.
const (
	NoArg    ArgKind = iota // it is past the last
	ThingArg                // Number is a uid, or 0 for nil
	FlagArg
	NumberArg
	TextArg
	CoordArg
)

func flagArg(on bool) PerkArg        { return PerkArg{Kind: FlagArg, Flag: on} }
func numberArg(n int) PerkArg        { return PerkArg{Kind: NumberArg, Number: n} }
func textArg(text string) PerkArg    { return PerkArg{Kind: TextArg, Text: text} }
func coordArg(at grid.Coord) PerkArg { return PerkArg{Kind: CoordArg, At: at} }

func (b *Being) arg() PerkArg {
	if b == nil {
		return PerkArg{Kind: ThingArg}
	}
	return PerkArg{Kind: ThingArg, Number: int(b.UID)}
}

func (it *Item) arg() PerkArg {
	if it == nil {
		return PerkArg{Kind: ThingArg}
	}
	return PerkArg{Kind: ThingArg, Number: int(it.UID)}
}

// IsPerkCheck reports whether false from a perk's hook refuses something.
func (h Hook) IsPerkCheck() bool { return h >= OnPerkAltFire && h <= OnPerkUseCheck }

// IsBonus reports whether a perk's hook gives a number: a bonus or a factor.
func (h Hook) IsBonus() bool { return h >= GetAmmoCostMul && h <= GetToHitBonus }

func (g *Game) callPerk(owner *Thing, id string, hook Hook, args ...PerkArg) (Verdict, float64) {
	if !g.Catalog.Perks[id].HasHook(hook) {
		return Silent, 0
	}
	runner, runs := g.scripts.(PerkRunner)
	if !runs || owner != nil && owner.gone {
		return Silent, 0
	}
	call := PerkCall{Hook: hook, Perk: id}
	if owner != nil {
		call.Owner = owner.UID
	}
	copy(call.Args[:], args)
	return runner.CallPerk(call)
}

// A perkRound is one hook going to each of an owner's perks. None leaves the owner meanwhile.
type perkRound struct {
	owner    *Thing
	removals []perkRemoval
}

type perkRemoval struct {
	id     string
	silent bool
}

func (g *Game) beginRound(owner *Thing) { g.rounds = append(g.rounds, perkRound{owner: owner}) }

func (g *Game) endRound() {
	round := g.rounds[len(g.rounds)-1]
	g.rounds = g.rounds[:len(g.rounds)-1]
	for _, r := range round.removals {
		g.RemovePerk(round.owner, r.id, r.silent)
	}
}

// A poll gathers what the perks of some owners answer to one hook.
type poll struct {
	g                *Game
	hook             Hook
	allowed, refused bool // by any of them; a check goes no further once it is refused
	sum, product     float64
}

func (g *Game) poll(hook Hook) *poll { return &poll{g: g, hook: hook, product: 1} }

// of asks the perks that an owner has now.
func (p *poll) of(owner *Thing, args ...PerkArg) *poll {
	held := p.g.PerksOf(owner).held()
	if held == nil {
		return p
	}
	p.g.beginRound(owner)
	for i := 0; i < len(held) && !(p.refused && p.hook.IsPerkCheck()); i++ {
		switch verdict, n := p.g.callPerk(owner, held[i].ID, p.hook, args...); verdict {
		case Allowed:
			p.allowed, p.sum, p.product = true, p.sum+n, p.product*max(n, 0)
		case Refused:
			p.refused = true
		}
	}
	p.g.endRound()
	return p
}

// ofItem is [poll.of] for a slot that may be empty.
func (p *poll) ofItem(it *Item, args ...PerkArg) *poll {
	if it != nil {
		p.of(&it.Thing, args...)
	}
	return p
}

// ofWearer asks a being's perks, and those of its armor and boots.
func (p *poll) ofWearer(b *Being, args ...PerkArg) *poll {
	return p.of(&b.Thing, args...).ofItem(b.Equipment[SlotArmor], args...).ofItem(b.Equipment[SlotBoots], args...)
}

// tell gives a being a notice, which goes to the player's armor and boots too.
func (p *poll) tell(b *Being, args ...PerkArg) *poll {
	if b.IsPlayer {
		return p.ofWearer(b, args...)
	}
	return p.of(&b.Thing, args...)
}

// tellEquipped is [poll.tell] that reaches the player's weapons as well.
func (p *poll) tellEquipped(b *Being, args ...PerkArg) *poll {
	if p.tell(b, args...); b.IsPlayer {
		p.ofItem(b.Weapon(), args...).ofItem(b.Equipment[SlotPrepared], args...)
	}
	return p
}

func (p *poll) bonus() int { return Round(p.sum) }

// hasPerks reports whether any perk is registered; the rules that run often ask nothing else without.
func (g *Game) hasPerks() bool { return g.Catalog.Perks != nil }

// Preview runs what asks perks for a screen or a bot. That is no command, so
// whatever their hooks do, the game's dice, perks and messages stay as they are.
func (g *Game) Preview(ask func()) {
	rand, outer := g.Rand, g.previewing
	g.previewing = true
	ask()
	g.Rand, g.previewing = rand, outer
}

func (g *Game) preview(figure func() int) (n int) {
	g.Preview(func() { n = figure() })
	return n
}
