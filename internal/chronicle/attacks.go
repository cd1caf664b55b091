package chronicle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/grid"
)

const surroundings = "traps and the like"

// A manner is how harm comes.
type manner int

const (
	unexplained manner = iota // by a script
	struck
	shot
	blasted
	underfoot
)

// A party is the beings of one name on one side of a passage.
type party struct {
	one, many, kind string // "the imp", "imps", "imp"; one is "you" for the player, and "" for nobody
	members         []engine.UID
}

func (p *party) isPlayer() bool { return p.kind == "" && p.one == "you" }
func (p *party) plural() bool   { return len(p.members) > 1 || p.isPlayer() }

func (p *party) String() string {
	if len(p.members) > 1 {
		return fmt.Sprintf("%d %s@>", len(p.members), p.many)
	}
	return p.one
}

func (p *party) join(b *engine.Being) {
	if b != nil && p.kind != "" && !slices.Contains(p.members, b.UID) {
		p.members = append(p.members, b.UID)
	}
}

// does puts a verb into the party's number.
func (p *party) does(verb string) string {
	switch {
	case p.plural():
		return verb
	case strings.HasSuffix(verb, "s"):
		return verb + "es"
	}
	return verb + "s"
}

// A passage is a message, or else the like attacks of one party on another.
type passage struct {
	time int
	text string

	how                       manner
	kind                      engine.DamageType
	by, on                    party
	hits, misses, dodges      int
	damage, armor, resistance int
	dead, torn                int
	threw                     bool // the player back
}

func (c *Chronicle) partyOf(g *engine.Game, b *engine.Being) party {
	switch {
	case b == nil:
		return party{}
	case b.IsPlayer:
		return party{one: "you"}
	case !c.sees(g, b):
		return party{one: "something unseen"}
	}
	return party{one: b.Title(true) + "@>", many: c.Plural(b), kind: b.Name}
}

func (c *Chronicle) attack(g *engine.Game, e *engine.Event) {
	blow, next := e.Blow, passage{time: g.Time, kind: e.Blow.Type, on: c.partyOf(g, e.Being)}
	attacker, ground := blow.Attacker, g.Level.CellAt(grid.Full.Clamp(e.Being.Pos))
	switch {
	case blow.Melee:
		next.how = struck
	case blow.Blast:
		next.how = blasted
	case blow.Weapon != nil:
		next.how = shot
	case blow.Part == engine.Feet && e.Being.Placed:
		next.how = underfoot
	}
	if next.how == underfoot || next.how == blasted && blow.Weapon == nil || next.how == unexplained && attacker == e.Being {
		attacker = nil // it merely has the turn
	}
	if next.by = c.partyOf(g, attacker); next.how == underfoot {
		next.by.one = "the " + ground.Name + "@>"
	}
	if e.Being.IsPlayer && e.Kind == engine.EventHurt {
		c.harm(next.source(attacker, ground), min(e.Amount, 200)) // as the statistics count it
	}
	if c.latest = nil; !c.sees(g, e.Being) || e.Kind == engine.EventUnharmed && attacker == nil {
		return
	}
	i := slices.IndexFunc(c.waiting, func(p *passage) bool {
		return p.text == "" && p.how == next.how && p.by.one == next.by.one && p.on.one == next.on.one && (p.by.one != "" || p.kind == next.kind)
	})
	if i < 0 {
		i, c.waiting = len(c.waiting), append(c.waiting, &next)
	}
	c.latest = c.waiting[i]
	c.latest.add(e, attacker)
	if e.Being.IsPlayer && c.thrown {
		c.latest.threw, c.thrown = true, false
	}
}

// source names where the player's health has gone, for the mortem.
func (p *passage) source(attacker *engine.Being, ground *engine.Cell) string {
	switch {
	case p.how == underfoot:
		return ground.Name
	case attacker != nil && !attacker.IsPlayer:
		return attacker.Name
	case p.how == blasted && attacker != nil:
		return "your own blasts"
	case p.how == blasted:
		return "explosions"
	}
	return surroundings
}

func (p *passage) add(e *engine.Event, attacker *engine.Being) {
	p.by.join(attacker)
	p.on.join(e.Being)
	switch {
	case e.Kind != engine.EventMiss:
		p.hits, p.damage = p.hits+1, p.damage+e.Amount
		p.armor, p.resistance = max(p.armor, e.Armor), cmp.Or(e.Resistance, p.resistance)
	case e.Dodged:
		p.dodges++
	default:
		p.misses++
	}
}

func (c *Chronicle) death(g *engine.Game, e *engine.Event) {
	switch p := c.latest; {
	case e.Being.IsPlayer:
	case p != nil && slices.Contains(p.on.members, e.Being.UID):
		if p.dead++; e.Overkill {
			p.torn++
		}
	case c.sees(g, e.Being):
		c.say(g, engine.Capital(e.Being.Title(true))+"@> dies.")
	case e.Blow.Attacker != nil && e.Blow.Attacker.IsPlayer && e.Blow.Weapon != nil:
		c.say(g, "Something dies out of sight.")
	}
}

func (p *passage) words() string {
	if p.text != "" {
		return p.text
	}
	sentence := engine.Capital(p.deed())
	if notes := p.notes(); len(notes) > 0 {
		sentence += " @d(" + strings.Join(notes, ", ") + ")@>"
	}
	fate := "die"
	if p.torn == p.dead {
		fate = "burst"
	}
	switch {
	case p.threw:
		sentence += "; you are thrown back"
	case p.dead == 0:
	case len(p.on.members) == 1:
		sentence += ", and @Lit " + fate + "s@>"
	case p.dead == 1:
		sentence += ", and @Lone " + fate + "s@>"
	default:
		sentence += fmt.Sprintf(", and @L%d %s@>", p.dead, fate)
	}
	return sentence + "."
}

func (p *passage) deed() string {
	by, on, amount := p.by.String(), p.on.String(), fmt.Sprintf("@L%d@>", p.damage)
	if p.on.isPlayer() && p.damage > 0 {
		amount = fmt.Sprintf("@R%d@>", p.damage)
	}
	switch {
	case p.hits == 0 && p.misses == 0:
		return fmt.Sprintf("%s %s %s", on, p.on.does("dodge"), p.whose("shot"))
	case p.hits == 0 && p.how == struck:
		return fmt.Sprintf("%s %s %s", by, p.by.does("miss"), on)
	case p.hits == 0:
		return fmt.Sprintf("%s %s at %s, and %s", by, p.by.does("shoot"), on, p.by.does("miss"))
	case p.how == blasted:
		return fmt.Sprintf("%s hits %s for %s", p.whose("blast"), on, amount)
	case by == "":
		return fmt.Sprintf("%s %s %s %s damage", on, p.on.does("take"), amount, p.kind.Noun())
	}
	return fmt.Sprintf("%s %s %s for %s", by, p.by.does([...]string{unexplained: "hurt", struck: "hit", shot: "shoot", underfoot: "hurt"}[p.how]), on, amount)
}

func (p *passage) whose(thing string) string {
	switch {
	case p.by.isPlayer():
		return "your " + thing
	case p.by.kind == "":
		return "a " + thing
	case p.by.plural():
		return "the " + thing + " of " + p.by.String()
	}
	return p.by.one + "'s " + thing
}

func (p *passage) notes() (notes []string) {
	if tries := p.hits + p.misses + p.dodges; p.hits > 0 && tries > p.hits {
		notes = []string{fmt.Sprintf("%d of %d hit", p.hits, tries)}
	} else if tries > max(len(p.on.members), len(p.by.members), 1) {
		notes = []string{fmt.Sprintf("%d times", tries)}
	}
	if p.armor > 0 {
		notes = append(notes, fmt.Sprint("armour ", p.armor))
	}
	if p.resistance > 0 {
		notes = append(notes, fmt.Sprintf("%d%% resisted", p.resistance))
	} else if p.resistance < 0 {
		notes = append(notes, fmt.Sprintf("%d%% weak to it", -p.resistance))
	}
	return notes
}
