package api

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/lua"
)

const (
	maxMortemLines = 5000
	// winReason is the phrase that modules compare OnMortemPrint's reason with.
	winReason = "defeated the Mastermind"
)

// Fate words how the game ended, to follow the player's name.
func (r *Runtime) Fate() string {
	g := r.game
	killer := tableField(r.registry[beings], g.Player.KilledBy)
	switch {
	case g.Outcome == engine.Won:
		return cmp.Or(stringField(r.tables.owners[engine.OwnerChallenge], "win_mortem"), "won")
	case g.Outcome == engine.Left:
		return "got out alive"
	case g.Outcome != engine.Died:
		return "gave up"
	case g.Level.Arena != nil && g.Level.Arena.Fell:
		return "fell into the void"
	case g.Level.Flags.Has(engine.LFNuked) && g.Player.KilledBy == "":
		return "was caught in a detonation"
	case g.Player.KilledBy == g.Hero().ID:
		return "died by misadventure"
	case killer == emptyTable:
		return "succumbed to the surroundings"
	case g.Player.KilledMelee && stringField(killer, "kill_desc_melee") != "":
		return stringField(killer, "kill_desc_melee")
	}
	foe := engine.Being{Thing: thingFrom(killer, "being")}
	return cmp.Or(stringField(killer, "kill_desc"), "was killed by "+foe.Title(false))
}

// Place words where the player is, with its preposition.
func (r *Runtime) Place() string {
	l := &r.game.Level
	name := stringField(orEmpty(lua.At(r.record("episode"), r.game.Player.Depth)), "deathname")
	if name == "" || l.Flags.Has(engine.LFBonus) {
		name = cmp.Or(l.Name, stringField(orEmpty(r.vm.Globals().RawGetString("module")), "name"), l.ID)
	}
	if l.Number != 0 && l.Name != "" {
		return fmt.Sprintf("on level %d of %s", l.Number, name)
	}
	return "in " + name
}

func (r *Runtime) mortemLine(format string, args ...any) {
	if len(r.game.Mortem) < maxMortemLines {
		r.game.Mortem = append(r.game.Mortem, strings.TrimRight(text.Plain(shortened(fmt.Sprintf(format, args...))), " "))
	}
}

// mortemSection writes nothing for no lines.
func (r *Runtime) mortemSection(title string, lines []string) {
	if len(lines) > 0 {
		r.mortemLine("")
		r.mortemLine("-- %s %s", title, strings.Repeat("-", grid.Width-4-len(title)))
	}
	for _, line := range lines {
		for _, row := range text.Wrap(line, grid.Width-2) {
			r.mortemLine("  %s", row)
		}
	}
}

func (s scripts) WriteMortem() {
	r, g, module := s.Runtime, s.game, s.tables.owners[engine.OwnerModule]
	r.settleMedals()
	r.settleProfile()
	r.ledger.WritingMortem = true
	defer func() { r.ledger.WritingMortem = false }()
	r.mortemLine("drl post-mortem")
	r.mortemLine("%s", strings.Repeat("=", grid.Width))
	if functionField(module, "print_mortem") != nil {
		r.run("module", module, "print_mortem", lua.BuildBudget)
		return
	}
	if reason := r.Fate(); g.Hooks[engine.OwnerModule].Has(engine.OnMortemPrint) {
		if g.Outcome == engine.Won {
			reason = winReason
		}
		s.Call(engine.OwnerModule, engine.Call{Hook: engine.OnMortemPrint, Text: reason})
	} else {
		class := stringField(orEmpty(lua.At(r.registry[classes], g.Player.Class)), "name")
		for _, row := range text.Wrap(fmt.Sprintf("%s, a level %d %s, %s %s.", engine.Capital(g.Hero().Name), g.Player.ExpLevel, class,
			reason, r.Place()), grid.Width) {
			r.mortemLine("%s", row)
		}
	}
	r.mortemSection("Statistics", r.mortemFigures())
	r.mortemSection("History", r.Record("history"))
	r.mortemSection("Awards", r.mortemHonours())
	r.mortemMap()
	r.mortemCharacter()
	r.mortemSection("Last messages", g.Messages[max(len(g.Messages)-10, 0):])
}

func (r *Runtime) mortemFigures() []string {
	g, stats := r.game, r.game.Statistics
	lines := []string{
		fmt.Sprintf("Score %d, on %s, with seed %d.", g.Player.Score, g.Difficulty.Name, g.Seed),
		fmt.Sprintf("%s of game time, and %d experience.", duration(g.Time/10), g.Player.Exp),
		fmt.Sprintf("%d of %d monsters killed; %d damage taken.", g.Kills.Count, g.Kills.Placed, stats["damage_taken"]),
	}
	if visited := stats["bonus_levels_visited"]; visited > 0 {
		lines = append(lines, fmt.Sprintf("Special levels: %d visited, %d completed.", visited, stats["bonus_levels_completed"]))
	}
	for _, owner := range []engine.Owner{engine.OwnerChallenge, engine.OwnerSecondary} {
		if name := stringField(r.tables.owners[owner], "name"); name != "" {
			lines = append(lines, "Challenge: "+name+".")
		}
	}
	return lines
}

func (r *Runtime) mortemHonours() (lines []string) {
	for _, which := range []registryID{medals, badges, awards} {
		for _, id := range r.Record(registries[which].global) {
			proto := tableField(r.registry[which], id)
			line, grade := cmp.Or(stringField(proto, "name"),
				id), orEmpty(lua.At(tableField(proto, "levels"), intField(r.record("awards"), id)))
			if grade != emptyTable {
				line, proto = line+" ("+stringField(grade, "name")+")", grade
			}
			lines = append(lines, strings.TrimSuffix(line+": "+stringField(proto, "desc"), ": "))
		}
	}
	return lines
}

func (r *Runtime) mortemMap() {
	r.mortemSection("Map", []string{"X marks the spot."})
	for y := 1; y <= grid.Height; y++ {
		row := make([]rune, grid.Width)
		for x := range row {
			sign := r.game.Look(grid.XY(x+1, y), true)
			row[x] = text.Glyph(sign.PlainGlyph)
			if sign.Being == r.game.Hero() {
				row[x] = 'X'
			}
		}
		r.mortemLine("%s", text.Escape(string(row)))
	}
}

func (r *Runtime) mortemCharacter() {
	g := r.game
	var picks, worn, carried, killed []string
	for i, nid := range g.Player.Traits {
		if !slices.Contains(g.Player.Traits[:i], nid) {
			picks = append(picks, fmt.Sprintf("%s %d", stringField(r.trait(nid), "name"), g.Player.TraitRank(nid)))
		}
	}
	for slot, it := range g.Hero().Equipment {
		if it != nil {
			worn = append(worn, fmt.Sprintf("%-9s %s", engine.SlotNames[slot]+":", it.Describe()))
		}
	}
	for _, it := range g.Hero().Inventory {
		carried = append(carried, it.Describe())
	}
	for _, id := range slices.Sorted(maps.Keys(g.Kills.ByBeing)) {
		count, name := 0, "name_plural"
		for _, n := range g.Kills.ByBeing[id] {
			count += n
		}
		if count == 1 {
			name = "name"
		}
		killed = append(killed, fmt.Sprintf("%d %s", count, cmp.Or(stringField(tableField(r.registry[beings], id), name), id)))
	}
	r.mortemSection("Traits", picks)
	r.mortemSection("Equipment", worn)
	r.mortemSection("Inventory", carried)
	r.mortemSection("Kills", killed)
}

func init() {
	bind("player:mortem_print(text: string?)", "Writes a line of the mortem, from OnMortemPrint or print_mortem.", func(c *call) {
		if !c.ledger.WritingMortem {
			c.fail("not-now", "the mortem is not being written; call it from a module's OnMortemPrint")
		}
		c.charge(messageCost)
		c.mortemLine("%s", c.args[0].s)
	})
}
