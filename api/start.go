package api

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"drl/engine"
	"drl/engine/dice"
	"drl/engine/grid"
	"drl/engine/text"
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
			r.GrantTrait(r.vm.ToString(id))
		}
	}
	if setup.Kit != nil && err == nil {
		_, err = r.Run(*setup.Kit)
	}
	if err != nil {
		r.report(r.loadFault(err))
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
	for i, v := range []lua.Value{lua.Int(setup.Difficulty), lua.String(setup.Challenge), lua.String(setup.Secondary), lua.Bool(setup.Archangel)} {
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

// orStock runs a hook of the stock game for a module that lacks it.
func (r *Runtime) orStock(hook engine.Hook) {
	if !r.game.Hooks[engine.OwnerModule].Has(hook) {
		r.run("module", r.tables.stock, hooks[hook].Name, lua.BuildBudget)
	}
}

func (r *Runtime) layOutEpisode() {
	if r.single() {
		floor := lua.NewTable(0, 3)
		for _, key := range []string{"style", "danger", "number"} {
			floor.RawSetString(key, lua.Int(1))
		}
		lua.SetAt(r.record("episode"), 1, floor)
		return
	}
	if r.game.LevelSet() {
		r.layOutLevelSet()
		return
	}
	r.orStock(engine.OnCreateEpisode)
	r.game.Notify(engine.Call{Hook: engine.OnCreateEpisode})
}

// firstLevel returns where the game begins, and makes room in the episode for a
// level that is played alone.
func (r *Runtime) firstLevel(setup Setup) (engine.Destination, bool) {
	if setup.Level == "" {
		return engine.Destination{Depth: cmp.Or(max(setup.Depth, 0), r.startingDepth(setup.Stage))}, true
	}
	proto, episode := r.chosen(levels, lua.String(setup.Level)), r.record("episode")
	if proto == nil {
		return engine.Destination{}, false
	}
	lowest, _, special := rangeOf(proto.RawGetString("level"))
	for depth := lua.Len(episode); depth >= 1 && !special; depth-- {
		if stringField(orEmpty(lua.At(episode, depth)), "script") == setup.Level {
			lowest = depth
		}
	}
	to := engine.Destination{Depth: cmp.Or(setup.Depth, max(lowest, 1))}
	was, floor := orEmpty(lua.At(episode, to.Depth)), lua.NewTable(0, 3)
	if !special && stringField(was, "script") == setup.Level {
		return to, true
	}
	floor.RawSetString("style", first(was.RawGetString("style"), lua.Int(1)))
	floor.RawSetString("danger", first(was.RawGetString("danger"), lua.Int(to.Depth)))
	if special {
		to.Special = setup.Level
	} else {
		floor.RawSetString("script", lua.String(setup.Level))
	}
	lua.SetAt(episode, to.Depth, floor)
	return to, true
}

func (s scripts) Floor(depth int) (engine.Floor, bool) {
	entry := lua.At(s.record("episode"), depth)
	floor, found := entry.(*lua.Table)
	if !found {
		message := fmt.Sprintf("player.episode has no entry for depth %d", depth)
		if entry != lua.Nil {
			message = fmt.Sprintf(`player.episode[%d] must be a table such as { script = "id" }, got %s`, depth, s.describe(entry))
		} else if lua.Len(s.record("episode")) == 0 {
			message += "; OnCreateEpisode must assign it a list of floors"
		}
		s.report(s.faultAt(s.blameEpisode(), "no-floor", "%s", message))
		return engine.Floor{}, false
	}
	return engine.Floor{
		Script: stringField(floor, "script"), Name: shortened(stringField(floor, "name")), Special: stringField(floor, "special"),
		Style: limited(floor, "style", u8), Number: limited(floor, "number", u16), Danger: limited(floor, "danger", u16),
	}, true
}

func (r *Runtime) blameEpisode() lua.Position {
	if fn := functionField(r.tables.owners[engine.OwnerModule], "OnCreateEpisode"); fn != nil && r.ledger.Setup.Module != "" {
		return lua.Defined(fn)
	}
	return r.exitFrom
}

func (s scripts) Build(id string) bool {
	r, l := s.Runtime, &s.game.Level
	r.tables.levelData = lua.NewTable(0, 0)
	r.setFloor()
	var builder *lua.Function
	var built bool
	switch module := r.tables.owners[engine.OwnerModule]; {
	case id != "":
		builder, built = r.create(id)
	case r.single():
		builder = functionField(module, "run")
		_, built = r.run("module", module, "run", lua.BuildBudget)
	default:
		if builder, built = r.generate(); built {
			r.addCounter()
		}
	}
	r.setFloor()
	for c := range grid.Full.Coords() {
		if built && l.Cell(c) == 0 {
			var at lua.Position
			if builder != nil {
				at = lua.Defined(builder)
			}
			r.report(r.faultAt(at, "unfilled", `%s leaves squares unfilled, the first at (%d,%d); begin with generator.fill("wall")`, l.ID, c.X, c.Y))
			return false
		}
	}
	return built
}

func (r *Runtime) setFloor() {
	l := &r.game.Level
	l.Floor = cmp.Or(r.cellIn(r.styleOf(l.Style), "floor"), r.game.Catalog.FindCell("floor"))
}

func (r *Runtime) create(id string) (*lua.Function, bool) {
	proto, l := r.lookUp(levels, lua.String(id)), &r.game.Level
	if proto == nil || functionField(proto, "Create") == nil {
		r.report(r.faultAt(r.blameEpisode(), "unknown-id", "depth %s names the unknown level %s%s",
			strconv.Itoa(r.game.Player.Depth), quoted(id), text.DidYouMean(id, idsIn(r.registry[levels]))))
		return nil, false
	}
	if entry := stringField(proto, "entry"); entry != "" {
		scripts{r}.AddHistory(entry)
	}
	l.Name, l.Feeling = shortened(stringField(proto, "name")), shortened(stringField(proto, "welcome"))
	r.game.Say(l.Feeling)
	r.own(engine.OwnerLevel, proto)
	builder := functionField(proto, "Create")
	_, built := r.invoke("level", proto, "Create", builder, lua.BuildBudget)
	r.own(engine.OwnerLevel, proto) // Create may have given it more hooks
	return builder, built
}

// generate has the module build a random level and, if it fails at that in a
// campaign, the stock game.
func (r *Runtime) generate() (*lua.Function, bool) {
	g, before := r.game, r.faults
	if g.Check(engine.Call{Hook: engine.OnGenerate}) {
		r.orStock(engine.OnGenerate)
	}
	if r.faults > before && !g.Hero().Placed {
		g.Blank()
		if _, built := r.run("module", r.tables.stock, "OnGenerate", lua.BuildBudget); !built {
			return nil, false
		}
	}
	if g.Hero().Placed {
		g.Level.Start = grid.Coord{} // level:player is for Create and run
	}
	r.placeBoss()
	r.own(engine.OwnerLevel, r.tables.generator)
	return functionField(r.tables.owners[engine.OwnerModule], "OnGenerate"), true
}

func (s scripts) Conclude() {
	if p := s.game.Campaign; s.game.LevelSet() || p != nil && p.Rules.FinalStage > 0 && p.Rules.FinalStage < len(p.Floors) {
		s.game.Say("@GThe last stage is behind you. You have won!") // the stock story has another end
	} else if !s.game.Options.OneLevel && s.game.Check(engine.Call{Hook: engine.OnWinGame}) {
		s.orStock(engine.OnWinGame)
	}
}

// Difficulty returns the number of a difficulty given by its number, id, name,
// code, or DIFF_ constant with or without that prefix.
func (r *Runtime) Difficulty(name string) (int, error) {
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

// Target returns the square that a script's coord, being or item stands for.
func (r *Runtime) Target(v lua.Value) (grid.Coord, bool) {
	if t := r.handleOf(v).thing(); t != nil {
		return t.Pos, true
	} else if at := coordOf(v); at != nil {
		return *at, true
	}
	return grid.Coord{}, false
}

// Episode lists the entries of player.episode, from depth 1.
func (r *Runtime) Episode() (floors []Prototype) {
	episode := r.record("episode")
	for depth := 1; depth <= lua.Len(episode); depth++ {
		floors = append(floors, Prototype{orEmpty(lua.At(episode, depth))})
	}
	return floors
}
