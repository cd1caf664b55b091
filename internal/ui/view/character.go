package view

import (
	"fmt"
	"strings"

	"drl/api"
	"drl/engine"
)

// ClassName names the player's class.
func ClassName(scripts *api.Runtime) string {
	for _, class := range scripts.Prototypes("klasses") {
		if class.Int("nid") == scripts.Game().Player.Class {
			return class.Text("name")
		}
	}
	return ""
}

// Character is the character sheet.
func Character(scripts *api.Runtime) *Page {
	g := scripts.Game()
	hero, p := g.Hero(), &g.Player
	row := func(name, format string, args ...any) string {
		return "@d" + pad(name, 14) + "@l" + fmt.Sprintf(format, args...)
	}
	time := func(cost int) string { return fmt.Sprintf("%.2fs", float64(cost)/10/float64(max(hero.Speed, 1))) }
	_, played := g.Now()
	left := []string{
		"@yBody", row("Health", "%d/%d", hero.HP, hero.HPMax), row("Experience", "%d/%d", p.Exp, engine.ExpFor(p.ExpLevel+1)),
		row("Armor", "%d", hero.Armor+hero.Equipment[engine.SlotArmor].Protection()), row("Sight", "%d", hero.Vision),
		row("A step takes", "%s", time(g.MoveCost(hero))), row("Accuracy", "%+d, melee %+d", hero.ToHit, hero.ToHit+hero.ToHitMelee),
		row("Damage", "%+d, melee %+d", hero.ToDamAll, hero.ToDamAll+hero.ToDam), row("Dodge", "%+d%%", hero.DodgeBonus),
	}
	if gun := hero.Weapon(); gun.IsGun() {
		left = append(left, row("A shot takes", "%s", time(g.FireCost(hero, gun, nil, engine.AltNone))))
	}
	right := []string{
		"@yRun", row("Place", "%s", LevelName(&g.Level)), row("Depth", "%d", p.Depth), row("Difficulty", "%s", g.Difficulty.Name),
		row("Seed", "%d", g.Seed), row("Kills", "%d of %d", g.Kills.Count, g.Kills.Placed),
		row("Damage taken", "%d", g.Statistics["damage_taken"]),
		row("Game time", "%s", Duration(g.Time/10)), row("Played", "%d min", played/60000), row("Score", "%d", g.Tally()),
	}
	lines := columns(left, right, 36)
	section := func(title string, entries []string, separator string) {
		if len(entries) > 0 {
			lines = append(lines, "", "@y"+title, "@l"+strings.Join(entries, separator))
		}
	}
	var resisted, traits, challenges []string
	for kind, name := range engine.AllResistances {
		body, feet := g.Resistance(hero, engine.Resistance(kind), engine.Torso), g.Resistance(hero, engine.Resistance(kind), engine.Feet)
		if body != 0 || feet != 0 {
			resisted = append(resisted, fmt.Sprintf("%s %d%% (feet %d%%)", name, body, feet))
		}
	}
	for _, trait := range scripts.Prototypes("traits") {
		if rank := p.TraitRank(trait.Int("nid")); rank > 0 {
			traits = append(traits, fmt.Sprintf("@L%s %d@l: %s", trait.Text("name"), rank, trait.Text("desc")))
		}
	}
	for _, id := range []string{scripts.Ledger().Setup.Challenge, scripts.Ledger().Setup.Secondary} {
		if challenge := scripts.Prototype("chal", id); id != "" {
			challenges = append(challenges, "@L"+challenge.Text("name")+"@l: "+challenge.Text("description"))
		}
	}
	section("Resistances", resisted, ", ")
	section("Effects", onSheet.labels(scripts, &hero.Thing), "\n")
	section("On this level", onSheet.labels(scripts, nil), "\n")
	section("Traits", traits, "\n")
	section("Challenge", challenges, "\n")
	section("History", scripts.Record("history"), "\n")
	title := fmt.Sprintf("%s, level %d %s", hero.Name, p.ExpLevel, ClassName(scripts))
	return &Page{Title: title, Snug: true, Text: strings.Join(lines, "\n"), Footer: Legend("Esc", "close")}
}
