package show

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"drl"
	"drl/engine"
	"drl/engine/arena"
	"drl/engine/text"
)

// shownWaves is enough waves of the loop to show how they change.
const shownWaves = 3

type spawn struct {
	Tick int    `json:"tick"`
	Type int    `json:"type"`
	ID   string `json:"id"`
	HP   int    `json:"hp"`
	Gems int    `json:"gems"`
	Wave int    `json:"wave,omitempty"` // from 1; absent before the loop
}

// timeline is an arena's part of the JSON form.
type timeline struct {
	Mode   string  `json:"mode"`
	Goal   float64 `json:"goal,omitempty"`
	Dagger *place  `json:"dagger,omitempty"`
	Hand   int     `json:"hand"`
	Homing int     `json:"homing"`
	Spawns []spawn `json:"spawns"`
}

// timelineOf returns nil for a level that is no arena.
func timelineOf(game *drl.Game) *timeline {
	a := game.Rules().Level.Arena
	if a == nil {
		return nil
	}
	t := &timeline{Mode: a.Plan.Mode.String(), Hand: a.Hand.Level, Homing: a.HomingStock(), Spawns: []spawn{}}
	if a.Plan.Mode == arena.Survival {
		t.Goal = a.Plan.Goal
	} else if a.Plan.Mode == arena.Race {
		t.Dagger = (*place)(&a.Plan.Dagger)
	}
	for _, s := range a.Plan.Timeline(shownWaves) {
		enemy := a.Plan.Enemies[s.Type]
		hp := cmp.Or(enemy.HP, game.Scripts().Prototype("beings", enemy.ID).Int("hp"))
		t.Spawns = append(t.Spawns, spawn{s.Tick, s.Type, text.Line(enemy.ID), hp, enemy.Gems, s.Wave + 1})
	}
	return t
}

// WriteTimeline writes an arena's goal and spawns, and nothing for another level.
func WriteTimeline(w io.Writer, game *drl.Game) error {
	t := timelineOf(game)
	if t == nil {
		return nil
	}
	var page strings.Builder
	plan := game.Rules().Level.Arena.Plan
	fmt.Fprintf(&page, "\n%s: %s. Hand %d, %d homing.\n", engine.Capital(t.Mode), plan.Task(), t.Hand, t.Homing)
	if len(t.Spawns) == 0 {
		page.WriteString("Nothing spawns.\n")
	} else {
		fmt.Fprintf(&page, "\n%8s %7s %5s  %-16s %5s %5s\n", "seconds", "tick", "type", "being", "hp", "gems")
	}
	wave := 0
	for _, s := range t.Spawns {
		if s.Wave != wave {
			wave = s.Wave
			fmt.Fprintf(&page, "wave %d\n", wave)
		}
		fmt.Fprintf(&page, "%6d.%d %7d %5d  %-16s %5d %5d\n", s.Tick/10, s.Tick%10, s.Tick, s.Type, s.ID, s.HP, s.Gems)
	}
	if wave > 0 {
		page.WriteString("The waves go on for ever, each faster than the last.\n")
	}
	_, err := io.WriteString(w, page.String())
	return err
}
