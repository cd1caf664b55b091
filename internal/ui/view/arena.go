package view

import (
	"fmt"

	"drl/engine"
	"drl/engine/arena"
	"drl/engine/grid"
	"drl/internal/ui/canvas"
)

// LandingMarks shows where a jump can end.
func LandingMarks(landings []grid.Coord) (marks []Mark) {
	for _, at := range landings {
		marks = append(marks, Mark{At: at, Color: canvas.Basic(engine.LightCyan), Rune: '+', Under: true, Glow: 22})
	}
	return marks
}

// arenaStatus takes the weapon's place in the status: clock, goal, hand, gems and homing.
func arenaStatus(a *engine.Arena) string {
	goal := "@ygoal " + engine.Seconds(arena.Tick(a.Plan.Goal))
	switch {
	case a.Completed:
		goal = "@Gwon"
		if medal := a.Plan.Medal(a.Clock()); medal != "" {
			goal += ", " + medal
		}
	case a.Plan.Mode == arena.TimeAttack:
		goal = fmt.Sprintf("@y%d to kill", a.SpawnsLeft())
	case a.Plan.Mode == arena.Race:
		goal = "@yreach the !"
	}
	const shownDebt = 9999
	gems := fmt.Sprintf("@L%d", a.Hand.Gems)
	if a.Hand.Gems < -shownDebt {
		gems = "@Ldebt"
	} else if next := a.Hand.ToNext(&a.Plan.Rules); next > 0 {
		gems += fmt.Sprintf("@d/%d", a.Hand.Gems+next)
	}
	return fmt.Sprintf("@L%.1f s %s  @dHand @L%d  @dGems %s  @dHoming @L%d",
		min(max(float64(a.Clock())/10+a.Plan.TimerStart, -1e6), 1e6), goal, a.Hand.Level, gems, a.HomingStock())
}
