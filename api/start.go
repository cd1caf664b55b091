package api

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"drl/engine"
	"drl/engine/dice"
	"drl/lua"
)

// Setup is all that a game depends on besides its content and its commands.
// Saves and recordings store it under these names.
type Setup struct {
	Seed       uint64
	Difficulty int    // a nid in diff; 0 is the default
	Name       string // the player's
	Class      string // an id in klasses; "" is the marine

	// ModDifficulty is the id of a data file's difficulty, whose base then stands for
	// Difficulty. Stage is that of a checkpoint to begin from, or 0.
	ModDifficulty string `json:",omitempty"`
	Stage         int    `json:",omitempty"`

	Challenge, Secondary string // ids in chal, or ""
	Archangel            bool

	// Module is the id of the module to play, or "" for the stock game.
	Module string
	// Level is a registered level to play alone; leaving it ends the game.
	Level string
	// Depth is where Level stands, or else the floor to begin on; 0 is the default.
	Depth int

	// DepthKit gives the player the level, traits and gear that are typical of the
	// first depth, and Kit is a script that equips it.
	DepthKit bool
	Kit      *File

	FirstTrait bool // the player picks one at the start
	Intro      bool // the story's opening is shown
	God        bool
	TickLimit  int

	// Profile holds the counters from earlier games; see [ProfileKey].
	Profile map[string]int
}

// Begin makes the player and builds the first level; [engine.Game.Enter] is
// next. It reports false, after a fault, if there is no game to play.
func (r *Runtime) Begin(setup Setup) bool {
	g, before := r.game, r.faults
	r.ledger.Setup = setup
	maps.Copy(r.ledger.Profile, setup.Profile)
	g.Seed, g.Rand = setup.Seed, dice.Derive(setup.Seed, "start", 0)
	g.Options = engine.Options{God: setup.God, TickLimit: setup.TickLimit}
	if !r.setRules(setup) || setup.ModDifficulty != "" && !r.beginCampaign(setup.ModDifficulty) {
		return false
	}
	r.spreadEnemies()
	g.Notify(engine.Call{Hook: engine.OnLoadBase})
	if !r.makePlayer(setup) || setup.Module != "" && !r.loadModule(setup.Module) {
		return false
	}
	r.own(engine.OwnerCore, r.tables.core)
	g.Options.OneLevel = setup.Level != "" || r.single()
	g.Notify(engine.Call{Hook: engine.OnLoad})
	if !g.Options.OneLevel && !g.LevelSet() {
		g.Check(engine.Call{Hook: engine.OnIntro, Flag: !setup.Intro})
	}
	r.layOutEpisode()
	g.Notify(engine.Call{Hook: engine.OnLoaded})
	to, found := r.firstLevel(setup)
	if r.faults > before && lua.Len(r.record("episode")) == 0 {
		return false
	}
	return found && r.outfit(setup, to.Depth) && g.Build(to)
}

func (r *Runtime) outfit(setup Setup, depth int) bool {
	var result lua.Value
	var err *lua.Error
	if stock := r.mods[0].find("base/outfit.lua"); setup.DepthKit && stock != nil {
		if result, err = r.runOnce(0, stock); err == nil {
			result, err = r.vm.Call(result, lua.BuildBudget, lua.Int(depth))
		}
		for _, id := range elements(orEmpty(result)) {
			r.grantTrait(r.vm.ToString(id))
		}
	}
	if setup.Kit != nil && err == nil {
		_, err = r.Run(*setup.Kit)
	}
	if err != nil {
		r.report(r.Fault(err))
	}
	return err == nil
}

// chosen looks up something that the set-up names.
func (r *Runtime) chosen(which registryID, id lua.Value) *lua.Table {
	proto := r.lookUp(which, id)
	if name := r.vm.ToString(id); proto == nil {
		_, message := r.unknownID(r.registry[which], name)
		r.report(r.faultAt(lua.Position{}, "unknown-id", "%s", message))
	}
	return proto
}

func (r *Runtime) setRules(setup Setup) bool {
	d := r.chosen(difficulties, lua.Int(setup.Difficulty))
	if d == nil {
		return false
	}
	r.game.Difficulty = engine.Difficulty{
		Number: setup.Difficulty, Name: stringField(d, "name"), ToHitBonus: limited(d, "tohitbonus", s8),
		ExpFactor: numberField(d, "expfactor"), ScoreFactor: numberField(d, "scorefactor"), AmmoFactor: numberField(d, "ammofactor"),
		Speed: numberField(d, "speed"), Respawn: boolField(d, "respawn"),
	}
	for i, v := range []lua.Value{
		lua.Int(setup.Difficulty), lua.String(setup.Challenge), lua.String(setup.Secondary), lua.Bool(setup.Archangel),
	} {
		r.vm.Globals().RawSetString(gameGlobals[i], v)
	}
	if setup.Module == "" {
		r.own(engine.OwnerModule, r.tables.stock)
	}
	r.own(engine.OwnerCore, r.tables.core)
	for i, id := range []string{setup.Challenge, setup.Secondary} {
		if id != "" {
			challenge := r.chosen(challenges, lua.String(id))
			if challenge == nil {
				return false
			}
			r.own(engine.OwnerChallenge+engine.Owner(i), challenge)
		}
	}
	return true
}

func (r *Runtime) makePlayer(setup Setup) bool {
	proto, class := r.chosen(beings, lua.String("soldier")), r.chosen(classes, lua.String(cmp.Or(setup.Class, "marine")))
	if proto == nil || class == nil {
		return false
	}
	g, hero := r.game, r.newBeing(proto, r.tables.player)
	g.MakePlayer(hero)
	hero.Name, g.Player.Class = shortened(cmp.Or(setup.Name, hero.Name)), intField(class, "nid")
	for _, record := range records {
		r.record(record.name)
	}
	g.BeingCreated(hero)
	r.run("klass", class, "OnPick", lua.HookBudget, r.tables.player.table)
	g.Notify(engine.Call{Hook: engine.OnCreatePlayer})
	if setup.FirstTrait {
		scripts{r}.PickTrait()
	}
	return true
}

// stockDifficulty returns the number of a difficulty given by its number, id, name,
// code, or DIFF_ constant with or without that prefix.
func (r *Runtime) stockDifficulty(name string) (int, error) {
	var choices []string
	constant, _ := constantValue("DIFF_" + strings.TrimPrefix(strings.ToUpper(name), "DIFF_"))
	for _, d := range entries(r.registry[difficulties]) {
		nid := intField(d, "nid")
		for _, spelling := range []string{strconv.Itoa(nid), stringField(d, "id"), stringField(d, "name"), stringField(d, "code")} {
			if strings.EqualFold(spelling, name) || nid == constant {
				return nid, nil
			}
		}
		choices = append(choices, fmt.Sprintf("%d (%s)", nid, stringField(d, "name")))
	}
	return 0, fmt.Errorf("unknown difficulty %s; choose from %s", quoted(name), strings.Join(choices, ", "))
}
