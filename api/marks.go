package api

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
	r.keptLedger = r.ledger.copied(&r.keptLedger)
	return &Mark{r.game.Snapshot(), r.keptLedger, r.vm, r.vm.Mark(r.root(), withLocals), r, r.entry}
}

// ReturnTo takes the game back to a mark. The runtime and its game keep their addresses and their callbacks.
func (r *Runtime) ReturnTo(m *Mark) error {
	if m.owner != r {
		return errors.New("the mark belongs to another game")
	}
	return r.returnTo(m, func() error { return r.game.Restore(m.state) })
}

func (r *Runtime) returnTo(m *Mark, restoreRules func() error) error {
	if m.vm != r.vm { // a lost life lies between
		m.vm.Host, m.vm.Held, m.vm.Print, m.vm.Interrupted = r, r.root, r.vm.Print, r.vm.Interrupted
		r.vm = m.vm
	}
	root, err := r.vm.Rewind(m.heap)
	if err != nil {
		return err
	}
	before := r.handles
	r.ledger, r.entry = m.ledger.copied(&r.ledger), m.entry
	if err := errors.Join(restoreRules(), r.takeRoot(root)); err != nil {
		return err
	}
	for _, h := range before {
		if r.harness != nil && r.byTable[h.table] == nil { // a test may still hold what has been made since
			h.markGone()
		}
	}
	return nil
}

// markEntry notes a level's entry under test, where a snapshot would resume in a new Lua state and leave
// the running test behind. The test's own variables outlast a lost life.
func (r *Runtime) markEntry() {
	if p := r.game.Campaign; p != nil && p.Rules.CanRestart() {
		r.entry = r.mark(false)
		r.entry.entry = r.entry
	}
}

// Rewind takes the scripts and the rules back to a level's entry; see [engine.Game.Rewind].
// The runtime and its game keep their addresses and their callbacks. Under test
// it needs no entry, as the runtime has kept its own.
func (r *Runtime) Rewind(entry *Snapshot) error {
	m := r.entry
	if m == nil {
		past, err := Resume(entry, r.mods, nil)
		if err != nil {
			return err
		} else if past.game.Campaign == nil || past.game.Hero() == nil {
			return errors.New("the level's entry is damaged")
		}
		m = past.mark(false)
	}
	return r.returnTo(m, func() error {
		past, err := engine.Resume(m.state, scripts{r})
		if err == nil {
			r.game.Rewind(past)
		}
		return err
	})
}
