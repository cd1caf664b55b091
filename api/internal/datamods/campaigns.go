package datamods

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"drl/api/internal/decl"
	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/things"
	"drl/engine"
	"drl/engine/campaign"
	"drl/engine/data"
	"drl/engine/expr"
	"drl/engine/text"
	"drl/lua"
)

// DefineDifficulty offers a mod's difficulty; eventFiles names the file of each
// score event. The global difficulties exists only from then on, so that the name is free otherwise.
func DefineDifficulty(r *host.Runtime, at host.Place, rules *campaign.Rules, file data.Value, eventFiles map[string]string) {
	entry := lua.NewTable(0, 4)
	entry.RawSetString("id", lua.String(rules.ID))
	entry.RawSetString("name", lua.String(raw.Shortened(rules.Name)))
	entry.RawSetString("base", lua.Int(rules.Base))
	entry.RawSetString("data", dataTable(file))
	raw.EnsureTable(r.VM.Globals(), "difficulties").RawSetString(rules.ID, entry)
	r.Ledger.Difficulties = append(slices.Clip(r.Ledger.Difficulties),
		host.ModDifficulty{ID: rules.ID, Name: raw.Shortened(rules.Name), Rules: pack(rules)})
	r.Ledger.Origins["difficulties/"+rules.ID] = host.Origin{Registry: "difficulties", File: at.File, Line: at.Line}
	for _, name := range slices.Sorted(maps.Keys(eventFiles)) {
		r.Ledger.Origins["score events/"+rules.ID+"/"+name] = host.Origin{Registry: "score events", File: eventFiles[name]}
	}
}

// AllRules returns the rules of each difficulty that a data file defines, in load order, but for any that are damaged.
func AllRules(r *host.Runtime) (all []*campaign.Rules) {
	for _, d := range r.Ledger.Difficulties {
		if rules, _ := Rules(r, d.ID); rules != nil {
			all = append(all, rules)
		}
	}
	return all
}

// Rules returns the rules of the one with that id, or nil. The error says that they are damaged.
func Rules(r *host.Runtime, id string) (*campaign.Rules, error) {
	for _, d := range r.Ledger.Difficulties {
		if d.ID == id {
			rules, err := unpack[*campaign.Rules](lua.String(d.Rules))
			if err != nil {
				return nil, fmt.Errorf("the difficulty %s: %w", raw.Quoted(id), err)
			}
			return rules, nil
		}
	}
	return nil, nil
}

// ChooseDifficulty puts a difficulty into a set-up: a mod's by its id or name, or a stock one by its number, id or name.
func ChooseDifficulty(r *host.Runtime, setup *host.Setup, name string) error {
	var ids []string
	setup.ModDifficulty = ""
	for _, d := range r.Ledger.Difficulties {
		ids = append(ids, d.ID)
		if strings.EqualFold(d.ID, name) || setup.ModDifficulty == "" && strings.EqualFold(d.Name, name) {
			setup.ModDifficulty = d.ID
		}
	}
	rules, err := Rules(r, setup.ModDifficulty)
	if err != nil {
		return err
	} else if rules != nil {
		setup.Difficulty = rules.Base
	} else if setup.Difficulty, err = stockDifficulty(r, name); err != nil && len(ids) > 0 {
		err = fmt.Errorf("%w, %s", err, strings.Join(ids, ", "))
	}
	return err
}

// BeginCampaign starts play under a mod's difficulty; it reports a fault, and false, if that is unknown or damaged.
func BeginCampaign(r *host.Runtime, id string) bool {
	rules, err := Rules(r, id)
	if err != nil {
		r.Report(r.FaultAt(lua.Position{}, "script-error", "%v", err))
		return false
	} else if rules == nil {
		r.Report(r.FaultAt(lua.Position{}, "unknown-id", "unknown difficulty %s", raw.Quoted(id)))
		return false
	}
	r.Game.BeginCampaign(rules)
	return true
}

// LayOutLevelSet fills player.episode. A generated level looks and bites like the stock game's of its depth.
func LayOutLevelSet(r *host.Runtime) {
	const floorsAStyle, styles = 8, 3
	for i, f := range r.Game.Campaign.Floors {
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
			lua.Append(raw.EnsureTable(floor, "biomes"), lua.String(biome))
		}
		lua.SetAt(things.Record(r, "episode"), i+1, floor)
	}
}

// StartingDepth is that of the first floor of the stage that the game begins on.
func StartingDepth(r *host.Runtime, stage int) int {
	p := r.Game.Campaign
	if p == nil {
		return 1
	}
	return max(1, 1+slices.IndexFunc(p.Floors, func(f campaign.Floor) bool { return f.Stage >= stage && p.Rules.Plays(f.Stage) }))
}

// CallBack runs a global function that a level set names, if there is one.
func (s Broker) CallBack(global string) {
	s.RunHook("level set", s.VM.Globals(), global, lua.BuildBudget)
}

// ScoreFault reports a score event whose value cannot be worked out.
func (s Broker) ScoreFault(event string, line int, cause error) {
	if unset, is := errors.AsType[*expr.UnsetError](cause); is && !EverSets(s.Runtime, event, unset.Name) {
		return // loading has warned of it
	}
	origin := s.Ledger.Origins["score events/"+s.Ledger.Setup.ModDifficulty+"/"+event]
	s.Report(s.FaultAt(lua.Position{File: origin.File, Line: line}, "script-error", "the score event %s: %v", raw.Quoted(event), cause))
}

// EverSets reports whether the value of a score event can get a parameter. The game's
// events get the game's; any other, those of every event, and each that a mod's script names.
func EverSets(r *host.Runtime, event, parameter string) bool {
	sets := func(event string) bool {
		names, _ := campaign.Parameters(event)
		return slices.Contains(names, parameter)
	}
	if _, fired := campaign.Parameters(event); fired || HasItem(r, event) {
		return sets(event)
	}
	return slices.ContainsFunc(campaign.GameEvents(), sets) || slices.ContainsFunc(r.Mods[1:], func(m host.Mod) bool {
		return slices.ContainsFunc(m.Files, func(f host.File) bool { return holdsWord(text.Decode(f.Source), parameter) })
	})
}

func holdsWord(source, word string) bool {
	return strings.Contains(source, word) && regexp.MustCompile(`(^|\W)`+regexp.QuoteMeta(word)+`($|\W)`).MatchString(source)
}

func scoreEvent(c *host.Call, name string, params host.Optional[*lua.Table]) {
	var parameters []data.Value
	c.Charge(2000)
	c.Pairs(params.Or(raw.Empty), func(key, value lua.Value) {
		v := data.OfText(raw.Shortened(c.VM.ToString(value)))
		switch value := value.(type) {
		case lua.Number:
			v = data.Of(float64(value))
		case lua.Bool:
			v = data.OfBool(bool(value))
		case lua.String:
		default:
			c.Fail("bad-argument", "a parameter must be a number, a string or a boolean, got %s", c.Describe(value))
		}
		parameters = append(parameters, v.As(c.VM.ToString(key)))
	})
	c.GiveInt(c.Game.ScoreEvent(name, parameters...))
}

// stockDifficulty returns the number of a difficulty given by its number, id, name,
// code, or DIFF_ constant with or without that prefix.
func stockDifficulty(r *host.Runtime, name string) (int, error) {
	var choices []string
	constant, _ := decl.ConstantValue("DIFF_" + strings.TrimPrefix(strings.ToUpper(name), "DIFF_"))
	for _, d := range host.Entries(r.Registry[host.Difficulties]) {
		nid := raw.Int(d, "nid")
		for _, spelling := range []string{strconv.Itoa(nid), raw.String(d, "id"), raw.String(d, "name"), raw.String(d, "code")} {
			if strings.EqualFold(spelling, name) || nid == constant {
				return nid, nil
			}
		}
		choices = append(choices, fmt.Sprintf("%d (%s)", nid, raw.String(d, "name")))
	}
	return 0, fmt.Errorf("unknown difficulty %s; choose from %s", raw.Quoted(name), strings.Join(choices, ", "))
}

func declareCampaigns(d *host.Builder) {
	d.Variable("difficulties", "table", "Once a mod has a difficulty file: each by its id, as { id, name, base, data }.")
	host.Bind2(d, "player:score_event(name: string, params: table?) -> int",
		"Fires an event of the score set, and gives its points; 0 on a stock difficulty.", scoreEvent)
	d.Property("player.lives", "int", "Its spare lives under a mod's difficulty.", func(c *host.Call, _ *host.Handle) lua.Value {
		return lua.Int(cmp.Or(c.Game.Campaign, &engine.Progress{}).Lives)
	}, nil)
}
