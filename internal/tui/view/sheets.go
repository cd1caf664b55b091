package view

import (
	"fmt"
	"slices"
	"strings"

	"drl/api"
	"drl/engine"
	"drl/engine/text"
	"drl/internal/settings"
	"drl/internal/tui/canvas"
)

func pad(coded string, width int) string {
	return coded + strings.Repeat(" ", max(width-canvas.Width(coded), 1))
}

// columns sets two lists of lines side by side.
func columns(left, right []string, width int) (lines []string) {
	for i := range max(len(left), len(right)) {
		line := ""
		if i < len(left) {
			line = left[i]
		}
		if i < len(right) {
			line = pad(line, width) + right[i]
		}
		lines = append(lines, line)
	}
	return lines
}

// Help lists the keys as they are bound.
func Help(keys settings.Bindings, settingsFile string) *Page {
	group := func(which settings.Group) []string {
		lines := []string{"@y" + string(which)}
		for _, entry := range settings.Actions {
			if entry.Group == which {
				var labels []string
				for _, key := range keys[entry.Action] {
					labels = append(labels, text.Escape(key.Label()))
				}
				lines = append(lines, "@L"+pad(strings.Join(labels, " "), 12)+"@l"+entry.Help)
			}
		}
		return append(lines, "")
	}
	lines := slices.Concat(
		[]string{"@ySteps@l  Walk into a monster to strike it, or into a door to open it."}, compass(keys),
		columns(group(settings.Moving), group(settings.Fighting), 38),
		columns(group(settings.Items), group(settings.Screens), 38),
		columns(group(settings.Authoring), mapLegend, 38),
		[]string{"@yGoing on in one direction"}, runKeys(keys),
		[]string{
			"", "@yAnywhere", "@LCtrl-C@l saves and quits, @LCtrl-Z@l suspends and @LCtrl-L@l redraws.",
			"Point at the map to look, click to travel or attack, right-click for detail.",
			"", "@dKeys, colours and animation are set in " + text.Escape(settingsFile),
		})
	return &Page{Title: "Help", Text: strings.Join(lines, "\n"), Footer: Legend("Up Down", "scroll", "Esc", "close")}
}

var mapLegend = []string{
	"@yThe map", "@L@@ @lyou       @Lh i @lmonsters", "@L# @lwall      @L+ / @ldoor", "@L> @lstairs    @L& @llever    @L0 @lbarrel",
	"@L} \\ @lweapon  @L[ ; @larmor  @L| @lrounds", "@L+ \" @lsupply  @L^ @lpowerup", "@L~ @lwater     @L≈ @lacid or lava",
}

// compass draws each set of step keys around an @.
func compass(keys settings.Bindings) []string {
	rows := make([]string, 4)
	for set := range 3 {
		for y, row := range [3][3]int{{0, 1, 2}, {7, -1, 3}, {6, 5, 4}} {
			width, line := 0, ""
			label := func(direction int) string {
				if direction < 0 {
					return "@d@@"
				}
				if bound := keys[settings.Actions[direction].Action]; set < len(bound) {
					return "@L" + text.Escape(bound[set].Label())
				}
				return ""
			}
			for direction := range 8 {
				width = max(width, canvas.Width(label(direction)))
			}
			for _, direction := range row {
				line += pad(label(direction), width+1)
			}
			if width > 0 {
				rows[y] += "       " + line
			}
		}
	}
	return rows
}

func runKeys(keys settings.Bindings) []string {
	var lines []string
	for _, entry := range settings.Actions {
		if entry.Group == settings.Runs {
			var labels []string
			for _, key := range keys[entry.Action] {
				labels = append(labels, text.Escape(key.Label()))
			}
			lines = append(lines, "@L"+pad(strings.Join(labels, " "), 15)+"@l"+entry.Help)
		}
	}
	return columns(lines[:4], lines[4:], 38)
}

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
		row("Seed", "%d", g.Seed), row("Kills", "%d of %d", g.Kills.Count, g.Kills.Placed), row("Damage taken", "%d", g.Statistics["damage_taken"]),
		row("Game time", "%s", Duration(g.Time/10)), row("Played", "%d min", played/60000), row("Score", "%d", g.Tally()),
	}
	lines := columns(left, right, 36)
	section := func(title string, entries []string, separator string) {
		if len(entries) > 0 {
			lines = append(lines, "", "@y"+title, "@l"+strings.Join(entries, separator))
		}
	}
	var resisted, traits, challenges []string
	for kind, name := range engine.ResistanceNames {
		body, feet := hero.Resistance(engine.Resistance(kind), engine.Torso), hero.Resistance(engine.Resistance(kind), engine.Feet)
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
	section("Traits", traits, "\n")
	section("Challenge", challenges, "\n")
	section("History", scripts.Record("history"), "\n")
	title := fmt.Sprintf("%s, level %d %s", hero.Name, p.ExpLevel, ClassName(scripts))
	return &Page{Title: title, Snug: true, Text: strings.Join(lines, "\n"), Footer: Legend("Esc", "close")}
}

// Fault reports a script's error, and the recording that reproduces it, if any.
func Fault(f *api.Fault, recording string) string {
	lines := []string{"@R" + text.Escape(f.Error())}
	if f.Source != "" {
		lines = append(lines, "", fmt.Sprintf("@d%5d | @L%s", f.Line, text.Escape(strings.TrimSpace(f.Source))))
	}
	if len(f.Traceback) > 0 {
		lines = append(lines, "", strings.TrimSuffix("@yTraceback of "+text.Escape(f.Hook), " of "))
	}
	for _, frame := range f.Traceback {
		lines = append(lines, "@l  "+text.Escape(frame.String()))
	}
	if recording != "" {
		lines = append(lines, "", "@yTo reproduce it", "@l  drl replay --verify "+text.Escape(recording))
	}
	return strings.Join(lines, "\n")
}
