package ui

import (
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/internal/store/settings"
	"drl/internal/ui/driver"
	"drl/internal/ui/view"
)

// jump has the player choose a landing. A step's key picks the farther one in
// its direction, and a second press the nearer.
func (p *play) jump() {
	from, landings := p.rules.Hero().Pos, p.rules.Landings()
	if why := p.rules.JumpBarred(); why != "" {
		p.note("%s", why)
		return
	} else if len(landings) == 0 {
		p.note("There is nowhere to land.")
		return
	}
	for c := (cursor{from, landings}); ; {
		scene := p.scene()
		scene.Cursor, scene.Marks = c.at, view.LandingMarks(landings)
		scene.Fresh = append(scene.Fresh, "@yJump: @lchoose a direction; press it again for the shorter jump.")
		scene.Hint, scene.Urgent = view.Legend(p.settings.Keys.Label(settings.Jump), "jump", "steps", "choose", "Esc", "cancel"), true
		event := p.await(p.drawing(scene), driver.Forever)
		action := p.settings.Keys.Action(event.Key)
		if step, _, moves := action.Direction(); moves {
			c.at = nextLanding(c.at, landings, from.Add(step.Scale(3)), from.Add(step.Scale(2)))
			continue
		}
		jumps := p.follow(&c, event) || event.Key == "enter" || event.Key == "space" || action == settings.Jump
		if cancels(event) || jumps && c.at == from {
			return
		} else if jumps {
			p.do(engine.Command{Verb: engine.Jump, Target: c.at})
			return
		}
	}
}

// nextLanding returns the first choice that is a landing other than the present one, or else that.
func nextLanding(present grid.Coord, landings []grid.Coord, choices ...grid.Coord) grid.Coord {
	for _, at := range choices {
		if at != present && slices.Contains(landings, at) {
			return at
		}
	}
	return present
}
