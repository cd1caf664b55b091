package ui

import (
	"cmp"
	"fmt"
	"slices"

	"drl"
	"drl/api"
	"drl/engine/campaign"
	"drl/internal/store/profile"
)

// offerModDifficulties adds each to the form, and once more for each checkpoint that is open.
func offerModDifficulties(line *formLine, scripts *api.Runtime, last string, unlocked map[string][]int) {
	for _, rules := range scripts.ModDifficulties() {
		offer := func(label string, stage int) {
			line.offer(choice{label, describeRules(rules), func(s *drl.Setup) {
				s.Difficulty, s.ModDifficulty, s.Stage = rules.Base, rules.ID, stage
			}}, rules.ID == last && stage == 0)
		}
		name := rules.Name
		if slices.ContainsFunc(line.choices, func(c choice) bool { return c.label == name }) {
			name += " (" + rules.ID + ")"
		}
		offer(name, 0)
		for depth, floor := range rules.Floors(0) {
			open := func(c campaign.Checkpoint) bool {
				return c.Unlocked || slices.Contains(unlocked[rules.Levels.ID], c.ID)
			}
			if floor.Stage > rules.StartStage && rules.Plays(floor.Stage) && slices.ContainsFunc(floor.Checkpoints, open) {
				offer(name+", from "+cmp.Or(floor.Name, fmt.Sprint("level ", depth+1)), floor.Stage)
			}
		}
	}
}

func describeRules(rules *campaign.Rules) string {
	levels := len(slices.DeleteFunc(rules.Floors(0), func(f campaign.Floor) bool { return !rules.Plays(f.Stage) }))
	lives := fmt.Sprint(rules.StartingLives)
	if rules.Lives == campaign.Endless {
		lives = "endless"
	}
	return fmt.Sprintf("From a mod. Levels: %d. Spare lives: %s. Enemy speed: %d%%.", levels, lives,
		rules.Speed(100, rules.StartStage, campaign.WarmupTicks, 0))
}

// keepCheckpoints stores those that the game has unlocked, so that they outlast it however it ends.
func (p *play) keepCheckpoints() {
	progress := p.rules.Campaign
	if !p.rules.LevelSet() || len(progress.Unlocked) == p.checkpoints || !p.counts() {
		return
	}
	p.checkpoints = len(progress.Unlocked)
	if err := p.store.Update(func(record *profile.Profile) { record.Unlock(progress.Rules.Levels.ID, progress.Unlocked) }); err != nil {
		p.reportFailure(failure{errNoCheckpoint, err})
	}
}
