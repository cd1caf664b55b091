package check

import (
	"cmp"
	"slices"
	"sync"

	"drl"
	"drl/api"
	"drl/engine/text"
	"drl/internal/tools/lint"
	"drl/lua"
)

// target is a level to check: a registered one, a vault, a single module, or the
// generated floors of an episode.
type target struct {
	Level
	index        int
	module       api.Module
	registered   bool
	vault        bool
	inEpisode    bool         // even if it is a vault, whose module is not marked so
	floors       []int        // the depths that an episode generates, or on which a vault is tried
	at           lua.Position // of its builder
	file         string       // that registers it
	difficulties []difficulty
	powers       lint.Powers
	runaways     int          // games that a budget or a guard has stopped
	hopeless     []difficulty // on which no other seed is worth trying
	tour         bool         // it fails without the floors above it
}

func (t *target) isEpisode() bool { return t.module.Episode && !t.registered }

// difficulty is a stock one, or a mod's that is based on it.
type difficulty struct {
	number int
	mod    string
}

// difficulties lists the one that the options name, or else the stock ones and then the mods'.
func (c *checker) difficulties(r *api.Runtime) (list []difficulty, err error) {
	if c.Difficulty != "" {
		var chosen drl.Setup
		if err := r.ChooseDifficulty(&chosen, c.Difficulty); err != nil {
			return nil, OptionError{err}
		}
		return []difficulty{{chosen.Difficulty, chosen.ModDifficulty}}, nil
	}
	for _, d := range r.Prototypes("diff") {
		list = append(list, difficulty{number: d.Int("nid")})
	}
	for _, rules := range r.ModDifficulties() {
		list = append(list, difficulty{rules.Base, rules.ID})
	}
	return list, nil
}

// discover lists the targets. A module's levels show only once its game begins.
func (c *checker) discover() ([]*api.Runtime, error) {
	r := c.content.Scripts()
	difficulties, err := c.difficulties(r)
	if err != nil {
		return nil, err
	}
	campaign := sync.OnceValue(c.campaignFloors)
	for _, difficulty := range difficulties {
		c.discoverLevels(r, api.Module{}, difficulty)
		c.discoverVaults(r, api.Module{}, difficulty, campaign)
	}
	runtimes := []*api.Runtime{r}
	for _, module := range c.content.Modules() {
		for _, difficulty := range difficulties {
			// A mod's difficulty may bring an episode of its own, so a module gets it only by name.
			if module.AsksDifficulty && difficulty.mod == "" || difficulty == difficulties[0] {
				runtimes = append(runtimes, c.discoverModule(module, difficulty))
			}
		}
	}
	return runtimes, nil
}

func (c *checker) discoverLevels(r *api.Runtime, module api.Module, on difficulty) {
	for _, proto := range r.Prototypes("levels") {
		id := proto.Text("id")
		origin, known := r.Origin("levels", id)
		own := known && slices.Contains(c.content.Levels(), id) == (module.ID == "")
		if own || module.ID == "" && (c.Stock || id == c.Level && len(c.content.Modules()) == 0) {
			t := c.target(id, module).add(on)
			t.registered, t.at = true, definedAt(proto.Table, "Create")
			t.file = cmp.Or(origin.File, t.at.File)
		}
	}
}

func definedAt(t *lua.Table, name string) lua.Position {
	if fn, isFunction := t.RawGetString(name).(*lua.Function); isFunction {
		return lua.Defined(fn)
	}
	return lua.Position{}
}

// target returns a module's, or with none a mod's, target of that id, which it adds if need be.
func (c *checker) target(id string, module api.Module) *target {
	i := slices.IndexFunc(c.targets, func(t *target) bool { return t.ID == id && t.module.ID == module.ID })
	if i < 0 {
		i = len(c.targets)
		c.targets = append(c.targets, &target{Level: Level{ID: id}, index: i, module: module, inEpisode: module.Episode})
	}
	return c.targets[i]
}

func (t *target) add(on difficulty) *target {
	if !slices.Contains(t.difficulties, on) {
		t.difficulties = append(t.difficulties, on)
	}
	return t
}

func (c *checker) discoverModule(module api.Module, on difficulty) *api.Runtime {
	game := c.content.NewGame()
	game.Prompter = &answerer{}
	r := game.Scripts()
	var faults drl.Faults
	game.OnFault = func(f *api.Fault) { faults = append(faults, f) }
	_ = game.Begin(drl.Setup{Module: module.ID, Difficulty: on.number, Seed: c.First}) // the faults are collected above
	// Once the module has loaded there is an episode, and the trials meet any fault again.
	if game.Rules().Player.Depth == 0 {
		t := trial{target: c.target(module.ID, module), difficulty: on, seed: c.First}
		for _, fault := range faults {
			c.record(t, fromFault(fault, Error))
		}
		return r
	}
	t := c.target(module.ID, module).add(on)
	if hooks, declared := r.VM().Globals().RawGetString(module.ID).(*lua.Table); declared {
		t.at = cmp.Or(definedAt(hooks, "run"), definedAt(hooks, "OnGenerate"), definedAt(hooks, "OnCreateEpisode"))
		if module.Episode {
			c.discoverFloors(trial{target: t, difficulty: on, seed: c.First}, r, definedAt(hooks, "OnCreateEpisode"))
		}
	}
	c.discoverLevels(r, module, on)
	c.discoverVaults(r, module, on, r.Episode)
	return r
}

// discoverFloors notes the floors of an episode that are no level of its own, and reports wrong entries.
func (c *checker) discoverFloors(t trial, r *api.Runtime, at lua.Position) {
	isLevel := func(id string) bool { return r.Prototype("levels", id).Text("id") != "" }
	t.target.floors = nil
	for i, floor := range r.Episode() {
		if r.Ledger().Origins[floor.Text("script")].Registry != "levels" {
			t.target.floors = append(t.target.floors, i+1)
		}
		for _, key := range []lua.Value{lua.String("level"), lua.String("id"), lua.Int(1)} {
			if id, _ := floor.RawGet(key).(lua.String); floor.Text("script") == "" && isLevel(string(id)) {
				c.record(t, observed(Warning, "unknown-field", at, "depth %d is a random level; to put %.60q there, write script = %.60[2]q", i+1, id))
			}
		}
		if id := floor.Text("special"); id != "" && !isLevel(id) {
			c.record(t, observed(Error, "unknown-id", at, "depth %d names the unknown special level %.60q", i+1, id))
		}
	}
}

// chooseTargets keeps the level that the options name.
func (c *checker) chooseTargets() error {
	var ids []string
	for _, t := range c.targets {
		ids = append(ids, t.ID)
	}
	for _, id := range c.program.Levels() {
		if len(c.causes) > 0 && !slices.Contains(ids, id) { // its file does not load
			ids = append(ids, c.target(id, api.Module{}).ID)
		}
	}
	if c.Level != "" && !slices.Contains(ids, c.Level) && len(c.causes) == 0 && !c.partial {
		return optionErrorf("unknown level %q%s", c.Level, text.DidYouMean(c.Level, ids))
	}
	c.targets = slices.DeleteFunc(c.targets, func(t *target) bool {
		return c.Level != "" && t.ID != c.Level || c.File != "" && t.module.ID == "" && t.file != c.File
	})
	for _, t := range c.targets {
		t.powers = c.program.Powers(t.ID, t.file)
	}
	return nil
}
