package ui

import (
	"cmp"
	"errors"
	"path/filepath"
	"time"

	"drl"
	"drl/engine"
	"drl/internal/store"
	"drl/internal/store/save"
)

// autosaveEvery is the number of commands between saves.
const autosaveEvery = 100

// The kinds of [failure].
var (
	errNotSaved     = errors.New("the game could not be saved")
	errNotRecorded  = errors.New("the recording could not be written")
	errNoCheckpoint = errors.New("keeping the checkpoint")
)

// failure is something that could not be stored, and why.
type failure struct{ kind, cause error }

func (f failure) Error() string   { return f.kind.Error() + ": " + f.cause.Error() }
func (f failure) Unwrap() []error { return []error{f.kind, f.cause} }

// keeper stores one game's saves and its recording, off the input path.
type keeper struct {
	medium store.Medium
	now    func() time.Time

	run *save.Run // nil for a game that is not saved
	// The recording is kept among the user's, and also in the file that the user has named, if any.
	kept, named  string
	saves, tapes *save.Writer
	// The counts of commands at the last autosave, and at the last save that the driver asked for.
	savedAt, keptAt int
	// failures holds what went wrong in the background, until play reports it.
	failures chan failure
}

// newKeeper keeps a run; with none, only a recording.
func (a *app) newKeeper(run *save.Run) *keeper {
	k := &keeper{medium: a.Folders.Medium, now: a.Now, run: run, kept: a.recordingOf("watch"), named: a.Record, failures: make(chan failure, 2)}
	if run != nil {
		k.kept = a.recordingOf(run.ID())
	}
	report := func(kind error) func(error) {
		return func(err error) {
			select {
			case k.failures <- failure{kind, err}:
				a.terminal.Wake()
			default:
			}
		}
	}
	k.saves = save.NewWriter(run.Save, report(errNotSaved))
	k.tapes = save.NewWriter(func(header save.Header, payload []byte) error {
		err := save.Recording.WriteFile(k.medium, k.kept, header, payload)
		if k.named != "" {
			return save.Recording.WriteFile(k.medium, k.named, header, payload) // the one that counts
		}
		return err
	}, report(errNotRecorded))
	return k
}

// recordingOf returns the file of a run's recording.
func (a *app) recordingOf(run string) string {
	return filepath.Join(a.Folders.Recordings(), filepath.Base(run)+".rec")
}

// recordingFile is the one to tell the player of.
func (k *keeper) recordingFile() string { return cmp.Or(k.named, k.kept) }

// untouched reports whether a game is watched and nothing has been done in it yet.
// Its recording would replace that of the game just played.
func (k *keeper) untouched(game *drl.Game) bool { return k.run == nil && game.Commands() <= 1 }

// autosave copies the game and its recording, and writes them in the background.
func (k *keeper) autosave(game *drl.Game) error {
	k.savedAt = game.Commands()
	if k.untouched(game) {
		return nil
	}
	if recording := game.Recording(); recording != nil && recording.Len() > 0 {
		k.tapes.Submit(recording.Header, recording.Encode)
	}
	return k.submitSave(game)
}

func (k *keeper) submitSave(game *drl.Game) error {
	if k.run == nil {
		return nil
	}
	copied, err := game.Save()
	if err == nil {
		copied.Header.Saved = k.now()
		k.saves.Submit(copied.Header, copied.Encode)
	}
	return err
}

// saveNow returns once the save is stored.
func (k *keeper) saveNow(game *drl.Game) error {
	if err := k.submitSave(game); err != nil {
		return err
	}
	return k.saves.Flush()
}

// storeRecording returns once the recording, which may be nil, is stored.
func (k *keeper) storeRecording(recording *drl.Recording) error {
	if recording == nil || recording.Len() == 0 {
		return drl.ErrNotBegun
	}
	k.tapes.Submit(recording.Header, recording.Encode)
	return k.tapes.Flush()
}

// discard deletes the run's saves and its recording. At worst, they stay.
func (k *keeper) discard() {
	_, _ = k.saves.Flush(), k.tapes.Flush()
	if k.run != nil {
		_, _ = k.run.Abandon(), k.medium.Remove(k.kept)
	}
}

// close waits for the store, and lets other copies of the game open the run.
func (k *keeper) close() {
	_, _ = k.saves.Flush(), k.tapes.Flush() // each failure has been reported
	if k.run != nil {
		_ = k.run.Close()
	}
}

// putAway saves the game and its recording for the player's leaving, and notes
// the parting words. The error is that of the save.
func (p *play) putAway() error {
	err := p.keeper.saveNow(p.game)
	p.farewell = nil
	switch {
	case errors.Is(err, drl.ErrNotBegun):
		return nil
	case err != nil:
		p.unsaved = failure{errNotSaved, err}
	case p.keeper.run != nil:
		p.unsaved, p.farewell = nil, []string{"Your game is saved. To go on with it, run drl and choose Continue."}
	case p.copied:
		p.farewell = []string{"That was a copy; the save is as it was."}
	default:
		p.farewell = []string{"A game under --watch is not saved."}
	}
	p.finishRecording()
	return err
}

func (p *play) finishRecording() {
	if p.keeper.untouched(p.game) && len(p.blamed) == 0 {
		return
	}
	if err := p.keeper.storeRecording(p.game.Recording()); err != nil && p.Record != "" {
		p.lost = failure{errNotRecorded, err}
	} else if err != nil {
		p.farewell = append(p.farewell, "The recording could not be written: "+err.Error())
	} else if len(p.blamed) > 0 {
		p.farewell = append(p.farewell, "There were script errors. To see them again: drl replay --verify "+p.keeper.recordingFile())
	} else if p.Record != "" {
		p.farewell = append(p.farewell, "The recording is in "+p.Record)
	}
}

// saveAndLeave ends play, unless the save fails and the player would rather stay.
func (p *play) saveAndLeave() {
	err := p.putAway()
	p.left = err == nil ||
		p.sure("Not saved", describe(err)+"\n\nLeave all the same, and lose what has happened since the last save?", "Yes, leave")
}

// reportFailures tells of each kind of trouble with the store, once for each level.
func (p *play) reportFailures() {
	for len(p.keeper.failures) > 0 {
		p.reportFailure(<-p.keeper.failures)
	}
}

func (p *play) reportFailure(err failure) {
	if !p.troubles[err.kind] {
		p.troubles[err.kind] = true
		p.note("@R%s. Play goes on.", quoted(engine.Capital(err.Error())))
	}
}
