package host

import (
	"errors"
	"iter"
	"maps"
	"slices"
	"strings"

	"drl/api/internal/raw"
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

// held names each table that the runtime holds on to, for the heap's root.
func (r *Runtime) held() []heldTable {
	if r.heldTables != nil {
		return r.heldTables
	}
	t := &r.Tables
	held := []heldTable{
		{"being", &t.being}, {"item", &t.item}, {"coord", &t.coord}, {"area", &t.area}, {"core", &t.Core}, {"generator", &t.Generator},
		{"stock", &t.Stock}, {"weight_table", &t.WeightTable}, {"level_data", &t.LevelData}, {"required", &t.Required},
	}
	for owner := range t.Owners {
		held = append(held, heldTable{"owner " + lua.FormatNumber(float64(owner)), &t.Owners[owner]})
	}
	for which := range r.Registry {
		held = append(held, heldTable{"registry " + r.API.Registries[which].Global, &r.Registry[which]})
	}
	slices.SortFunc(held, func(a, b heldTable) int { return strings.Compare(a.name, b.name) })
	r.heldTables = held
	return held
}

type heldTable struct {
	name  string
	table **lua.Table
}

// A handle is saved as the row uid, table, prototype, added properties. These
// uids stand for the level, and for the player before a game starts.
const (
	levelUID   = -1
	unbornUID  = -2
	handleSize = 4
)

func (h *Handle) appendRow(objects *lua.Table, uid int) {
	row := [handleSize]lua.Value{lua.Int(uid), h.Table, lua.False, raw.First(h.PropsValue(), lua.False)}
	if h.Proto != nil {
		row[2] = h.Proto
	}
	for _, v := range row {
		lua.Append(objects, v)
	}
}

func objectRows(holder *lua.Table) iter.Seq[[]lua.Value] {
	return slices.Chunk(raw.Elements(raw.Table(holder, "objects")), handleSize)
}

// readRow returns a handle that has no thing yet, or nil if the row is damaged.
func (r *Runtime) readRow(row []lua.Value) (*Handle, engine.UID) {
	if len(row) != handleSize || raw.OrEmpty(row[1]).Metatable != r.API.objectMeta {
		return nil, 0
	}
	h := &Handle{Table: raw.OrEmpty(row[1])}
	h.Proto, _ = row[2].(*lua.Table)
	h.Props, _ = row[3].(*lua.Table)
	return h, engine.UID(raw.IntOrZero(row[0]))
}

// root gathers all that the runtime keeps for scripts in one table.
func (r *Runtime) root() *lua.Table {
	root := lua.NewTable(0, len(r.held())+3)
	for _, held := range r.held() {
		if *held.table != raw.Empty {
			root.RawSetString(held.name, *held.table)
		}
	}
	objects, timers := raw.EnsureTable(root, "objects"), raw.EnsureTable(root, "timers")
	r.Tables.Level.appendRow(objects, levelUID)
	if r.Game.Hero() == nil {
		r.Tables.Player.appendRow(objects, unbornUID)
	}
	for _, uid := range slices.Sorted(maps.Keys(r.Handles)) {
		r.Handles[uid].appendRow(objects, int(uid))
	}
	for _, record := range r.awayRecords {
		lua.Append(raw.EnsureTable(root, "away"), record)
	}
	for _, id := range slices.Sorted(maps.Keys(r.Timers)) {
		lua.Append(timers, lua.Int(id))
		lua.Append(timers, r.Timers[id])
	}
	return root
}

// Snapshot copies the game. No hook may be running.
func (r *Runtime) Snapshot() (*Snapshot, error) {
	heap, err := r.VM.Snapshot(r.root())
	if err != nil {
		return nil, err
	}
	return &Snapshot{State: r.Game.Snapshot(), Ledger: r.Ledger.copied(&Ledger{}), Heap: heap}, nil
}

var errBrokenSnapshot = errors.New("the scripts' objects do not match the game's")

// Resume returns a runtime that goes on from a snapshot, which it leaves as it
// is. The mods, the stock content first, are those that the game was given.
// It may take the memory of a runtime that is done with, unless that is nil.
func (a *API) Resume(snapshot *Snapshot, mods []Mod, done *Runtime, listeners func() Listeners) (*Runtime, error) {
	if snapshot == nil || snapshot.State == nil || snapshot.Heap == nil {
		return nil, errors.New("a part of the game is missing")
	}
	var old *lua.VM
	if done != nil {
		old = done.VM
	}
	vm, root, err := lua.RestoreOver(snapshot.Heap, old)
	if err != nil {
		return nil, err
	}
	r := a.newRuntime(vm, listeners)
	r.Mods, r.Ledger = mods, snapshot.Ledger.copied(&Ledger{})
	if r.Game, err = engine.Resume(snapshot.State, r.Scripts); err != nil {
		return nil, err
	}
	if err := r.takeRoot(root); err != nil {
		return nil, err
	} else if !r.awayIsWhole() {
		return nil, errBrokenSnapshot
	}
	vm.Shelve(r.Registry[:])
	return r, nil
}

// takeRoot is the reverse of [Runtime.root], for a game that stands as it did then.
func (r *Runtime) takeRoot(root *lua.Table) error {
	r.Handles, r.byTable = make(map[engine.UID]*Handle, len(r.Handles)), make(map[*lua.Table]*Handle, len(r.Handles))
	r.lately = lately{}
	r.Timers, r.TimersTick, r.Tables.Level, r.Tables.Player = map[int]lua.Value{}, 0, nil, nil
	for _, held := range r.held() {
		*held.table = raw.Table(root, held.name)
		if *held.table == raw.Empty && !r.mayLack(held.table) {
			return errBrokenSnapshot
		}
	}
	for pair := range slices.Chunk(raw.Elements(raw.Table(root, "timers")), 2) {
		r.Timers[raw.IntOrZero(pair[0])] = pair[len(pair)-1]
	}
	r.awayRecords = nil
	for _, record := range raw.Elements(raw.Table(root, "away")) {
		if !raw.Is[*lua.Table](record) {
			return errBrokenSnapshot
		}
		r.awayRecords = append(r.awayRecords, raw.OrEmpty(record))
	}
	for row := range objectRows(root) {
		if !r.resumeHandle(row) {
			return errBrokenSnapshot
		}
	}
	if r.Tables.Level == nil || r.Tables.Player == nil || len(r.Handles) != r.Game.Population() || len(r.awayRecords) != len(r.Game.Away) {
		return errBrokenSnapshot
	}
	return nil
}

// mayLack reports whether a held table is a registry that the first release lacked. In its
// games that is [raw.Empty], until [Runtime.EnsureRegistry] makes it.
func (r *Runtime) mayLack(table **lua.Table) bool {
	for which := SkillRanks + 1; which < registryCount; which++ {
		if table == &r.Registry[which] {
			return true
		}
	}
	return false
}

func (r *Runtime) resumeHandle(row []lua.Value) bool {
	h, uid := r.readRow(row)
	if h == nil || r.byTable[h.Table] != nil {
		return false
	}
	r.byTable[h.Table] = h
	h.Being, h.Item = r.Game.Being(uid), r.Game.Item(uid)
	if uid == levelUID {
		r.Tables.Level = h
		return true
	}
	if uid == unbornUID && r.Game.Hero() == nil || h.Being != nil && h.Being == r.Game.Hero() {
		r.Tables.Player = h
	}
	if h.Thing() != nil {
		r.Handles[uid] = h
	}
	return h.Thing() != nil && h.Proto != nil || h == r.Tables.Player && uid == unbornUID
}
