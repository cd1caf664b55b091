package play

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/library"
	"drl/api/internal/raw"
	"drl/api/internal/things"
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
func Fate(r *host.Runtime) string {
	g := r.Game
	killer := raw.Table(r.Registry[host.Beings], g.Player.KilledBy)
	switch {
	case g.Outcome == engine.Won:
		return cmp.Or(raw.String(r.Tables.Owners[engine.OwnerChallenge], "win_mortem"), "won")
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
	case killer == raw.Empty:
		return "succumbed to the surroundings"
	case g.Player.KilledMelee && raw.String(killer, "kill_desc_melee") != "":
		return raw.String(killer, "kill_desc_melee")
	}
	foe := engine.Being{Thing: things.ThingFrom(r, killer, "being")}
	return cmp.Or(raw.String(killer, "kill_desc"), "was killed by "+foe.Title(false))
}

// Whereabouts words where the player is, with its preposition.
func Whereabouts(r *host.Runtime) string {
	l := &r.Game.Level
	name := raw.String(raw.OrEmpty(lua.At(things.Record(r, "episode"), r.Game.Player.Depth)), "deathname")
	if name == "" || l.Flags.Has(engine.LFBonus) {
		name = cmp.Or(l.Name, raw.String(raw.OrEmpty(r.VM.Globals().RawGetString("module")), "name"), l.ID)
	}
	if l.Number != 0 && l.Name != "" {
		return fmt.Sprintf("on level %d of %s", l.Number, name)
	}
	return "in " + name
}

func mortemLine(r *host.Runtime, format string, args ...any) {
	if len(r.Game.Mortem) < maxMortemLines {
		r.Game.Mortem = append(r.Game.Mortem, strings.TrimRight(text.Plain(raw.Shortened(fmt.Sprintf(format, args...))), " "))
	}
}

// mortemSection writes nothing for no lines.
func mortemSection(r *host.Runtime, title string, lines []string) {
	if len(lines) > 0 {
		mortemLine(r, "")
		mortemLine(r, "-- %s %s", title, strings.Repeat("-", grid.Width-4-len(title)))
	}
	for _, line := range lines {
		for _, row := range text.Wrap(line, grid.Width-2) {
			mortemLine(r, "  %s", row)
		}
	}
}

// WriteMortem settles the medals and the profile, and writes the game's mortem.
func (s Director) WriteMortem() {
	r, g, module := s.Runtime, s.Game, s.Tables.Owners[engine.OwnerModule]
	settleMedals(r)
	settleProfile(r)
	r.Ledger.WritingMortem = true
	defer func() { r.Ledger.WritingMortem = false }()
	mortemLine(r, "drl post-mortem")
	mortemLine(r, "%s", strings.Repeat("=", grid.Width))
	if raw.Function(module, "print_mortem") != nil {
		r.RunHook("module", module, "print_mortem", lua.BuildBudget)
		return
	}
	if reason := Fate(r); g.Hooks[engine.OwnerModule].Has(engine.OnMortemPrint) {
		if g.Outcome == engine.Won {
			reason = winReason
		}
		s.Dispatch(engine.OwnerModule, engine.Call{Hook: engine.OnMortemPrint, Text: reason})
	} else {
		class := raw.String(raw.OrEmpty(lua.At(r.Registry[host.Classes], g.Player.Class)), "name")
		for _, row := range text.Wrap(fmt.Sprintf("%s, a level %d %s, %s %s.", engine.Capital(g.Hero().Name), g.Player.ExpLevel, class,
			reason, Whereabouts(r)), grid.Width) {
			mortemLine(r, "%s", row)
		}
	}
	mortemSection(r, "Statistics", mortemFigures(r))
	mortemSection(r, "History", things.Recorded(r, "history"))
	mortemSection(r, "Awards", mortemHonours(r))
	mortemMap(r)
	mortemCharacter(r)
	mortemSection(r, "Last messages", g.Messages[max(len(g.Messages)-10, 0):])
}

func mortemFigures(r *host.Runtime) []string {
	g, stats := r.Game, r.Game.Statistics
	lines := []string{
		fmt.Sprintf("Score %d, on %s, with seed %d.", g.Player.Score, g.Difficulty.Name, g.Seed),
		fmt.Sprintf("%s of game time, and %d experience.", library.Duration(g.Time/10), g.Player.Exp),
		fmt.Sprintf("%d of %d monsters killed; %d damage taken.", g.Kills.Count, g.Kills.Placed, stats["damage_taken"]),
	}
	if visited := stats["bonus_levels_visited"]; visited > 0 {
		lines = append(lines, fmt.Sprintf("Special levels: %d visited, %d completed.", visited, stats["bonus_levels_completed"]))
	}
	for _, owner := range []engine.Owner{engine.OwnerChallenge, engine.OwnerSecondary} {
		if name := raw.String(r.Tables.Owners[owner], "name"); name != "" {
			lines = append(lines, "Challenge: "+name+".")
		}
	}
	return lines
}

func mortemHonours(r *host.Runtime) (lines []string) {
	for _, which := range []host.RegistryID{host.Medals, host.Badges, host.Awards} {
		for _, id := range things.Recorded(r, r.API.Registries[which].Global) {
			proto := raw.Table(r.Registry[which], id)
			line, grade := cmp.Or(raw.String(proto, "name"),
				id), raw.OrEmpty(lua.At(raw.Table(proto, "levels"), raw.Int(things.Record(r, "awards"), id)))
			if grade != raw.Empty {
				line, proto = line+" ("+raw.String(grade, "name")+")", grade
			}
			lines = append(lines, strings.TrimSuffix(line+": "+raw.String(proto, "desc"), ": "))
		}
	}
	return lines
}

func mortemMap(r *host.Runtime) {
	mortemSection(r, "Map", []string{"X marks the spot."})
	for y := 1; y <= grid.Height; y++ {
		row := make([]rune, grid.Width)
		for x := range row {
			sign := r.Game.Look(grid.XY(x+1, y), true)
			row[x] = text.Glyph(sign.PlainGlyph)
			if sign.Being == r.Game.Hero() {
				row[x] = 'X'
			}
		}
		mortemLine(r, "%s", text.Escape(string(row)))
	}
}

func mortemCharacter(r *host.Runtime) {
	g := r.Game
	var picks, worn, carried, killed []string
	for i, nid := range g.Player.Traits {
		if !slices.Contains(g.Player.Traits[:i], nid) {
			picks = append(picks, fmt.Sprintf("%s %d", raw.String(things.TraitOf(r, nid), "name"), g.Player.TraitRank(nid)))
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
		killed = append(killed, fmt.Sprintf("%d %s", count, cmp.Or(raw.String(raw.Table(r.Registry[host.Beings], id), name), id)))
	}
	mortemSection(r, "Traits", picks)
	mortemSection(r, "Equipment", worn)
	mortemSection(r, "Inventory", carried)
	mortemSection(r, "Kills", killed)
}

func declareMortem(d *host.Builder) {
	host.Bind1(d, "player:mortem_print(text: string?)", "Writes a line of the mortem, from OnMortemPrint or print_mortem.",
		func(c *host.Call, message string) {
			if !c.Ledger.WritingMortem {
				c.Fail("not-now", "the mortem is not being written; call it from a module's OnMortemPrint")
			}
			c.Charge(host.MessageCost)
			mortemLine(c.Runtime, "%s", message)
		})
}
