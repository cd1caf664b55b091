package api

import (
	"errors"
	"maps"
	"slices"

	"drl/engine"
	"drl/lua"
)

// Snapshot is a whole game as plain data that shares nothing with it. Saves
// store it under these names.
type Snapshot struct {
	State  *engine.State
	Ledger Ledger
	Heap   *lua.Heap
	// Entry, which is for the snapshot's owner to set, is the game as it entered its level.
	Entry *Snapshot `cbor:",omitempty"`
}

// copied returns a copy of the ledger, which takes the maps of other where they are equal.
func (l Ledger) copied(other *Ledger) Ledger {
	l.Origins, l.Profile = orSame(l.Origins, other.Origins), orSame(l.Profile, other.Profile)
	l.Gains, l.Runaways = orSame(l.Gains, other.Gains), orSame(l.Runaways, other.Runaways)
	return l
}

func orSame[V comparable](m, other map[string]V) map[string]V {
	if other != nil && maps.Equal(m, other) {
		return other
	}
	return maps.Collect(maps.All(m))
}

// held names each table that the runtime holds on to, for the heap's root.
func (r *Runtime) held() map[string]**lua.Table {
	t := &r.tables
	held := map[string]**lua.Table{
		"being": &t.being, "item": &t.item, "coord": &t.coord, "area": &t.area, "core": &t.core, "generator": &t.generator,
		"stock": &t.stock, "weight_table": &t.weightTable, "level_data": &t.levelData, "required": &t.required,
	}
	for owner := range t.owners {
		held["owner "+lua.FormatNumber(float64(owner))] = &t.owners[owner]
	}
	for which := range r.registry {
		held["registry "+registries[which].global] = &r.registry[which]
	}
	return held
}

// A handle is saved as the row uid, table, prototype, added properties. These
// uids stand for the level, and for the player before a game starts.
const (
	levelUID   = -1
	unbornUID  = -2
	handleSize = 4
)

// root gathers all that the runtime keeps for scripts in one table.
func (r *Runtime) root() *lua.Table {
	root, held := lua.NewTable(0, 64), r.held()
	for _, name := range slices.Sorted(maps.Keys(held)) {
		root.RawSetString(name, *held[name])
	}
	objects, timers := ensureTable(root, "objects"), ensureTable(root, "timers")
	save := func(uid int, h *handle) {
		row := [handleSize]lua.Value{lua.Int(uid), h.table, lua.False, first(h.propsValue(), lua.False)}
		if h.proto != nil {
			row[2] = h.proto
		}
		for _, v := range row {
			lua.Append(objects, v)
		}
	}
	save(levelUID, r.tables.level)
	if r.game.Hero() == nil {
		save(unbornUID, r.tables.player)
	}
	for _, uid := range slices.Sorted(maps.Keys(r.handles)) {
		save(int(uid), r.handles[uid])
	}
	for _, id := range slices.Sorted(maps.Keys(r.timers)) {
		lua.Append(timers, lua.Int(id))
		lua.Append(timers, r.timers[id])
	}
	return root
}

// Snapshot copies the game. No hook may be running.
func (r *Runtime) Snapshot() (*Snapshot, error) {
	heap, err := r.vm.Snapshot(r.root())
	if err != nil {
		return nil, err
	}
	return &Snapshot{State: r.game.Snapshot(), Ledger: r.ledger.copied(&Ledger{}), Heap: heap}, nil
}

var errBrokenSnapshot = errors.New("the scripts' objects do not match the game's")

// Resume returns a runtime that goes on from a snapshot, which it leaves as it
// is. The mods, the stock content first, are those that the game was given.
// It may take the memory of a runtime that is done with, unless that is nil.
func Resume(snapshot *Snapshot, mods []Mod, done *Runtime) (*Runtime, error) {
	if snapshot == nil || snapshot.State == nil || snapshot.Heap == nil {
		return nil, errors.New("a part of the game is missing")
	}
	var old *lua.VM
	if done != nil {
		old = done.vm
	}
	vm, root, err := lua.RestoreOver(snapshot.Heap, old)
	if err != nil {
		return nil, err
	}
	r := newRuntime(vm)
	r.mods, r.ledger = mods, snapshot.Ledger.copied(&Ledger{})
	if r.game, err = engine.Resume(snapshot.State, scripts{r}); err != nil {
		return nil, err
	}
	if err := r.takeRoot(root); err != nil {
		return nil, err
	}
	return r, nil
}

// takeRoot is the reverse of [Runtime.root], for a game that stands as it did then.
func (r *Runtime) takeRoot(root *lua.Table) error {
	r.handles, r.byTable = make(map[engine.UID]*handle, len(r.handles)), make(map[*lua.Table]*handle, len(r.handles))
	r.timers, r.timersTick, r.tables.level, r.tables.player = map[int]lua.Value{}, 0, nil, nil
	for name, table := range r.held() {
		*table = tableField(root, name)
		if *table == emptyTable {
			return errBrokenSnapshot
		}
	}
	for pair := range slices.Chunk(elements(tableField(root, "timers")), 2) {
		r.timers[intOrZero(pair[0])] = pair[len(pair)-1]
	}
	for row := range slices.Chunk(elements(tableField(root, "objects")), handleSize) {
		if len(row) != handleSize || !r.resumeHandle(row) {
			return errBrokenSnapshot
		}
	}
	if r.tables.level == nil || r.tables.player == nil || len(r.handles) != r.game.Population() {
		return errBrokenSnapshot
	}
	return nil
}

func (r *Runtime) resumeHandle(row []lua.Value) bool {
	table, isTable := row[1].(*lua.Table)
	if !isTable || table.Metatable != objectMeta || r.byTable[table] != nil {
		return false
	}
	h, uid := r.adopt(table), engine.UID(intOrZero(row[0]))
	h.proto, _ = row[2].(*lua.Table)
	h.props, _ = row[3].(*lua.Table)
	h.being, h.item = r.game.Being(uid), r.game.Item(uid)
	if uid == levelUID {
		r.tables.level = h
		return true
	}
	if uid == unbornUID && r.game.Hero() == nil || h.being != nil && h.being == r.game.Hero() {
		r.tables.player = h
	}
	if h.thing() != nil {
		r.handles[uid] = h
	}
	return h.thing() != nil && h.proto != nil || h == r.tables.player && uid == unbornUID
}
