package ui

import (
	"errors"
	"fmt"
	"strings"

	"drl"
	"drl/engine"
	"drl/engine/text"
	"drl/internal/store/profile"
	"drl/internal/store/settings"
	"drl/internal/ui/view"
)

// conclude puts an ended game on disk, and only then shows how it ended.
func (p *play) conclude() error {
	p.farewell = nil
	p.finishRecording()
	p.keepCheckpoints()
	switch p.rules.Outcome {
	case engine.Quit:
		_ = p.keeper.saves.Flush()
		if p.keeper.run != nil {
			return p.keeper.run.Abandon()
		}
		return nil
	case engine.Failed:
		faults := drl.Faults(p.faults)
		p.showFaults()
		if len(faults) > 0 {
			return faults
		}
		return errors.New("the next level could not be built; the last save is kept")
	}
	mortem := strings.Join(p.rules.Mortem, "\n") + "\n"
	notes := p.retire(mortem)
	epitaph := fmt.Sprintf("%s %s %s.", engine.Capital(p.rules.Hero().Name), p.game.Scripts().Fate(), p.game.Scripts().Place())
	p.farewell = append(append([]string{text.Plain(epitaph)}, notes...), p.farewell...)

	p.showFaults()
	p.brake()
	if p.rules.Outcome == engine.Died {
		p.prompt("@y[Enter]", func(key settings.Key) bool { return key == "enter" || key == "esc" })
	} else {
		p.pageMessages("")
	}
	p.showFigures(epitaph)
	if len(notes) > 0 {
		mortem += "\n" + strings.Join(notes, "\n")
	}
	p.read(mortemPage(mortem))
	return nil
}

func mortemPage(mortem string) *view.Page {
	lines := strings.Split(text.Escape(text.Clean(mortem)), "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "-- ") || strings.HasPrefix(line, "====") {
			lines[i] = "@y" + line + "@>"
		}
	}
	return &view.Page{Text: strings.Join(lines, "\n"), Flush: true, Footer: view.Legend("Up Down Space", "scroll", "Enter", "close")}
}

// retire writes the mortem, which ends the run's saves, and scores the game. It returns what came of that.
func (p *play) retire(mortem string) (notes []string) {
	if p.keeper.run == nil {
		return nil
	}
	_ = p.keeper.saves.Flush() // a save that is still on its way must not outlive the run
	path, err := p.keeper.run.Retire([]byte(mortem))
	if path != "" && p.Page == nil {
		notes = append(notes, "The mortem is in "+path)
	}
	if err != nil {
		notes = append(notes, "The run could not be closed, so its last save is kept: "+err.Error())
	}
	place, err := p.score()
	if place > 0 {
		notes = append(notes, fmt.Sprintf("With %d points, this run is number %d in the hall of fame.", p.rules.Tally(), place))
	}
	if err != nil {
		notes = append(notes, "Hall of fame and profile: "+err.Error())
	}
	return notes
}

// counts reports whether the game began as a player's does, and so may add to the profile and the hall of fame.
func (p *play) counts() bool {
	setup := p.game.Setup()
	return !p.trial() && !setup.God && setup.Depth == 0 && !setup.DepthKit && setup.Kit == nil
}

func (p *play) score() (place int, err error) {
	setup, scripts := p.game.Setup(), p.game.Scripts()
	switch gains := scripts.Ledger().Gains; {
	case !p.counts() || setup.Module != "" && len(gains) == 0:
		return 0, nil
	case setup.Module != "":
		return 0, p.store.Update(func(record *profile.Profile) { record.Add(gains) })
	default:
		err = p.store.Update(func(record *profile.Profile) {
			record.Add(gains)
			record.Games++
		})
	}
	place, hallErr := p.store.Enter(profile.Entry{
		Run: p.keeper.run.ID(), Name: text.Plain(p.rules.Hero().Name), Class: view.ClassName(scripts),
		Difficulty: text.Plain(p.rules.Difficulty.Name), ModDifficulty: setup.ModDifficulty,
		Challenge: scripts.Prototype("chal", setup.Challenge).Text("name"), Fate: scripts.Fate() + " " + scripts.Place(),
		Score: p.rules.Tally(), Level: p.rules.Player.ExpLevel, Depth: p.rules.Player.Depth, Won: p.rules.Player.Won, Seed: setup.Seed,
		Ended: p.Now(),
	})
	return place, errors.Join(err, hallErr)
}
