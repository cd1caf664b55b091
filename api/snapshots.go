package api

import (
	"drl/api/internal/host"
)

// Snapshot is a whole game as plain data that shares nothing with it. Saves
// store it under these names.
type Snapshot = host.Snapshot

// Mark is a [Snapshot] that is small and quick, as only the runtime that made it can go back to it.
type Mark = host.Mark

// Snapshot copies the game. No hook may be running.
func (r *Runtime) Snapshot() (*Snapshot, error) { return r.host.Snapshot() }

// Resume returns a runtime that goes on from a snapshot, which it leaves as it
// is. The mods, the stock content first, are those that the game was given.
// It may take the memory of a runtime that is done with, unless that is nil.
func Resume(snapshot *Snapshot, mods []Mod, done *Runtime) (*Runtime, error) {
	var spare *host.Runtime
	if done != nil {
		spare = done.host
	}
	r := &Runtime{}
	var err error
	if r.host, err = standard.Resume(snapshot, mods, spare, r.listeners); err != nil {
		return nil, err
	}
	return r, nil
}

// Mark notes the game for [Runtime.ReturnTo]. No hook may be running.
func (r *Runtime) Mark() *Mark { return r.host.Mark() }

// ReturnTo takes the game back to a mark. The runtime and its game keep their addresses and their callbacks.
func (r *Runtime) ReturnTo(m *Mark) error { return r.host.ReturnTo(m) }

// Rewind takes the scripts and the rules back to a level's entry; see [engine.Game.Rewind].
// The runtime and its game keep their addresses and their callbacks. Under test
// it needs no entry, as the runtime has kept its own.
func (r *Runtime) Rewind(entry *Snapshot) error { return r.host.Rewind(entry) }
