// Package campaigns reads OpenSMCE's difficulties, level sets and score sets,
// and joins them into the rules of each difficulty. It knows no Lua, and of the
// other content only what a [World] tells it.
package campaigns

import (
	"maps"
	"path"
	"slices"
	"strings"

	"drl/engine/campaign"
	"drl/engine/data"
	"drl/engine/text"
	"drl/internal/mods"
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
		return kind(mods.Stem(name) + "s"), true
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

type source struct {
	id   string
	file *mods.File
	root data.Value
}

// Catalog gathers the campaign files of all mods. The zero Catalog is empty.
type Catalog struct {
	inOrder map[kind][]*source
	byID    map[string]*source // by kind and id
}

// World is what the files can refer to besides each other.
type World interface {
	HasLevel(id string) bool
	Levels() []string
	HasFunction(global string) bool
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
		c.inOrder, c.byID = map[kind][]*source{}, map[string]*source{}
	}
	for _, file := range folder.Files {
		k, unnamed := kindOf(strings.ToLower(file.Path))
		if k == "" {
			continue
		}
		s, read, ok := &source{id: mods.ID(file.Path), file: file}, (*mods.File).JSON, false
		if unnamed {
			s.id = mods.Identifier(folder.Name)
		} else if mods.HasExtension(file.Path, ".gvf") {
			read = readGVF
		}
		if first := c.byID[string(k)+"/"+s.id]; first != nil {
			file.Errorf(1, "duplicate-id", "the %s %q is defined already, by %s", nouns[k], s.id, first.file.Name)
		} else if s.root, ok = read(file); ok {
			c.byID[string(k)+"/"+s.id], c.inOrder[k] = s, append(c.inOrder[k], s)
		}
		if ok && k == difficulties {
			(&layer{file, file, &draft{}, map[string]string{}}).apply(s.root)
		}
	}
}

// find returns what a reference names, or nil after noting an error.
func (c *Catalog) find(k kind, named reference) *source {
	s, ids := c.byID[string(k)+"/"+mods.ID(named.Text)], []string{}
	for _, other := range c.inOrder[k] {
		// The path of a file that takes its mod's name leads to it too.
		if s == nil && mods.ID(other.file.Path) == mods.ID(named.Text) && modOf(other.file) == modOf(named.file) {
			s = other
		}
		ids = append(ids, other.id)
	}
	if s == nil {
		named.file.Errorf(named.Line, "unknown-id", "unknown %s %.80q%s", nouns[k], named.Text, text.DidYouMean(mods.ID(named.Text), ids))
	}
	return s
}

func modOf(file *mods.File) string { return file.Name[:max(len(file.Name)-len(file.Path), 0)] }

// Resolve joins the files. A level set that no difficulty plays gets a plain
// one of its own id. The result is of no use if an error has been noted.
func (c *Catalog) Resolve(world World) (all []Difficulty) {
	levels, scores, played := map[*source]*campaign.LevelSet{}, map[*source]map[string]campaign.Event{}, map[*source]bool{}
	for _, s := range c.inOrder[levelSets] {
		levels[s] = readLevelSet(s, world)
	}
	for _, s := range c.inOrder[scoreSets] {
		scores[s] = readScoreSet(s)
	}
	for _, s := range c.inOrder[scoreEvents] {
		scores[s] = map[string]campaign.Event{s.id: readEvent(s.file, s.id, s.root)}
	}
	offer := func(rules campaign.Rules, from, scoreSet *source) {
		d := Difficulty{rules, from.file.Name, from.root, map[string]string{}}
		d.Events = map[string]campaign.Event{}
		for _, s := range append(slices.Clone(c.inOrder[scoreEvents]), scoreSet) {
			for name := range maps.Keys(scores[s]) {
				d.Events[name], d.EventFiles[name] = scores[s][name], s.file.Name
			}
		}
		all = append(all, d)
	}
	for _, s := range c.inOrder[difficulties] {
		if d, ok := c.flatten(s); ok {
			set := c.named(levelSets, d.levelSet)
			d.Levels, played[set] = levels[set], true
			if set != nil && !set.file.Failed() || !d.levelSet.Given() {
				d.checkStages()
			}
			offer(d.Rules, s, c.named(scoreSets, d.scoreSet))
		}
	}
	for _, s := range c.inOrder[levelSets] {
		if rules := campaign.Defaults(s.id); !played[s] && c.byID[string(difficulties)+"/"+s.id] == nil {
			rules.Levels = levels[s]
			offer(rules, s, c.byID[string(scoreSets)+"/"+s.id])
		}
	}
	return all
}

func (c *Catalog) named(k kind, r reference) *source {
	if !r.Given() {
		return nil
	}
	return c.find(k, r)
}

func (d *draft) checkStages() {
	floors := d.Floors(0)
	if last := floors[len(floors)-1].Stage; d.StartStage > last {
		d.startStage.file.Errorf(d.startStage.Line, "bad-field", "StartStage is %d, but the last stage of %q is %d", d.StartStage, d.ID,
			last)
	} else if !slices.ContainsFunc(floors, func(f campaign.Floor) bool { return d.Plays(f.Stage) }) {
		d.finalStage.file.Errorf(d.finalStage.Line, "bad-field", "FinalStage is %d, so %q has no level from stage %d on", d.FinalStage,
			d.ID, d.StartStage)
	}
}
