package play

import (
	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/lua"
)

// mostAway is how many levels a game keeps.
const mostAway = 1000

// floorFields names what a generated floor has in the generator's table.
func floorFields() []string {
	names := []string{"room_list", "room_meta"}
	for _, hook := range decl.OwnedHooks["level"] {
		names = append(names, decl.Hooks[hook].Name)
	}
	return names
}

// PutAway keeps what scripts have of the level that is being left.
func (s Director) PutAway(a *engine.AwayLevel) {
	t, record := &s.Tables, lua.NewTable(0, 5)
	record.RawSetString("owner", t.Owners[engine.OwnerLevel])
	record.RawSetString("level_data", t.LevelData)
	properties := raw.EnsureTable(record, "properties")
	for key, value := range lua.Pairs(raw.OrEmpty(t.Level.PropsValue())) {
		properties.RawSet(key, value)
	}
	if t.Owners[engine.OwnerLevel] == t.Generator {
		fields := raw.EnsureTable(record, "generator")
		for _, name := range floorFields() {
			fields.RawSetString(name, t.Generator.RawGetString(name))
		}
	}
	s.PutHandlesAway(a, record)
}

// BringBack is the reverse of [Director.PutAway].
func (s Director) BringBack(index int) {
	t, record := &s.Tables, s.BringHandlesBack(index)
	clear(s.Ledger.Runaways)
	t.Owners[engine.OwnerLevel], t.LevelData = raw.EnsureTable(record, "owner"), raw.EnsureTable(record, "level_data")
	for key, value := range lua.Pairs(raw.Table(record, "properties")) {
		t.Level.AddedTable().RawSet(key, value)
	}
	if t.Owners[engine.OwnerLevel] == t.Generator {
		s.VM.Touch(t.Generator)
		for _, name := range floorFields() {
			t.Generator.RawSetString(name, raw.Table(record, "generator").RawGetString(name))
		}
	}
}

// NoArrival blames the exit that has led here.
func (s Director) NoArrival(name string) {
	s.Report(s.FaultAt(s.ExitFrom, "unknown-arrival", "player:exit: %s", things.UnknownArrival(&s.Game.Level, name)))
}

// limitAway makes a level that has been built an ordinary one, if there is no room to keep it.
func limitAway(r *host.Runtime) {
	if l := &r.Game.Level; l.Persistent && len(r.Game.Away) >= mostAway {
		l.Persistent = false
		r.Report(r.FaultAt(blameEpisode(r), "over-limit", "%s will not be kept: a game keeps %d levels at most", l.ID, mostAway))
	}
}
