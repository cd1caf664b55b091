package campaigns

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"drl/engine/campaign"
	"drl/engine/data"
	"drl/engine/text"
	"drl/internal/mods"
)

// mostLevels bounds the length of a campaign.
const mostLevels = 10000

type levelReader struct {
	*mods.Document
	world   World
	set     *campaign.LevelSet
	ids     map[int]bool // of the checkpoints
	unlocks []data.Value
}

func readLevelSet(s *mods.Source, world World) *campaign.LevelSet {
	r := levelReader{Document: s.File, world: world, set: &campaign.LevelSet{ID: s.ID}, ids: map[int]bool{}}
	r.Object(s.Root, "levelOrder", "level_order", "checkpoints", "startCheckpoints", "$schema", "_extends")
	order, levels := s.Root.Get("levelOrder"), 0
	if older := s.Root.Get("level_order"); older.Given() && order.Given() {
		r.Errorf(older.Line, "bad-field", "levelOrder and level_order are two spellings of one list; give only one")
	} else if older.Given() {
		order = older
	}
	for _, v := range r.List(r.Need(order)) {
		entry := r.entry(v)
		r.set.Entries, levels = append(r.set.Entries, entry), min(levels+entry.Count, mostLevels+1)
	}
	if !r.Failed() && (levels == 0 || levels > mostLevels) {
		r.Errorf(order.Line, "bad-field", "%s must hold from 1 to %d levels", order.Key, mostLevels)
	}
	r.olderCheckpoints(s.Root)
	for _, id := range r.unlocks {
		if !r.ids[int(id.Number)] {
			r.Warnf(id.Line, "unknown-id", "there is no checkpoint %v to unlock", id.Number)
		}
	}
	return r.set
}

func (r *levelReader) entry(v data.Value) (e campaign.Entry) {
	if !r.Object(r.Need(v), "type", "level", "name", "pool", "count", "names", "mode", "callback", "biomes", "checkpoint",
		"unlockCheckpointsOnBeat") {
		return e
	}
	switch oneOf(r.Document, v.Get("type"), "level", "randomizer", "uiScript") {
	case "level":
		e.Pool, e.Count, e.Names = []string{r.level(v.Get("level"))}, 1, []string{r.name(v.Get("name"))}
	case "randomizer":
		r.randomizer(v, &e)
	default:
		e.Callback = r.Text(r.Need(v.Get("callback")), "")
		if e.Callback != "" && !r.world.HasFunction(e.Callback) {
			r.Warnf(v.Get("callback").Line, "unknown-id", "no script has declared the global function %q, so nothing is called", e.Callback)
		}
	}
	for _, biome := range r.List(v.Get("biomes")) {
		e.Biomes = append(e.Biomes, r.Text(r.Need(biome), ""))
	}
	if point := v.Get("checkpoint"); r.Object(point, "id", "unlockedOnStart") {
		id := r.Int(r.Need(point.Get("id")), 0, mostCount, 0)
		e.Checkpoint = r.checkpoint(id, point.Line, r.Bool(point.Get("unlockedOnStart"), false))
	}
	e.Unlocks = r.unlocking(v.Get("unlockCheckpointsOnBeat"))
	return e
}

func (r *levelReader) name(v data.Value) string {
	if v.Kind == data.Number {
		return strconv.FormatFloat(v.Number, 'g', -1, 64)
	}
	return text.Escape(r.Line(v, ""))
}

func (r *levelReader) randomizer(v data.Value, e *campaign.Entry) {
	pool := r.Need(v.Get("pool"))
	for _, level := range r.List(pool) {
		e.Pool = append(e.Pool, r.level(level))
	}
	for _, name := range r.List(v.Get("names")) {
		e.Names = append(e.Names, r.name(name))
	}
	e.Count = r.Int(r.Need(v.Get("count")), 0, mostLevels, 0)
	e.Mode = campaign.Mode(oneOf(r.Document, v.Get("mode"), string(campaign.Repeat), string(campaign.NoRepeat), string(campaign.Order)))
	if pool.Kind == data.List && (len(e.Pool) == 0 || len(e.Pool) > mostLevels) {
		r.Errorf(pool.Line, "bad-field", "pool must hold from 1 to %d levels", mostLevels)
	} else if pool.Kind == data.List && e.Mode != campaign.Repeat && e.Count > len(e.Pool) {
		r.Errorf(v.Get("count").Line, "bad-field", "count is %d, but the mode %s cannot draw more than the %d in the pool", e.Count, e.Mode,
			len(e.Pool))
	}
}

// level returns the id of a registered level, or "" for a generated one.
func (r *levelReader) level(v data.Value) string {
	if v.Kind == data.Object {
		r.Warnf(v.Line, "unknown-id", "a level that is written in place cannot be played, so one is generated")
		return ""
	} else if r.Need(v).Kind != data.Text {
		if v.Given() && (v.Kind != data.Number || v.Number != math.Trunc(v.Number)) {
			r.Wrong(v, "a level's id or a whole number")
		}
		return ""
	}
	for _, id := range []string{v.Text, mods.ID(v.Text)} {
		if r.world.HasLevel(id) {
			return id
		}
	}
	if mods.HasExtension(strings.TrimSpace(v.Text), ".json") {
		r.Warnf(v.Line, "unknown-id", "%.80q names no level, so one is generated", v.Text)
	} else if len(r.Faults) < 100 {
		r.Errorf(v.Line, "unknown-id", "unknown level %.80q%s", v.Text, text.DidYouMean(v.Text, r.world.Levels()))
	} else {
		r.Errorf(v.Line, "unknown-id", "unknown level %.80q", v.Text)
	}
	return ""
}

func (r *levelReader) checkpoint(id, line int, unlocked bool) *campaign.Checkpoint {
	if r.ids[id] {
		r.Errorf(line, "duplicate-id", "two checkpoints have the id %d", id)
	}
	r.ids[id] = true
	return &campaign.Checkpoint{ID: id, Unlocked: unlocked}
}

func (r *levelReader) unlocking(list data.Value) (ids []int) {
	for _, id := range r.List(list) {
		ids, r.unlocks = append(ids, r.Int(r.Need(id), 0, mostCount, 0)), append(r.unlocks, id)
	}
	return ids
}

func (r *levelReader) olderCheckpoints(root data.Value) {
	open := r.unlocking(root.Get("startCheckpoints"))
	for i, v := range r.List(root.Get("checkpoints")) {
		switch place := r.Int(r.Need(v), 1, len(r.set.Entries), 0); {
		case place == 0:
		case r.set.Entries[place-1].Checkpoint != nil:
			r.Errorf(v.Line, "duplicate-id", "entry %d has a checkpoint already", place)
		default:
			r.set.Entries[place-1].Checkpoint = r.checkpoint(i+1, v.Line, slices.Contains(open, i+1))
		}
	}
}
