// Package campaigns reads OpenSMCE's difficulties, level sets and score sets,
// and joins them into the rules of each difficulty. It knows no Lua, and of the
// other content only what a [World] tells it.
package campaigns

import (
	"path"
	"slices"
	"strings"

	"drl/engine/campaign"
	"drl/engine/data"
	"drl/internal/mods"
	"drl/internal/source"
)

// kind is a kind of file, by the name of its folder.
type kind string

const (
	difficulties kind = "difficulties"
	levelSets    kind = "level_sets"
	scoreSets    kind = "score_sets"
	scoreEvents  kind = "score_events"
)

var nouns = map[kind]string{difficulties: "difficulty", levelSets: "level set", scoreSets: "score set", scoreEvents: "score event"}

// kindOf returns what a path in lower case holds, or "", and whether it takes its mod's name as id.
func kindOf(name string) (k kind, unnamed bool) {
	name = strings.TrimPrefix(name, "config/")
	if name == "level_set.json" || name == "score_set.json" {
		return kind(source.Stem(name) + "s"), true
	}
	k = kind(path.Dir(name))
	if nouns[k] == "" || path.Ext(name) != ".json" && (k != difficulties || path.Ext(name) != ".gvf") {
		return "", false
	}
	return k, false
}

// Claims reports whether a path within a mod, in lower case, is that of a campaign file.
func Claims(name string) bool {
	k, _ := kindOf(name)
	return k != ""
}

// spellings are the pairs of keys of level sets and events that override each other.
var spellings = map[string]string{"level_order": "levelOrder", "score": "value", "fonts": "font"}

// Catalog gathers the campaign files of all mods. The zero Catalog is empty.
type Catalog struct {
	kinds map[kind]*mods.Kind
	byID  map[string]*mods.Source // by kind and id
}

// World is what the files can refer to besides each other.
type World interface {
	HasLevel(id string) bool
	Levels() []string
	HasFunction(global string) bool
	EverSets(event, parameter string) bool
}

// Difficulty is one to be offered to the player.
type Difficulty struct {
	campaign.Rules
	File string
	Data data.Value
	// EventFiles names the file of each score event.
	EventFiles map[string]string
}

// Add reads a mod's files, and notes their mistakes on them.
func (c *Catalog) Add(folder *mods.Folder) {
	if c.byID == nil {
		c.kinds, c.byID = map[kind]*mods.Kind{}, map[string]*mods.Source{}
		for k, noun := range nouns {
			c.kinds[k] = &mods.Kind{Noun: noun, Spellings: spellings}
		}
	}
	for _, file := range folder.Files {
		k, unnamed := kindOf(strings.ToLower(file.Path))
		if k == "" {
			continue
		}
		s, read, ok := &mods.Source{ID: mods.ID(file.Path), File: file}, (*mods.Document).JSON, false
		if unnamed {
			s.ID = mods.Identifier(folder.Name)
		} else if mods.HasExtension(file.Path, ".gvf") {
			read = readGVF
		}
		if first := c.byID[string(k)+"/"+s.ID]; first != nil {
			file.Errorf(1, "duplicate-id", "the %s %q is defined already, by %s", nouns[k], s.ID, first.File.Name)
		} else if s.Root, ok = read(file); ok {
			c.byID[string(k)+"/"+s.ID], c.kinds[k].Sources = s, append(c.kinds[k].Sources, s)
		}
		if ok && k == difficulties {
			(&layer{file, s, &draft{}, map[string]string{}}).apply(s.Root)
		}
	}
}

// resolver reads each set once, whether it is a file or is written in place.
type resolver struct {
	*Catalog
	world   World
	levels  map[*mods.Source]*campaign.LevelSet
	scores  map[*mods.Source]map[string]campaign.Event
	inPlace map[string]*mods.Source // by kind and difficulty
}

// Resolve joins the files. A level set that no difficulty plays gets a plain
// one of its own id. The result is of no use if an error has been noted.
func (c *Catalog) Resolve(world World) (all []Difficulty) {
	if c.kinds == nil {
		return nil
	}
	r := resolver{
		c, world, map[*mods.Source]*campaign.LevelSet{}, map[*mods.Source]map[string]campaign.Event{}, map[string]*mods.Source{},
	}
	for _, k := range []kind{levelSets, scoreSets, scoreEvents} {
		for _, s := range c.kinds[k].Sources {
			r.read(k, s)
		}
	}
	played := map[*mods.Source]bool{}
	for _, s := range c.kinds[difficulties].Sources {
		if d, ok := r.flatten(s); ok {
			set := r.named(levelSets, d.levelSet)
			d.Levels, played[set] = r.levels[set], true
			if d.Levels != nil && !set.File.Failed() || !d.levelSet.Given() {
				d.checkStages()
			}
			all = append(all, r.offer(d.Rules, s, r.named(scoreSets, d.scoreSet)))
		}
	}
	for _, s := range c.kinds[levelSets].Sources {
		if rules := campaign.Defaults(s.ID); !played[s] && c.byID[string(difficulties)+"/"+s.ID] == nil {
			rules.Levels = r.levels[s]
			all = append(all, r.offer(rules, s, c.byID[string(scoreSets)+"/"+s.ID]))
		}
	}
	return all
}

// inherit returns a source laid over its ancestors, or nil if they cannot be traced.
func (r *resolver) inherit(k kind, own *mods.Source) *mods.Source {
	lineage := r.kinds[k].Lineage(own)
	if lineage == nil {
		return nil
	}
	return &mods.Source{ID: own.ID, File: own.File, Root: r.kinds[k].Flatten(lineage)}
}

func (r *resolver) read(k kind, own *mods.Source) {
	switch s := r.inherit(k, own); {
	case s == nil:
	case k == levelSets:
		r.levels[own] = readLevelSet(s, r.world)
	case k == scoreSets:
		r.scores[own] = r.readScoreSet(s)
	default:
		r.scores[own] = map[string]campaign.Event{s.ID: r.readEvent(s)}
	}
}

// named returns the set that a difficulty refers to, or nil.
func (r *resolver) named(k kind, set reference) *mods.Source {
	if !set.Given() {
		return nil
	} else if set.Kind != data.Object {
		return r.kinds[k].Find(set.File, set.Value)
	}
	key := string(k) + "/" + set.ID
	if r.inPlace[key] == nil {
		// No file's id has a slash, so the checkpoints that a player unlocks are this set's own.
		r.inPlace[key] = &mods.Source{ID: string(difficulties) + "/" + set.ID, File: set.File, Root: set.Value}
		r.read(k, r.inPlace[key])
	}
	return r.inPlace[key]
}

func (r *resolver) offer(rules campaign.Rules, from, scoreSet *mods.Source) Difficulty {
	d := Difficulty{rules, from.File.Name, from.Root, map[string]string{}}
	d.Events = map[string]campaign.Event{}
	for _, s := range append(slices.Clone(r.kinds[scoreEvents].Sources), scoreSet) {
		for name, event := range r.scores[s] {
			d.Events[name], d.EventFiles[name] = event, s.File.Name
		}
	}
	return d
}

func (d *draft) checkStages() {
	floors := d.Floors(0)
	if last := floors[len(floors)-1].Stage; d.StartStage > last {
		d.startStage.File.Errorf(d.startStage.Line, "bad-field", "StartStage is %d, but the last stage of %q is %d", d.StartStage, d.ID,
			last)
	} else if !slices.ContainsFunc(floors, func(f campaign.Floor) bool { return d.Plays(f.Stage) }) {
		d.finalStage.File.Errorf(d.finalStage.Line, "bad-field", "FinalStage is %d, so %q has no level from stage %d on", d.FinalStage,
			d.ID, d.StartStage)
	}
}
