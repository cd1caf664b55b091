package drl

import (
	"fmt"
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
)

// Square is one square of a [Frame].
type Square struct {
	Glyph  rune
	Color  uint8 // one of the sixteen
	InView bool
}

// Frame is what the player is shown at one moment, free of any rule.
type Frame struct {
	Map [grid.Squares]Square
	// Messages and Status may hold colour codes, and are not yet safe to print.
	Messages, Status []string
	// Told, if a recorded frame has it, is what the player read in place of Messages.
	Told []string
}

// mostShown is the most messages that a frame keeps of one command.
const mostShown = 20

// Frame returns what the player sees, with that many of the latest messages.
func (g *Game) Frame(messages int) *Frame {
	rules := g.Rules()
	f := &Frame{Messages: slices.Clone(rules.Messages[max(len(rules.Messages)-messages, 0):]), Status: status(rules)}
	for i := range f.Map {
		at := grid.At(i)
		cell, sign := rules.Level.CellAt(at), rules.Look(at, false)
		// A hazard keeps its own glyph, as the plain one of lava is also a bridge's.
		f.Map[i] = Square{Glyph(cell, sign, !cell.Is(engine.CFHazard)), uint8(engine.Shade(sign.Color, at, 0)), sign.InView}
	}
	return f
}

// Glyph returns the character that shows a player the sign of a square with that
// cell; with plain, the cell's ASCII one. Safe water is always '~', so that it
// differs from what burns in more than its colour.
func Glyph(cell *engine.Cell, sign engine.Sign, plain bool) rune {
	bare := sign.Known && sign.Being == nil && sign.Item == nil && sign.Glyph == cell.Glyph
	switch {
	case bare && cell.Is(engine.CFLiquid) && !cell.Is(engine.CFHazard) && cell.Color == engine.ColorWater:
		return '~'
	case plain:
		return text.Glyph(sign.PlainGlyph)
	}
	return text.Glyph(sign.Glyph)
}

func status(g *engine.Game) []string {
	hero, place := g.Hero(), g.Level.Name
	if g.Level.Number != 0 {
		place += fmt.Sprintf(" %d", g.Level.Number)
	}
	gear := func(slot engine.Slot) string {
		if it := hero.Equipment[slot]; it != nil {
			return it.Describe()
		}
		return "none"
	}
	conditions := []string{place, fmt.Sprintf("%d.%d s", g.Time/10, g.Time%10)}
	for _, affect := range g.Player.Affects {
		conditions = append(conditions, g.Catalog.Affects[affect.ID].Name)
	}
	for id := range hero.Perks.All() {
		if short := g.Catalog.Perks[id].Short; short != "" {
			conditions = append(conditions, short)
		}
	}
	weapon := gear(engine.SlotWeapon)
	if a := g.Level.Arena; a != nil {
		weapon = fmt.Sprintf("hand %d, %d gems, %d homing", a.Hand.Level, a.Hand.Gems, a.HomingStock())
		conditions = append(conditions, fmt.Sprintf("arena %s s: %s", engine.Seconds(a.Clock()), a.Plan.Task()))
	}
	return []string{
		fmt.Sprintf("%-24s Weapon: %s", hero.Name, weapon),
		fmt.Sprintf("%-24s Armor:  %s", fmt.Sprintf("Health %d/%d  Level %d", hero.HP, hero.HPMax, g.Player.ExpLevel),
			gear(engine.SlotArmor)),
		strings.Join(conditions, "  "),
	}
}

// Rows returns the map as text, top row first.
func (f *Frame) Rows() []string {
	var rows []string
	for row := range slices.Chunk(f.Map[:], grid.Width) {
		var line strings.Builder
		for _, square := range row {
			line.WriteRune(square.Glyph)
		}
		rows = append(rows, line.String())
	}
	return rows
}

// String returns the messages, the map and the status as plain lines.
func (f *Frame) String() string {
	plain := func(lines []string) (clean []string) {
		for _, line := range lines {
			clean = append(clean, text.Plain(line))
		}
		return clean
	}
	return strings.Join(slices.Concat(plain(f.Messages), f.Rows(), plain(f.Status)), "\n")
}

// Overview returns the whole level as text, whatever the player has seen of it.
func (g *Game) Overview() []string {
	var f Frame
	for i := range f.Map {
		f.Map[i].Glyph = text.Glyph(g.Rules().Look(grid.At(i), true).PlainGlyph)
	}
	return f.Rows()
}
