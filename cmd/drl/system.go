package main

import (
	"os"
	"time"

	"drl"
	"drl/internal/store/disk"
	"drl/internal/store/settings"
	"drl/internal/ui"
	"drl/internal/ui/driver"
	"drl/internal/ui/term"
	"drl/internal/ui/watch"
)

// onThisSystem gives the screens the real terminal, disk and clock. With an error, there are no folders for the user's files.
func onThisSystem(options ui.Options) (_ ui.Options, err error) {
	options.Open = func(chosen *settings.Settings) (driver.Terminal, error) { return term.Open(chosen) }
	options.Now, options.ReadMods = time.Now, drl.ReadPath
	options.Folders, err = disk.Locate()
	return options, err
}

// watchOnDisk has a game built again whenever the paths change.
func watchOnDisk(options *ui.Options, paths []string) {
	options.Watch = func(wake func()) (ui.Watcher, error) { return watch.Start(paths, wake) }
	if here, err := os.Getwd(); err == nil { // without one, the paths are absolute
		load := options.Load
		options.Load = func() (ui.Request, error) {
			_ = os.Chdir(here) // it may be a new folder of that name; if it is gone, loading says so
			return load()
		}
	}
}
