package api

import (
	"errors"
	"maps"
	"slices"

	"drl/engine"
	"drl/lua"
)

// Rewind takes the scripts and the rules back to a level's entry; see [engine.Game.Rewind].
// The runtime and its game keep their addresses and their callbacks. Under test
// it needs no entry, as the runtime has kept its own.
func (r *Runtime) Rewind(entry *Snapshot) error {
	if r.bookmark != nil {
		return r.turnBack(r.bookmark)
	}
	past, err := Resume(entry, r.mods, nil)
	if err != nil {
		return err
	} else if past.game.Campaign == nil || past.game.Hero() == nil {
		return errors.New("the level's entry is damaged")
	}
	r.game.Rewind(past.game)
	past.game, past.vm.Host, past.vm.Held, past.vm.Print, past.vm.Interrupted = r.game, r, r.root, r.vm.Print, r.vm.Interrupted
	past.OnFault, past.OnWarning, past.Trace, past.faults = r.OnFault, r.OnWarning, r.Trace, r.faults
	*r = *past
	return nil
}

// bookmark is a level's entry for a Lua test. A snapshot would resume in a new
// Lua state and leave the running test behind, so the heap is put back in place.
type bookmark struct {
	state   *engine.State
	ledger  Ledger
	tables  tables
	timers  map[int]lua.Value
	handles map[engine.UID]*handle
	undo    []func() // each puts one handle, table, upvalue or userdata back

	met   map[lua.Value]bool
	queue []lua.Value
}

// markEntry makes the bookmark, if a life can be lost.
func (r *Runtime) markEntry() {
	if p := r.game.Campaign; p == nil || !p.Rules.CanRestart() {
		return
	}
	b := &bookmark{
		state: r.game.Snapshot(), ledger: r.ledger.clone(), tables: r.tables,
		timers: maps.Clone(r.timers), handles: maps.Clone(r.handles), met: map[lua.Value]bool{},
	}
	b.meet(r.vm.Globals())
	for _, table := range r.held() {
		b.meet(*table)
	}
	for _, timer := range r.timers {
		b.meet(timer)
	}
	for _, h := range r.byTable {
		keep(b, &h.props)
		b.meet(h.table, h.propsValue())
		if h.proto != nil {
			b.meet(h.proto)
		}
	}
	for i := 0; i < len(b.queue); i++ {
		switch v := b.queue[i].(type) {
		case *lua.Table:
			b.keepTable(v)
		case *lua.Function:
			b.keepFunction(v)
		case *lua.UserData:
			b.keepDatum(v)
		}
	}
	b.met, b.queue, r.bookmark = nil, nil, b
}

func (b *bookmark) meet(values ...lua.Value) {
	for _, v := range values {
		if isObject := is[*lua.Table](nil, v) || is[*lua.Function](nil, v) || is[*lua.UserData](nil, v); isObject && !b.met[v] {
			b.met[v], b.queue = true, append(b.queue, v)
		}
	}
}

// contents lists a table's metatable, and then each key and value.
func contents(t *lua.Table) []lua.Value {
	list := []lua.Value{t.Metatable}
	for key, value := range lua.Pairs(t) {
		list = append(list, key, value)
	}
	return list
}

func (b *bookmark) keepTable(t *lua.Table) {
	kept := contents(t)
	b.meet(kept...)
	b.undo = append(b.undo, func() {
		if slices.Equal(contents(t), kept) {
			return // among these are the tables that all games share, which must not be written
		}
		*t = *lua.NewTable(0, 0)
		t.Metatable = kept[0]
		for pair := range slices.Chunk(kept[1:], 2) {
			t.RawSet(pair[0], pair[1])
		}
	})
}

// keepFunction passes over open upvalues, which are the running test's own variables.
func (b *bookmark) keepFunction(fn *lua.Function) {
	if !fn.IsG {
		b.meet(fn.Env)
	}
	for _, upvalue := range fn.Upvalues {
		if kept := upvalue.Value(); upvalue.IsClosed() {
			b.meet(kept)
			b.undo = append(b.undo, func() { upvalue.SetValue(kept) })
		}
	}
}

func (b *bookmark) keepDatum(u *lua.UserData) {
	switch datum := u.Value.(type) {
	case *coordDatum:
		keep(b, datum)
	case *areaDatum:
		keep(b, datum)
	case *cursor:
		keep(b, datum)
	case *tileDatum:
		kept := datum.Ints()
		b.undo = append(b.undo, func() { u.Value, _ = restoreTile(kept) })
	}
}

func keep[T any](b *bookmark, at *T) {
	kept := *at
	b.undo = append(b.undo, func() { *at = kept })
}

// turnBack is [Runtime.Rewind] to a bookmark. What the test holds of the beings and
// items of the entry exists again, and what has been made since is gone.
func (r *Runtime) turnBack(b *bookmark) error {
	past, err := engine.Resume(b.state, scripts{r})
	if err != nil {
		return err
	}
	for uid := range r.handles {
		scripts{r}.Forget(uid)
	}
	r.game.Rewind(past)
	r.ledger, r.tables, r.timers, r.timersTick = b.ledger.clone(), b.tables, maps.Clone(b.timers), 0
	for uid, h := range b.handles {
		h.being, h.item = r.game.Being(uid), r.game.Item(uid)
		r.handles[uid], r.byTable[h.table] = h, h
	}
	for _, undo := range b.undo {
		undo()
	}
	return nil
}
