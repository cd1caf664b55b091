package api

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"drl/engine"
	"drl/engine/campaign"
	"drl/engine/data"
	"drl/engine/expr"
	"drl/engine/text"
	"drl/lua"
)

// ModDifficulty is a difficulty that a data file defines.
type ModDifficulty struct {
	ID, Name string
	Rules    []byte // packed, and never changed
}

// DefineDifficulty offers a mod's difficulty; eventFiles names the file of each
// score event. The global difficulties exists only from then on, so that the name is free otherwise.
func (r *Runtime) DefineDifficulty(at Place, rules *campaign.Rules, file data.Value, eventFiles map[string]string) {
	entry := lua.NewTable(0, 4)
	entry.RawSetString("id", lua.String(rules.ID))
	entry.RawSetString("name", lua.String(shortened(rules.Name)))
	entry.RawSetString("base", lua.Int(rules.Base))
	entry.RawSetString("data", dataTable(file))
	ensureTable(r.vm.Globals(), "difficulties").RawSetString(rules.ID, entry)
	r.ledger.Difficulties = append(slices.Clip(r.ledger.Difficulties),
		ModDifficulty{rules.ID, shortened(rules.Name), []byte(r.vm.ToString(pack(rules)))})
	r.ledger.Origins["difficulties/"+rules.ID] = Origin{"difficulties", at.File, at.Line}
	for _, name := range slices.Sorted(maps.Keys(eventFiles)) {
		r.ledger.Origins["score events/"+rules.ID+"/"+name] = Origin{Registry: "score events", File: eventFiles[name]}
	}
}

// ModDifficulties returns the rules of each difficulty that a data file defines, in load order.
func (r *Runtime) ModDifficulties() (all []*campaign.Rules) {
	for _, d := range r.ledger.Difficulties {
		if rules := r.ModDifficulty(d.ID); rules != nil {
			all = append(all, rules)
		}
	}
	return all
}

// ModDifficulty returns the rules of the one with that id, or nil.
func (r *Runtime) ModDifficulty(id string) *campaign.Rules {
	for _, d := range r.ledger.Difficulties {
		if d.ID == id {
			rules, _ := unpack[*campaign.Rules](lua.String(d.Rules))
			return rules
		}
	}
	return nil
}

// ChooseDifficulty puts a difficulty into a set-up: a mod's by its id or name, or a stock one by its number, id or name.
func (r *Runtime) ChooseDifficulty(setup *Setup, name string) (err error) {
	var ids []string
	setup.ModDifficulty = ""
	for _, d := range r.ledger.Difficulties {
		ids = append(ids, d.ID)
		if strings.EqualFold(d.ID, name) || setup.ModDifficulty == "" && strings.EqualFold(d.Name, name) {
			setup.ModDifficulty = d.ID
		}
	}
	if rules := r.ModDifficulty(setup.ModDifficulty); rules != nil {
		setup.Difficulty = rules.Base
	} else if setup.Difficulty, err = r.stockDifficulty(name); err != nil && len(ids) > 0 {
		err = fmt.Errorf("%w, %s", err, strings.Join(ids, ", "))
	}
	return err
}

func (r *Runtime) beginCampaign(id string) bool {
	rules := r.ModDifficulty(id)
	if rules == nil {
		r.report(r.faultAt(lua.Position{}, "unknown-id", "unknown difficulty %s", quoted(id)))
		return false
	}
	r.game.BeginCampaign(rules)
	return true
}

// layOutLevelSet fills player.episode. A generated level looks and bites like the stock game's of its depth.
func (r *Runtime) layOutLevelSet() {
	const floorsAStyle, styles = 8, 3
	for i, f := range r.game.Campaign.Floors {
		floor := lua.NewTable(0, 5)
		floor.RawSetString("style", lua.Int(min(1+i/floorsAStyle, styles)))
		floor.RawSetString("danger", lua.Int(i+1))
		if f.Level != "" {
			floor.RawSetString("script", lua.String(f.Level))
		}
		if f.Level == "" || f.Name != "" {
			floor.RawSetString("name", lua.String(cmp.Or(f.Name, fmt.Sprint("Level ", i+1))))
		}
		for _, biome := range f.Biomes {
			lua.Append(ensureTable(floor, "biomes"), lua.String(biome))
		}
		lua.SetAt(r.record("episode"), i+1, floor)
	}
}

// startingDepth is that of the first floor of the stage that the game begins on.
func (r *Runtime) startingDepth(stage int) int {
	p := r.game.Campaign
	if p == nil {
		return 1
	}
	return max(1, 1+slices.IndexFunc(p.Floors, func(f campaign.Floor) bool { return f.Stage >= stage && p.Rules.Plays(f.Stage) }))
}

func (s scripts) CallBack(global string) { s.run("level set", s.vm.Globals(), global, lua.BuildBudget) }

func (s scripts) ScoreFault(event string, line int, cause error) {
	if unset, is := errors.AsType[*expr.UnsetError](cause); is && !s.EverSets(event, unset.Name) {
		return // loading has warned of it
	}
	origin := s.ledger.Origins["score events/"+s.ledger.Setup.ModDifficulty+"/"+event]
	s.report(s.faultAt(lua.Position{File: origin.File, Line: line}, "script-error", "the score event %s: %v", quoted(event), cause))
}

// EverSets reports whether the value of a score event can get a parameter. The game's
// events get the game's; any other, those of every event, and each that a mod's script names.
func (r *Runtime) EverSets(event, parameter string) bool {
	sets := func(event string) bool {
		names, _ := campaign.Parameters(event)
		return slices.Contains(names, parameter)
	}
	if _, fired := campaign.Parameters(event); fired || r.HasItem(event) {
		return sets(event)
	}
	return slices.ContainsFunc(campaign.GameEvents(), sets) || slices.ContainsFunc(r.mods[1:], func(m Mod) bool {
		return slices.ContainsFunc(m.Files, func(f File) bool { return holdsWord(text.Decode(f.Source), parameter) })
	})
}

func holdsWord(source, word string) bool {
	return strings.Contains(source, word) && regexp.MustCompile(`(^|\W)`+regexp.QuoteMeta(word)+`($|\W)`).MatchString(source)
}

func (c *call) scoreEvent() {
	var parameters []data.Value
	c.charge(2000)
	c.pairs(orEmpty(c.args[1].value), func(key, value lua.Value) {
		v := data.OfText(shortened(c.vm.ToString(value)))
		switch value := value.(type) {
		case lua.Number:
			v = data.Of(float64(value))
		case lua.Bool:
			v = data.OfBool(bool(value))
		case lua.String:
		default:
			c.fail("bad-argument", "a parameter must be a number, a string or a boolean, got %s", c.describe(value))
		}
		parameters = append(parameters, v.As(c.vm.ToString(key)))
	})
	c.giveInt(c.game.ScoreEvent(c.args[0].s, parameters...))
}

func init() {
	variable("difficulties", "table", "Once a mod has a difficulty file: each by its id, as { id, name, base, data }.")
	bind("player:score_event(name: string, params: table?) -> int",
		"Fires an event of the score set, and gives its points; 0 on a stock difficulty.", (*call).scoreEvent)
	declare("player.lives", "int", "Its spare lives under a mod's difficulty.", func(s *scope, _ *handle) lua.Value {
		return lua.Int(cmp.Or(s.game.Campaign, &engine.Progress{}).Lives)
	}, nil)
}
