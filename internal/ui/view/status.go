package view

import (
	"cmp"
	"fmt"
	"strings"

	"drl/engine"
	"drl/engine/campaign"
	"drl/engine/text"
	"drl/internal/ui/canvas"
)

// LevelName names the level as the status line does.
func LevelName(l *engine.Level) string {
	name := cmp.Or(l.Name, l.ID)
	if l.Number != 0 && l.Name != "" {
		return fmt.Sprintf("%s %d", name, l.Number)
	}
	return name
}

func percent(part, whole int) int { return int(100 * int64(part) / int64(max(whole, 1))) }

// Failing reports whether a being's health is low enough for a warning.
func Failing(b *engine.Being) bool { return percent(b.HP, b.HPMax) <= 30 }

func healthColor(b *engine.Being) int {
	switch share := percent(b.HP, b.HPMax); {
	case share > 100:
		return engine.LightBlue
	case share > 60:
		return engine.LightGreen
	case !Failing(b):
		return engine.Yellow
	}
	return engine.LightRed
}

func healthBar(width int, b *engine.Being) string {
	// Only full health fills the bar, and only death empties it.
	filled := max(min(percent(b.HP, b.HPMax), 100)*width/100, min(b.HP, 1), 0)
	return canvas.Code(healthColor(b)) + strings.Repeat("■", filled) + "@d" + strings.Repeat("·", width-filled)
}

func (s *Scene) drawStatus(c *canvas.Canvas, r canvas.Rect) {
	g, hero := s.Game, s.Game.Hero()
	x := c.Text(r.X, r.Y, r.W, "@dHP "+healthBar(10, hero))
	x = c.Text(x, r.Y, 40,
		fmt.Sprintf(" %s%d@l/%d  @dLv @l%d @d%d%% ", canvas.Code(healthColor(hero)), max(hero.HP, 0), hero.HPMax, g.Player.ExpLevel,
			levelProgress(&g.Player)))
	words := s.conditions()
	end := c.Right(r.X+r.W, r.Y, max(r.X+r.W-x-canvas.Width(words)-3, 10), "@y"+LevelName(&g.Level))
	c.Text(x+1, r.Y, end-x-2, words)

	weapon, armor := "@dbare hands", "@dno armor"
	if a := g.Level.Arena; a != nil {
		weapon = arenaStatus(a)
	} else if it := hero.Weapon(); it != nil {
		weapon = wielded(hero, it)
	}
	if it := hero.Equipment[engine.SlotArmor]; it != nil {
		armor = "@l" + it.Describe()
		if it.Protection() < it.Armor {
			armor = "@R" + it.Describe()
		}
	}
	end = c.Right(r.X+r.W, r.Y+1, max(r.W-canvas.Width(weapon)-2, 24), armor)
	x = c.Text(r.X, r.Y+1, end-r.X-2, weapon)
	if it := hero.Equipment[engine.SlotPrepared]; it != nil && end-x > 12 && g.Level.Arena == nil {
		c.Text(x, r.Y+1, end-x-2, "  @d/ "+text.Escape(text.Plain(it.Name)))
	}
}

func wielded(hero *engine.Being, it *engine.Item) string {
	line := "@L" + it.Describe()
	if it.IsGun() && (!it.Loaded() || it.Is(engine.IFChamberEmpty)) {
		line = "@R" + it.Describe()
	}
	if it.Type == engine.Ranged && !it.Is(engine.IFNoAmmo) && !it.Is(engine.IFRecharge) {
		line += fmt.Sprintf(" @l+%d", hero.SpareAmmo(it.AmmoID))
	}
	if it.Is(engine.IFChamberEmpty) && it.Ammo > 0 {
		line += " @Rpump"
	}
	return line
}

func levelProgress(p *engine.Player) int {
	from, to := engine.ExpFor(p.ExpLevel), engine.ExpFor(p.ExpLevel+1)
	return min(max(percent(p.Exp-from, to-from), 0), 99)
}

// conditions lists the player's tactic, affects, perks and countdown.
func (s *Scene) conditions() string {
	g := s.Game
	var words []string
	if ticks := g.Player.NukeTime; ticks > 0 {
		words = append(words, fmt.Sprintf("@Rblast in %d:%02d", ticks/600, ticks/10%60))
	}
	for _, affect := range g.Player.Affects {
		kind := g.Catalog.Affects[affect.ID]
		color, left := kind.Color, ""
		if affect.Left > 0 {
			left = fmt.Sprintf(":%d", affect.Left)
		}
		if affect.Left > 0 && affect.Left <= engine.ExpiringAt {
			color = kind.ExpiringColor
		}
		words = append(words, canvas.Code(color)+kind.Name+left)
	}
	words = append(words, inStatus.labels(s.Scripts, &g.Hero().Thing)...)
	switch g.Player.Tactic {
	case engine.Running:
		words = append(words, fmt.Sprintf("@Crunning:%d", g.Player.RunLeft))
	case engine.Tired:
		words = append(words, "@dtired")
	}
	if g.Hero().Ebbing() {
		words = append(words, "@Bebbing")
	}
	if g.Hero().Chain > 0 {
		words = append(words, "@ychain")
	}
	if p := g.Campaign; p != nil {
		if p.Rules.CanRestart() && p.Rules.Lives != campaign.Endless {
			words = append(words, fmt.Sprintf("@dlives @l%d", p.Lives))
		}
		words = append(words, fmt.Sprintf("@dscore @l%d", g.Player.Score))
	}
	if g.Bounties || g.Player.Coins > 0 {
		words = append(words, fmt.Sprintf("@dcoins @y%d", g.Player.Coins))
	}
	return strings.Join(words, " ")
}
