package ui

import (
	"errors"
	"fmt"
	"slices"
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
		p.showFaults("The next level could not be built, so the game stops here.")
		if len(faults) > 0 {
			return faults
		}
		return errors.New("the next level could not be built; the last save is kept")
	}
	mortem := strings.Join(p.game.Chronicle().Mortem(p.rules), "\n") + "\n"
	notes := p.retire(mortem)
	epitaph := fmt.Sprintf("%s %s %s.", engine.Capital(p.rules.Hero().Name), p.game.Scripts().Fate(), p.game.Scripts().Place())
	p.farewell = append(append([]string{text.Plain(epitaph)}, notes...), p.farewell...)

	p.showFaults("The game is over.")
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
	if p.read(mortemPage(mortem)); !p.trial() {
		p.offerAnother(epitaph, notes, mortem)
	}
	return nil
}

// offerAnother is the last screen of a run.
func (p *play) offerAnother(epitaph string, notes []string, mortem string) {
	if p.Page == nil {
		notes = append(notes, "The recording is in "+p.keeper.recordingFile())
	}
	share := "To share: " + p.shareLine()
	p.farewell = append(p.farewell, share)
	list := &view.List{
		Title: "The run is over", Width: view.MinWidth,
		Intro: "@L" + epitaph + "@l\n" + text.Escape(strings.Join(notes, "\n")) + "\n@y" + text.Escape(share),
		Rows:  []view.Row{{Key: "l", Label: "Leave"}, {Key: "s", Label: "Same seed again"}, {Key: "m", Label: "Read the mortem"}},
	}
	row, _ := p.choose(list)
	for ; row == 2; row, _ = p.choose(list) {
		p.read(mortemPage(mortem))
	}
	if row != 1 {
		return
	}
	content, err := p.game.Content()
	if setup := p.game.Setup(); err == nil {
		setup.Intro = false
		p.replacement = p.prepare(Request{Content: content, Setup: setup})
		p.replacement.unbegun = true
	} else {
		p.tell("Same seed again", describeFaults(err))
	}
}

// shareLine has all that another player needs to try the same game.
func (p *play) shareLine() string {
	e, game := p.entry(), "drl"
	if p.day != "" {
		game = "drl daily " + p.day
	} else if module := p.game.Setup().Module; module != "" {
		game = "drl " + module
	}
	setup := slices.DeleteFunc([]string{e.Class, e.Difficulty, e.Challenge}, func(part string) bool { return part == "" })
	return text.Plain(fmt.Sprintf("%s, seed %d (%s): %d points, %s", game, e.Seed, strings.Join(setup, ", "), e.Score, e.Fate))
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
	ranks, err := p.score()
	notes = append(notes, ranks...)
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

// score adds the game to the profile and the tables, and says what it has earned.
func (p *play) score() (earned []string, err error) {
	setup, scripts, entry := p.game.Setup(), p.game.Scripts(), p.entry()
	switch gains := scripts.Ledger().Gains; {
	case !p.counts() || setup.Module != "" && len(gains) == 0:
		return nil, nil
	case setup.Module != "":
		return nil, p.store.Update(func(record *profile.Profile) { record.Add(gains) })
	default:
		err = p.store.Update(func(record *profile.Profile) {
			record.Add(gains)
			record.Games++
			for _, id := range []string{setup.Challenge, setup.Secondary} {
				if entry.Won && id != "" && record.WinChallenge(id) {
					earned = append(earned, "You have earned the badge of "+text.Plain(scripts.Prototype("chal", id).Text("name"))+".")
				}
			}
		})
	}
	place, hallErr := p.store.Enter(entry)
	if place > 0 {
		earned = append(earned, fmt.Sprintf("With %d points, this run is number %d in the hall of fame.", entry.Score, place))
	} else if hallErr == nil {
		earned = append(earned, fmt.Sprintf("%d points are too few for the hall of fame.", entry.Score))
	}
	var dayErr error
	if p.day, place, dayErr = p.store.EndDay(entry); place > 0 {
		earned = append(earned, fmt.Sprintf("It is number %d among your daily games.", place))
	}
	return earned, errors.Join(err, hallErr, dayErr)
}

// entry returns the game as the tables list it.
func (p *play) entry() profile.Entry {
	setup, scripts := p.game.Setup(), p.game.Scripts()
	return profile.Entry{
		Run: p.keeper.run.ID(), Name: text.Plain(p.rules.Hero().Name), Class: view.ClassName(scripts),
		Difficulty: text.Plain(p.rules.Difficulty.Name), ModDifficulty: setup.ModDifficulty,
		Challenge: scripts.Prototype("chal", setup.Challenge).Text("name"), Fate: scripts.Fate() + " " + scripts.Place(),
		Score: p.rules.Tally(), Level: p.rules.Player.ExpLevel, Depth: p.rules.Player.Depth, Won: p.rules.Player.Won, Seed: setup.Seed,
		Ended: p.Now(),
	}
}
