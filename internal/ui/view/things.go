package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/internal/ui/canvas"
)

// figure is one number of an item that can be set against another's.
type figure struct {
	name, shown string
	worth       int // more is better
}

var (
	altFires = map[engine.AltFire]string{
		engine.AltChain: "chain fire", engine.AltThrow: "throw", engine.AltScript: "special", engine.AltAimed: "aimed shot",
		engine.AltSingle: "single shot",
	}
	altReloads = map[engine.AltReload]string{
		engine.ReloadScript: "special", engine.ReloadFull: "full", engine.ReloadDual: "both pistols", engine.ReloadSingle: "one round",
	}
)

func seconds(tenths int) string { return fmt.Sprintf("%.1fs", float64(tenths)/10) }

func figures(it *engine.Item) (list []figure) {
	add := func(name string, worth int, format string, args ...any) {
		list = append(list, figure{name, fmt.Sprintf(format, args...), worth})
	}
	switch it.Slot() {
	case engine.SlotWeapon:
		mean := (float64(it.Damage.Count)*float64(it.Damage.Sides+1)/2 + float64(it.Damage.Bonus)) * float64(max(it.Shots, 1))
		add("Mean damage", engine.Round(2*mean), "%.4g", mean)
		if !it.Is(engine.IFShotgun) {
			add("Accuracy", it.Accuracy, "%+d", it.Accuracy)
		}
		add("Attack time", -it.UseTime, "%s", seconds(it.UseTime))
		if it.IsGun() && !it.Is(engine.IFNoAmmo) {
			add("Reload time", -it.ReloadTime, "%s", seconds(it.ReloadTime))
			add("Holds", it.AmmoMax, "%d", it.AmmoMax)
		}
		add("Blast", it.BlastRadius, "%d", it.BlastRadius)
	case engine.SlotArmor, engine.SlotBoots:
		add("Protection", it.Protection(), "%d", it.Protection())
		add("Condition", it.Durability, "%d%%", it.Durability)
		add("Speed", it.MoveMod, "%+d%%", it.MoveMod)
		add("Dodge", it.DodgeMod, "%+d%%", it.DodgeMod)
		add("Knockback", -it.KnockMod, "%+d%%", it.KnockMod)
		for kind, name := range engine.AllResistances {
			percent := it.Resist.Of(engine.Resistance(kind))
			add("Vs "+name, percent, "%d%%", percent)
		}
	}
	return list
}

// ItemDetail describes an item, and sets its figures against what the player
// has in its slot: + marks a better one and - a worse.
func ItemDetail(scripts *api.Runtime, it *engine.Item) string {
	lines := []string{"@L" + scripts.DescribeItem(it) + "@l"}
	if desc := scripts.PrototypeOf(&it.Thing).Text("desc"); desc != "" && it.Type != engine.Lever {
		lines = append(lines, desc+"@l")
	}
	var worn *engine.Item
	rivals := map[string]figure{}
	if slot := it.Slot(); slot != engine.NoSlot && slot != engine.SlotPrepared {
		lines = append(lines, "")
		if worn = scripts.Game().Hero().Equipment[slot]; worn != nil && worn != it {
			lines = append(lines, "@dAgainst your "+worn.Name+":@l")
			for _, f := range figures(worn) {
				rivals[f.name] = f
			}
		}
	}
	for _, f := range figures(it) {
		rival, compared := rivals[f.name]
		line := fmt.Sprintf("@d%-12s@l%-6s", f.name, f.shown)
		switch {
		case f.worth == 0 && rival.worth == 0:
			continue
		case compared && f.worth > rival.worth:
			line += "@G+ @d(" + rival.shown + ")"
		case compared && f.worth < rival.worth:
			line += "@R- @d(" + rival.shown + ")"
		}
		lines = append(lines, line)
	}
	return strings.Join(slices.Concat(lines, weaponFacts(scripts, it), onCard.labels(scripts, &it.Thing)), "\n")
}

// Changes words how an item's figures differ from those that it had.
func Changes(before, after *engine.Item) (lines []string) {
	if before.Name != after.Name {
		lines = []string{Labelled("Becomes", after.Name)}
	}
	if before.Damage != after.Damage {
		lines = append(lines, Labelled("Damage", fmt.Sprintf("%s → @L%s", before.Damage, after.Damage)))
	}
	old := figures(before)
	for _, now := range figures(after) {
		if i := slices.IndexFunc(old, func(f figure) bool { return f.name == now.name }); i >= 0 && old[i].shown != now.shown {
			lines = append(lines, Labelled(now.name, old[i].shown+" → @L"+now.shown))
		}
	}
	return lines
}

// SlotOrder is the order in which equipment is shown.
var SlotOrder = []engine.Slot{engine.SlotWeapon, engine.SlotPrepared, engine.SlotArmor, engine.SlotBoots}

var typeOrder = []engine.ItemType{engine.Ranged, engine.Melee, engine.Thrown, engine.Armor, engine.Boots, engine.Pack, engine.AmmoPack, engine.Ammo}

// InOrder returns items in the order of the inventory.
func InOrder(items []*engine.Item) []*engine.Item {
	return slices.SortedStableFunc(slices.Values(items), func(a, b *engine.Item) int {
		return cmp.Or(slices.Index(typeOrder, a.Type)-slices.Index(typeOrder, b.Type), a.NID-b.NID)
	})
}

func weaponFacts(scripts *api.Runtime, it *engine.Item) (lines []string) {
	fact := func(name, value string) {
		if value != "" {
			lines = append(lines, Labelled(name, value))
		}
	}
	if it.Slot() == engine.SlotWeapon {
		fact("Damage type", it.DamageType.Noun())
		if all := scripts.Prototypes("items"); it.IsGun() && it.AmmoID >= 1 && it.AmmoID <= len(all) && !it.Is(engine.IFNoAmmo) {
			fact("Loads", all[it.AmmoID-1].Text("name"))
		}
		fact("Alt. fire", altMode(scripts.Game(), it, engine.OnPerkAltFire, altFires[it.AltFire]))
		fact("Alt. reload", altMode(scripts.Game(), it, engine.OnPerkAltReload, altReloads[it.AltReload]))
	}
	if scripts.Game().Stuck(it) {
		lines = append(lines, "@RIt will not come off.")
	}
	return lines
}

// NameOf returns a monster's name, in green for a friend.
func NameOf(b *engine.Being) string {
	if b.Friendly() {
		return "@G" + b.Name + "@l"
	}
	return "@l" + b.Name
}

// standing says how a monster is to the player: an enemy's health, or which sort of friend.
func standing(b *engine.Being) string {
	switch {
	case !b.Friendly():
		return fmt.Sprintf("%d/%d", b.HP, b.HPMax)
	case b.Ally():
		return "ally"
	}
	return "friend"
}

// threats words what an enemy's shot and blow would do to the player, if it attacked now.
func threats(g *engine.Game, b *engine.Being) (lines []string) {
	threat := func(what string, f engine.Forecast) {
		lines = append(lines, fmt.Sprintf("@d%s @l%d%% to hit, up to @R%d", what, f.Hit, f.Worst))
	}
	if gun := b.Weapon(); gun.IsGun() {
		threat("Its shot", g.ForecastShot(b, gun, g.Hero(), false))
	}
	if !b.Is(engine.BFNoMelee) {
		threat("Its blow", g.ForecastBlow(b, g.Hero()))
	}
	return lines
}

// Odds words what the player's attack would do.
func Odds(f engine.Forecast) string {
	return fmt.Sprintf("@y%d%%@l hit, @y%.1f@l damage, @y%d%%@l kill", f.Hit, f.Mean, f.Kill)
}

// beingDetail describes a being's health, gear, perks and nature.
func (s *Scene) beingDetail(b *engine.Being) []string {
	scripts := s.Scripts
	lines := []string{
		s.Symbols.Badge(&b.Thing) + " @L" + b.Name,
		fmt.Sprintf("@dHealth  %s%d@l/%d", canvas.Code(healthColor(b)), b.HP, b.HPMax),
		fmt.Sprintf("@dSpeed   @l%d%%", b.Speed),
	}
	if armor := b.Armor + b.Equipment[engine.SlotArmor].Protection(); armor != 0 {
		lines = append(lines, fmt.Sprintf("@dArmor   @l%d", armor))
	}
	if weapon := b.Weapon(); weapon != nil && weapon.Type == engine.Natural {
		lines = append(lines, fmt.Sprintf("@dShoots  @l%s %s", weapon.Damage, weapon.DamageType.Noun()))
	} else if weapon != nil {
		lines = append(lines, "@dWeapon  @l"+weapon.Describe())
	}
	if !b.Weapon().IsMelee() {
		lines = append(lines, "@dMelee   @l"+engine.Dice{Count: 1, Sides: 3, Bonus: b.ToDam}.String())
	}
	if g := s.Game; b.Hostile() {
		lines = slices.Concat(lines, threats(g, b), []string{"@dYour blow", "  " + Odds(g.ForecastBlow(g.Hero(), b))})
	}
	if b.Talks() {
		lines = append(lines, "@GWalk into it to talk.")
	}
	lines = append(lines, onCard.labels(scripts, &b.Thing)...)
	if desc := scripts.PrototypeOf(&b.Thing).Text("desc"); desc != "" && !b.IsPlayer {
		lines = append(lines, "", desc)
	}
	return lines
}

// Survey words what the player knows of a square: in a line and, for a being or
// an item, on a card.
func (s *Scene) Survey(at grid.Coord) (line string, card []string) {
	sign := s.Game.Look(at, s.WholeMap)
	if !sign.Known {
		return "@dunexplored", nil
	}
	var parts []string
	seen := sign.InView || s.Game.Level.Lit(at, engine.Explored)
	if it := s.Game.Level.ItemAt(at); it != nil && (seen || sign.Item != nil) {
		parts, card = []string{s.Scripts.DescribeItem(it)}, strings.Split(ItemDetail(s.Scripts, it), "\n")
	}
	if b := sign.Being; b != nil && b.IsPlayer {
		parts = append([]string{s.withPerks("you", b)}, parts...)
	} else if b != nil {
		parts = append([]string{s.withPerks(fmt.Sprintf("%s (%s)", b.Name, standing(b)), b)}, parts...)
		card = s.beingDetail(b)
	} else if sign.Glyph == '*' && s.Game.Level.BeingAt(at) != nil {
		parts = append([]string{"something alive"}, parts...)
	}
	if cell := s.Game.Level.CellAt(at); seen || len(parts) == 0 {
		parts = append(parts, s.Scripts.DescribeCell(at))
		if cell.Is(engine.CFHazard) {
			parts[len(parts)-1] += " @R(harmful)"
		} else if cell.Is(engine.CFWarning) {
			parts[len(parts)-1] += " @R(about to hurt)"
		}
	}
	line = "@L" + strings.Join(parts, "@l, ")
	if !sign.InView {
		line += " @d(out of sight)"
	}
	return line, card
}
