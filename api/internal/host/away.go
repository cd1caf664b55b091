package host

import (
	"fmt"
	"slices"
	"strings"

	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// Each level that is away has a record: a table that does not change until the player returns, so that
// marks share it. Its "objects" are the rows of its things' handles, which are made only if a script asks for one.

// awayHandles are the handles of the things of these levels.
type awayHandles struct {
	records []*lua.Table
	byUID   map[engine.UID]*Handle
	byTable map[*lua.Table]*Handle
}

// AwayRecord returns what scripts have left with a level that is away.
func (r *Runtime) AwayRecord(a *engine.AwayLevel) *lua.Table {
	return r.awayRecords[slices.Index(r.Game.Away, a)]
}

// PutHandlesAway moves the handles of the latest level to be left into its record, and keeps that.
func (r *Runtime) PutHandlesAway(a *engine.AwayLevel, record *lua.Table) {
	objects := raw.EnsureTable(record, "objects")
	for uid := range a.Things {
		h := r.Handles[uid]
		h.appendRow(objects, int(uid))
		r.dropHandle(uid, h)
	}
	r.awayRecords = append(r.awayRecords, record)
}

// BringHandlesBack is the reverse of [Runtime.PutHandlesAway], and returns the record.
func (r *Runtime) BringHandlesBack(index int) *lua.Table {
	record := r.awayRecords[index]
	r.awayRecords = slices.Delete(r.awayRecords, index, index+1)
	for row := range objectRows(record) {
		r.resumeHandle(row)
	}
	return record
}

func (r *Runtime) awayIndex() *awayHandles {
	if !slices.Equal(r.away.records, r.awayRecords) {
		r.away = awayHandles{slices.Clone(r.awayRecords), map[engine.UID]*Handle{}, map[*lua.Table]*Handle{}}
		for _, record := range r.awayRecords {
			for row := range objectRows(record) {
				h, uid := r.readRow(row)
				if thing, found := r.Game.AwayThing(uid); found && h != nil && h.Proto != nil {
					h.Being, h.Item, h.Away = thing.Being, thing.Item, thing.On
					r.away.byUID[uid], r.away.byTable[h.Table] = h, h
				}
			}
		}
	}
	return &r.away
}

// awayIsWhole reports whether a snapshot's records have one handle for each thing that is away.
func (r *Runtime) awayIsWhole() bool {
	rows := 0
	for i, record := range r.awayRecords {
		for row := range objectRows(record) {
			_, uid := r.readRow(row)
			if h := r.awayIndex().byUID[uid]; h == nil || h.Away != r.Game.Away[i] || r.byTable[h.Table] != nil {
				return false
			}
			rows++
		}
	}
	return rows == r.Game.AwayPopulation() && rows == len(r.awayIndex().byTable)
}

// HandleWith returns the handle of the being or item with a uid, even if it is away; or nil.
func (r *Runtime) HandleWith(uid engine.UID) *Handle {
	if h := r.Here(uid); h != nil {
		return h
	} else if _, isAway := r.Game.AwayThing(uid); isAway {
		return r.awayIndex().byUID[uid]
	}
	return nil
}

// MustBeHere raises for a being or an item of a level that is away, unless it is the receiver of a method that only reads.
func (c *Call) MustBeHere(h *Handle) {
	if h.Away != nil && (c.frame == nil || !c.reading) {
		l := &h.Away.Level
		where := raw.Quoted(l.ID)
		if !l.Special {
			where += fmt.Sprintf(" (depth %d)", h.Away.Depth)
		}
		c.Fail("away-object", "this %s is on the level %s, which the player has left; until the player returns it can only be read",
			h.Thing().ID, where)
	}
}

// onlyReads reports whether a method of that name changes nothing, and asks nothing of the present level.
func onlyReads(method string) bool {
	verb, _, _ := strings.Cut(method, "_")
	return slices.Contains([]string{"get", "is", "has", "find"}, verb) && method != "get_foe" ||
		slices.Contains([]string{"children", "items", "inv_items", "set_items", "select_slot_by_letter", "empty", "size", "can_mod"}, method)
}
