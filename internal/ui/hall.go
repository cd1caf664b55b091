package ui

import (
	"io/fs"
	"path/filepath"

	"drl/internal/store/profile"
	"drl/internal/ui/view"
)

// table lists some runs, and shows the mortem or the recording of any.
func (a *app) table(title string, read func() ([]profile.Entry, error)) {
	entries, err := read()
	if err != nil {
		a.tell(title, describeRecord(err))
		return
	}
	for list := view.Hall(title, entries); ; {
		row, key := a.choose(list, "r")
		if row < 0 {
			return
		}
		show := a.showMortem
		if key == "r" {
			show = a.showRecording
		}
		if err := show(entries[row].Run); err != nil {
			a.tell(title, describe(err))
		}
	}
}

func (a *app) showMortem(run string) error {
	mortem, err := fs.ReadFile(a.Folders.Medium, filepath.Join(a.Folders.Mortems(), filepath.Base(run)+".txt"))
	if err == nil {
		a.read(mortemPage(string(mortem)))
	}
	return err
}

func (a *app) showRecording(run string) error {
	recording, err := ReadRecording(a.Folders.Medium, a.recordingOf(run))
	if err != nil {
		return err
	}
	return a.replay(recording, 0, "")
}
