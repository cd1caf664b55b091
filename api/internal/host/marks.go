package host

import (
	"errors"

	"drl/engine"
	"drl/lua"
)

// Mark is a [Snapshot] that is small and quick, as only the runtime that made it can go back to it.
type Mark struct {
	state  *engine.State
	ledger Ledger
	vm     *lua.VM
	heap   *lua.Mark
	owner  *Runtime
	entry  *Mark
}

// Mark notes the game for [Runtime.ReturnTo]. No hook may be running.
func (r *Runtime) Mark() *Mark { return r.mark(true) }

func (r *Runtime) mark(withLocals bool) *Mark {
	r.keptLedger = r.Ledger.copied(&r.keptLedger)
	defer r.VM.Shelve(r.Registry[:])
	return &Mark{r.Game.Snapshot(), r.keptLedger, r.VM, r.VM.Mark(r.root(), withLocals), r, r.levelEntry}
}

// ReturnTo takes the game back to a mark. The runtime and its game keep their addresses and their callbacks.
func (r *Runtime) ReturnTo(m *Mark) error {
	if m.owner != r {
		return errors.New("the mark belongs to another game")
	}
	return r.returnTo(m, func() error { return r.Game.Restore(m.state) })
}

func (r *Runtime) returnTo(m *Mark, restoreRules func() error) error {
	if m.vm != r.VM { // a lost life lies between
		m.vm.Host, m.vm.Held, m.vm.Print, m.vm.Interrupted = r, r.root, r.VM.Print, r.VM.Interrupted
		r.VM = m.vm
	}
	root, err := r.VM.Rewind(m.heap)
	if err != nil {
		return err
	}
	before := r.Handles
	r.Ledger, r.levelEntry = m.ledger.copied(&r.Ledger), m.entry
	if err := errors.Join(restoreRules(), r.takeRoot(root)); err != nil {
		return err
	}
	for _, h := range before {
		if r.Harness != nil && r.HandleOf(h.Table) == nil { // a test may still hold what has been made since
			r.markGone(h)
		}
	}
	return nil
}

// MarkEntry notes a level's entry under test, where a snapshot would resume in a new Lua state and leave
// the running test behind. The test's own variables outlast a lost life.
func (r *Runtime) MarkEntry() {
	if p := r.Game.Campaign; p != nil && p.Rules.CanRestart() {
		r.levelEntry = r.mark(false)
		r.levelEntry.entry = r.levelEntry
	}
}

// Rewind takes the scripts and the rules back to a level's entry; see [engine.Game.Rewind].
// The runtime and its game keep their addresses and their callbacks. Under test
// it needs no entry, as the runtime has kept its own.
func (r *Runtime) Rewind(entry *Snapshot) error {
	m := r.levelEntry
	if m == nil {
		past, err := r.API.Resume(entry, r.Mods, nil, r.Listeners)
		if err != nil {
			return err
		} else if past.Game.Campaign == nil || past.Game.Hero() == nil {
			return errors.New("the level's entry is damaged")
		}
		m = past.mark(false)
	}
	return r.returnTo(m, func() error {
		past, err := engine.Resume(m.state, r.Scripts)
		if err == nil {
			r.Game.Rewind(past)
		}
		return err
	})
}

// Heap returns the mark's Lua side.
func (m *Mark) Heap() *lua.Mark { return m.heap }
