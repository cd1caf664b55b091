package load_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/campaign"
	"drl/engine/data"
	"drl/internal/mods/spawnset/spawnsettest"
	"drl/internal/tools/bot"
	"drl/internal/tools/drltest"
)

// yard has one monster of speed 100, walled in, and scripts with state of their own.
const yard = `local entries = 0
core.declare("calls", {})
core.declare("between", function () table.insert(calls, player.depth) end)
register_level "yard" {
	name = "Yard",
	Create = function ()
		generator.fill("wall")
		generator.fill("floor", area.new(2, 2, 20, 10))
		level.map[coord.new(70, 15)] = "floor"
		level:drop_being("former", coord.new(70, 15)).speed = 100
		level:player(5, 5)
	end,
	OnEnter = function () entries = entries + 1 level.status = entries end,
}`

func campaignMod(files map[string]string) api.Mod {
	files["yard.lua"] = yard
	return modOfFiles("m", files)
}

func startOn(t testing.TB, content *drl.Content, difficulty string) *drl.Game {
	t.Helper()
	return drltest.Must(content.Start(drl.Setup{Seed: 1, ModDifficulty: difficulty}))(t)
}

func yards(count int) string {
	return fmt.Sprintf(`{"levelOrder": [{"type": "randomizer", "pool": ["yard"], "count": %d}]}`, count)
}

// inYards starts a game of a difficulty that plays three yards.
func inYards(t testing.TB, keys, scores string) *drl.Game {
	t.Helper()
	return startOn(t, drltest.Must(drl.LoadMods(campaignMod(map[string]string{
		"difficulties/d.json": `{"levelSet": "m", "scoreSet": "score_set.json", ` + keys + "}", "level_set.json": yards(3), "score_set.json": "{" + scores + "}",
	})))(t), "d")
}

// after runs Lua, and lets the tick end.
func after(t testing.TB, g *drl.Game, source string) {
	t.Helper()
	drltest.Must(g.Eval(source))(t)
	drltest.Must(g.Do(drltest.Ticks(1)))(t)
}

func monsterOf(g *drl.Game) *engine.Being {
	all := g.Rules().Level.Beings
	return all[slices.IndexFunc(all, func(b *engine.Being) bool { return !b.IsPlayer })]
}

func lastMessage(g *drl.Game) string { return g.Rules().Messages[len(g.Rules().Messages)-1] }

func TestSpeedMercyLivesAndBonuses(t *testing.T) {
	content := drltest.Must(drl.LoadMods(campaignMod(map[string]string{"level_sets/s.json": yards(20), "score_events/bonus.json": "{}", "difficulties/Easy Go.gvf": `{
		Directory = "data\levels\s" StartStage = 1 FinalStage = 14 StartingLives = 4 CoinsForLife = 30 MinCollapseCount = 3
		SpeedScale = 0.50 StageStepSpeedScale = 0.019 ScoreScale = 1.0 Timescale = 1.0 TimescaleWarmup = 1.5 LivesBonus = 50000i64 PerfectBonus = 10000i64
		Downgrade { LossDelay = 1 Reductions = 5 MidSpeed = -5.0 MinSpeed = -0.2 SpawnStreak = 20 } }`})))(t)
	settled := func(g *drl.Game) int {
		drltest.Must(g.Do(drltest.Ticks(campaign.WarmupTicks)))(t)
		return monsterOf(g).Speed
	}
	g := startOn(t, content, "easy_go")
	drltest.Equal(t, "in the warm-up", monsterOf(g).Speed, 75)
	for deaths, want := range []int{50, 50, 45, 40, 40} {
		drltest.Equal(t, fmt.Sprint("after deaths: ", deaths), settled(g), want)
		drltest.Equal(t, "over", g.Rules().Over(), false)
		after(t, g, "player:kill()")
	}
	drltest.Equal(t, "after five deaths", g.Rules().Outcome, engine.Died)

	g = startOn(t, content, "easy_go")
	g.Rules().EarnCoins(65)
	drltest.Equal(t, "lives", g.Rules().Campaign.Lives, 4+2)
	for range 3 {
		after(t, g, "player:kill()")
	}
	for range 20 {
		slay(t, g, 1)
	}
	drltest.Equal(t, "after a streak", settled(g), 45)
	for range 13 {
		after(t, g, "player:exit()")
	}
	drltest.Equal(t, "in stage 14", settled(g), 75)
	before := g.Rules().Tally()
	after(t, g, "player:exit()")
	drltest.Equal(t, "outcome", g.Rules().Outcome, engine.Won)
	drltest.Equal(t, "the last level's points", g.Rules().Tally()-before, 10000+150000)
}

// slay has the player kill some new monsters at once.
func slay(t testing.TB, g *drl.Game, count int) {
	t.Helper()
	for rules := g.Rules(); count > 0; count-- {
		b := rules.Spawn("former", rules.Hero().Pos)
		b.ExpValue = 0
		rules.Kill(b, true, engine.Blow{Attacker: rules.Hero()})
	}
}

func TestALostLifeTurnsBackScriptsAndGearAcrossASave(t *testing.T) {
	g := inYards(t, `"StartingLives": 2`, "")
	after(t, g, "player:exit()")
	rules, entered := g.Rules(), g.Rules().Time
	after(t, g, `player.inv:add("lmed") player.coins = 7 player.score = 900 calls[1] = 1 level:summon("imp") player.hp = 3`)
	restored := drltest.Reloaded(t, g)
	for _, game := range []*drl.Game{g, restored} {
		for range 2 {
			after(t, game, "player:kill()")
			drltest.HoldsInLua(t, game, "level.status == 2 and #calls == 0 and player.depth == 2 and player.hp == player.hpmax", "player.coins == 7 and player.score == 900")
			drltest.Equal(t, "monsters", game.Rules().Monsters(), 1)
			drltest.Equal(t, "time", game.Rules().Time, entered)
		}
	}
	drltest.Equal(t, "the rules' address", g.Rules(), rules)
	drltest.Equal(t, "the restored game", drltest.Hash(t, restored), drltest.Hash(t, g))
	drltest.Equal(t, "the saved difficulty", restored.Setup().ModDifficulty, "d")
}

func TestLifeConfigs(t *testing.T) {
	g := inYards(t, `"scoreMultiplier": 10, "lifeConfig": {"type": "score", "scorePerLife": 100, "countUnmultipliedScore": true,
		"rollbackScoreAfterFailure": true, "rollbackCoinsAfterFailure": true}`, `"deed": {"score": "[n]"}`)
	after(t, g, `player.coins = 5 player:score_event("deed", {n = 250})`)
	drltest.HoldsInLua(t, g, "player.lives == 2 and player.score == 2500")
	after(t, g, "player:kill()")
	drltest.HoldsInLua(t, g, "player.lives == 1 and player.score == 0 and player.coins == 0", `player:score_event("deed", {n = 250}) == 2500 and player.lives == 1`)

	g = inYards(t, `"lifeConfig": {"type": "none"}`, "")
	for range 3 {
		after(t, g, "player:kill()")
	}
	drltest.Equal(t, "over, with endless tries", g.Rules().Over(), false)
}

func TestRunsOfKills(t *testing.T) {
	g := inYards(t, `"base": 4`, `"match": {"value": 1, "font": "a", "text": "[length] .. ' ' .. [match.cascade] .. ' ' .. [comboLv] .. ' ' .. [comboBoost]"}`)
	drltest.HoldsInLua(t, g, "DIFFICULTY == 4", `difficulties.d.data.base == 4`)
	for i, want := range []string{"@L3 2 1 true", "@L3 2 2 false"} {
		slay(t, g, 2)
		drltest.Must(g.Do(drltest.Ticks(30)))(t)
		g.Rules().Statistics["damage_taken"] += i
		slay(t, g, 1)
		drltest.Must(g.Do(drltest.Ticks(31)))(t)
		drltest.Equal(t, "the run", lastMessage(g), want)
	}
	slay(t, g, 2)
	drltest.Must(g.Do(drltest.Ticks(31)))(t)
	slay(t, g, 1)
	drltest.Must(g.Do(drltest.Ticks(31)))(t)
	drltest.Equal(t, "runs that scored", g.Rules().Player.Score, 2)
}

func checkSpheres(t *testing.T, g *drl.Game, event string) {
	t.Helper()
	for _, row := range []struct {
		length, combo, chain, points int
		boost                        bool
		text                         string
	}{{3, 0, 1, 300, false, "300"}, {3, 3, 1, 300, true, "300 COMBO X3"}, {4, 5, 2, 1200, true, "1200 COMBO X5 CHAIN X2"}, {5, 9, 3, 1500, false, "1500 CHAIN X3"}} {
		drltest.HoldsInLua(t, g, fmt.Sprintf("player:score_event(%q, {length = %d, comboBoost = %t, comboLv = %d, chainLv = %d}) == %d", event, row.length, row.boost, row.combo, row.chain, row.points))
		drltest.Equal(t, event, lastMessage(g), "@L"+row.text)
	}
}

func TestScoreEvents(t *testing.T) {
	const gem = `"gem_6": {"value": 6000, "text": [{"type": "parameter", "name": "score"}], "font": "score0.json"}`
	g := inYards(t, `"name": "D"`, gem+`,
		"a": {"value": "100 * ([length] + ([comboBoost] ? max([comboLv]-3, 0) : 0)) * [chainLv]", "font": "[font]",
			"text": "[_score] .. ([comboBoost] && [comboLv] > 2 ? \"\\nCOMBO X\" .. [comboLv] : \"\") .. ([chainLv] != 1 ? \"\nCHAIN X\" .. [chainLv] : \"\")"},
		"b": {"value": "100 * ([length] + { IF [comboBoost] THEN max([comboLv]-3, 0) }) * [chainLv]", "font": "[font]",
			"text": "[_score] .. { IF [comboBoost] && [comboLv] > 2 THEN '\\nCOMBO X' .. [comboLv] } .. { IF [chainLv] != 1 THEN '\\nCHAIN X' .. [chainLv] }"},
		"lmed": {"value": 1234, "text": "${'@' .. [event.fscore]}", "fonts": {"options": ["f1", "f2"], "default": "f3", "choice": "[depth] + 1"}},
		"broken": {"value": "[entries] + 1"}, "endless": {"value": "1/0"}`)
	checkSpheres(t, g, "a")
	checkSpheres(t, g, "b")
	for scale, want := range map[string]string{"1": "6000", "1.5": "9000"} {
		g := inYards(t, `"ScoreScale": `+scale, gem+`, "flat": {"value": 2.5, "ignoreDifficultyMultiplier": true}`)
		drltest.HoldsInLua(t, g, `player:score_event("gem_6") == `+want, `player:score_event("flat") == 3`)
		drltest.Equal(t, "gem_6", lastMessage(g), "@L"+want)
	}
	before := g.Rules().Player.Score
	for range 2 {
		drltest.Must(g.Eval(`level:drop_item("lmed", player.position)`))(t)
		drltest.Must(g.Do(drl.Command{Verb: engine.PickUp}))(t)
	}
	for name, want := range map[string]string{"broken": "[entries], which is not set", "endless": "not a finite number"} {
		if _, err := g.Eval("player:score_event('" + name + "')"); err == nil || !strings.HasPrefix(err.Error(), "m/score_set.json:7: error") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", name, err)
		}
	}
	drltest.Equal(t, "for two of an item", g.Rules().Player.Score-before, 1234)
	drltest.Equal(t, "its message", slices.Contains(g.Rules().Messages, "@y@@1,234"), true)
}

func TestALoneScoreEventServesOnlyASetThatLacksIt(t *testing.T) {
	g := startOn(t, drltest.Must(drl.LoadMods(campaignMod(map[string]string{
		"difficulties/d.json": `{"scoreSet": "m"}`, "score_set.json": `{"coin": {"value": 1}}`,
		"score_events/coin.json": `{"value": 20}`, "score_events/gem.json": `{"value": 300}`,
	})))(t), "d")
	drltest.Equal(t, "the set's event", g.Rules().ScoreEvent("coin"), 1)
	drltest.Equal(t, "the lone event", g.Rules().ScoreEvent("gem"), 300)
}

func TestLifeBonusCountsEachLifeOnce(t *testing.T) {
	for _, c := range []struct {
		lives  int
		value  string
		points int
	}{{4, "[session.lives] * 1000", 4000}, {4, "1000", 4000}, {0, "5 + [session.lives]", 5}, {0, "5", 0}} {
		g := inYards(t, fmt.Sprint(`"StartingLives": `, c.lives), `"life_bonus": {"score": "${`+c.value+`}"}`)
		after(t, g, "player:win()")
		drltest.Equal(t, c.value, g.Rules().Player.Score, c.points)
	}
}

func TestSessionScoreIsTheScoreSoFar(t *testing.T) {
	g := inYards(t, `"base": 2`, `"coin": {"value": "[session.score] + 1"}`)
	g.Rules().EarnCoins(3)
	drltest.Equal(t, "the score", g.Rules().Player.Score, 1+2+4)
}

func TestAParameterThatIsNeverSetIsNoErrorInPlay(t *testing.T) {
	g := inYards(t, `"base": 2`, `"coin": {"value": "[level.time] + 1"}, "own": {"value": "[nope] > 'a'"},
		"gem": {"value": 7, "text": "'x' .. [entries]", "font": "a"}`)
	drltest.HoldsInLua(t, g, `player:score_event("coin") == 0`, `player:score_event("own") == 0`, `player:score_event("gem") == 7`)
	drltest.Equal(t, "the message", lastMessage(g), "@L7")
}

func TestSetsAndEventsExtendOthers(t *testing.T) {
	content := drltest.Must(drl.LoadMods(campaignMod(map[string]string{
		"difficulties/d.gvf":  `{ _Extends = "difficulties/e.json" }`,
		"difficulties/e.json": `{"levelSet": "a", "scoreSet": "a", "ScoreScale": 2}`,
		"level_sets/a.json":   `{"_extends": "level_sets/b.json"}`,
		"level_sets/b.json":   `{"_extends": "c", "level_order": [{"level": "yard"}, {"level": "yard"}]}`,
		"level_sets/c.json":   `{"levelOrder": [{"level": 1}, {"level": 1}, {"level": 1}], "checkpoints": [1, 2]}`,
		"score_sets/a.json": `{"_extends": "b", "x": {"score": 3}, "y": null,
			"z": {"value": {"type": "if", "condition": false, "if": 1}}}`,
		"score_sets/b.json": `{"x": {"value": 1, "font": "2"}, "y": {"value": 1}, "w": {"_extends": "coin"},
			"z": {"value": {"type": "if", "condition": true, "if": 1, "else": 9}}}`,
		"score_events/coin.json": `{"_extends": "score_events/gem.json", "ignoreDifficultyMultiplier": true}`,
		"score_events/gem.json":  `{"score": 500}`,
	})))(t)
	drltest.Equal(t, "warnings", len(content.Warnings()), 0)
	g := startOn(t, content, "d")
	floors := g.Rules().Campaign.Floors
	drltest.Equal(t, "floors", fmt.Sprint(len(floors), floors[1].Level, floors[1].Stage), "2yard2")
	for name, want := range map[string]int{"x": 6, "y": 0, "z": 0, "w": 500, "coin": 500, "gem": 1000} {
		drltest.Equal(t, name, g.Rules().ScoreEvent(name), want)
	}
	drltest.Equal(t, "in the inherited font", lastMessage(g), "@y6")
}

func TestSetsMayBeWrittenInPlace(t *testing.T) {
	content := drltest.Must(drl.LoadMods(campaignMod(map[string]string{
		"difficulties/d.json": `{"levelSet": ` + yards(2) + `, "scoreSet": {"coin": {"value": 1}, "gem": {"value": 2}}}`,
		"difficulties/e.gvf":  `{ _extends = "d" ScoreSet { gem { value = 5 } } }`,
		"difficulties/f.json": `{"_extends": {"StartingLives": 7}, "levelSet": {"_extends": "d"}}`,
		"level_sets/d.json":   yards(3),
	})))(t)
	for id, want := range map[string]string{"d": "difficulties/d 2 1 2 0", "e": "difficulties/d 2 1 5 0", "f": "difficulties/f 3 0 0 7"} {
		g := startOn(t, content, id).Rules()
		p := g.Campaign
		drltest.Equal(t, id, fmt.Sprint(p.Rules.Levels.ID+" ", len(p.Floors), g.ScoreEvent("coin"), g.ScoreEvent("gem"), p.Lives), want)
	}
}

func TestEnemiesAndArenasExtendOthers(t *testing.T) {
	content := drltest.Must(drl.LoadMods(campaignMod(map[string]string{
		"enemies/rat/enemy.json": `{"fighterName": "rat", "minHp": 2, "previewImageName": "up.png", "drl": {"speed": 120, "armor": 1},
			"idle": [{"timePerFrame": 0, "frameNames": ["up.png"]}]}`,
		"enemies/rat/up.png": string(drltest.Must(os.ReadFile("../../testdata/samples/cellar/enemies/moth/up.png"))(t)),
		"enemies/king.json":  `{"_extends": "enemies/rat/enemy.json", "fighterName": "king", "drl": {"armor": 3}}`,
		"arenas/pit":         plainArena, "arenas/pit.json": `{"_extends": "still", "name": "Pit"}`,
		"arenas/still.json": `{"name": "Still", "extensions": [{"id": 1, "values": [0]}]}`,
	})))(t)
	drltest.Equal(t, "warnings", fmt.Sprint(content.Warnings()), "[]")
	g := drltest.Must(content.Start(drl.Setup{Level: "pit"}))(t)
	drltest.HoldsInLua(t, g, `beings.king.speed == 120 and beings.king.armor == 3 and beings.king.hp == 20`, `level.name == "Pit"`)
	drltest.Equal(t, "moving", g.Rules().Level.Arena.Plan.CanMove, false)
}

func TestTheSampleCampaign(t *testing.T) {
	content := cellarSample(t)
	g := startOn(t, content, "sober")
	rules, said := g.Rules().Campaign.Rules, g.Rules().Said
	g.Rules().EarnCoins(1)
	drltest.Equal(t, "sober", fmt.Sprint(g.Rules().Campaign.Lives, g.Rules().Player.Score, g.Rules().Said-said), "2 38 0")
	for depth, want := range []string{"Steps 80", "Racks 80", "Drains 80", "The Vat 90"} {
		drltest.Equal(t, "level and speed", fmt.Sprint(g.Rules().Level.Name, " ", rules.Speed(100, g.Rules().Campaign.Stage, 0, 0)), want)
		drltest.Equal(t, "unlocked", slices.Contains(g.Rules().Campaign.Unlocked, 2), depth == 3)
		after(t, g, "player:exit()")
	}
	drltest.Equal(t, "the end", fmt.Sprint(g.Rules().Outcome, " ", g.Rules().Tally()), "won 1538")

	g = startOn(t, content, "tipsy")
	g.Rules().EarnCoins(1)
	drltest.Equal(t, "tipsy", fmt.Sprint(g.Rules().Campaign.Lives, g.Rules().Player.Score, g.Rules().Campaign.Rules.Speed(100, 2, 0, 0)), "0 50 90")
	g.Rules().EarnCoins(29)
	drltest.Equal(t, "tipsy's lives", g.Rules().Campaign.Lives, 1)

	unscaled := *rules
	unscaled.ScoreScale, g.Rules().Campaign.Rules = 1, &unscaled
	checkSpheres(t, g, "spheres")
	drltest.Equal(t, "kill", fmt.Sprint(g.Rules().ScoreEvent("kill", data.Of(32).As("xp")), lastMessage(g)), "32@y+32")
	drltest.Equal(t, "gem", fmt.Sprint(g.Rules().ScoreEvent("gem", data.Of(5).As("count")), lastMessage(g)), "50@R50 for gems")
	drltest.Equal(t, "bonus", g.Rules().ScoreEvent("bonus", data.Of(100).As("amount")), 0)

	g = startOn(t, content, "gentle")
	g.Rules().EarnCoins(1)
	drltest.Equal(t, "gentle", fmt.Sprint(g.Rules().Level.Name, g.Rules().Campaign.Lives, g.Rules().Player.Score), "The Vat6 0")
	for _, want := range []int{75, 75, 71, 68, 68, 68} {
		after(t, g, "player:kill()")
		drltest.HoldsInLua(t, g, fmt.Sprint(`beings.former.speed = 100 return level:summon("former").speed == `, want))
	}
	after(t, g, "player:exit()")
	drltest.Equal(t, "gentle's end", fmt.Sprint(g.Rules().Outcome, " ", g.Rules().Tally()), "won 2600")
}

func TestTheSampleLevelSet(t *testing.T) {
	floors := startOn(t, drltest.Must(drl.Load(othersSample(t, "level-set")))(t), "level_set").Rules().Campaign.Floors
	drltest.Equal(t, "checkpoints", fmt.Sprint(len(floors), floors[0].Checkpoints), "4 [{1 true}]")
	for i, floor := range floors {
		drltest.Equal(t, "floor", fmt.Sprint(floor.Level, floor.Name, " ", floor.Stage), fmt.Sprintf("1-%d 1", i+1))
	}
}

func TestRandomizersDrawFromTheSeed(t *testing.T) {
	for mode, want := range map[campaign.Mode]int{campaign.Repeat: 9, campaign.NoRepeat: 6, campaign.Order: 3} {
		set, seen := campaign.LevelSet{Entries: []campaign.Entry{{Pool: []string{"a", "b", "c"}, Count: 2, Mode: mode}}}, map[string]bool{}
		for seed := range uint64(200) {
			floors := (&campaign.Rules{Levels: &set}).Floors(seed)
			seen[floors[0].Level+floors[1].Level] = true
		}
		drltest.Equal(t, string(mode)+" draws", len(seen), want)
	}
}

func TestCallbacksAndTheStockEpisode(t *testing.T) {
	const call, level = `{"type": "uiScript", "callback": "between"}`, `{"type": "level", "level": "levels/yard.json"}`
	content := drltest.Must(drl.LoadMods(campaignMod(map[string]string{
		"level_set.json":          `{"level_order": [` + strings.Join([]string{call, level, call, level, call}, ",") + "]}",
		"difficulties/short.json": `{"startstage": 2, "FINALSTAGE": 3}`,
	})))(t)
	g := startOn(t, content, "m")
	after(t, g, "player:exit()")
	after(t, g, "player:exit()")
	drltest.HoldsInLua(t, g, `table.concat(calls) == "112" and player:has_won()`)
	g = startOn(t, content, "short")
	drltest.HoldsInLua(t, g, fmt.Sprint("player.depth == 2 and #player.episode == ", len(g.Rules().Campaign.Floors)))
	after(t, g, "player:exit()")
	after(t, g, "player:exit()")
	drltest.HoldsInLua(t, g, "player.depth == 3 and player:has_won()")
}

func TestALevelSetsBiomesAdmitEnemies(t *testing.T) {
	content := drltest.Must(drl.LoadMods(campaignMod(map[string]string{
		"level_set.json":   `{"levelOrder": [{"level": 1, "biomes": ["moon"]}, {"level": 2}]}`,
		"enemies/owl.json": `{"fighterName": "owl", "minHp": 1, "biomes": ["moon"], "drl": {"weight": 10000000}}`,
	})))(t)
	drltest.Equal(t, "warnings", len(content.Warnings()), 0)
	g := startOn(t, content, "m")
	drltest.HoldsInLua(t, g, `level:roll_being() == "owl"`)
	after(t, g, "player:exit()")
	drltest.HoldsInLua(t, g, `level:roll_being() ~= "owl"`)
}

func TestTimescaleRunsTheArenaClock(t *testing.T) {
	g := drltest.Must(drltest.Must(drl.LoadMods(campaignMod(map[string]string{
		"arenas/pit": string(spawnsettest.Plain().Bytes()), "difficulties/d.json": `{"Timescale": 2, "TimescaleWarmup": 0.5}`,
	})))(t).Start(drl.Setup{Level: "pit", ModDifficulty: "d"}))(t)
	drltest.Must(g.Do(drltest.Ticks(60)))(t)
	drltest.Equal(t, "the clock", g.Rules().Level.Arena.Clock(), 25+20)
}

func TestCampaignMistakes(t *testing.T) {
	const d, e, s = "difficulties/d.json", "config/difficulties/e.gvf", "level_sets/s.json"
	entries := func(list string) map[string]string { return map[string]string{s: "{\"levelOrder\": [\n" + list + "]}"} }
	for want, files := range map[string]map[string]string{
		"d.json:2: error: SpeedScale and speedMultiplier are two spellings": {d: "{\"speedscale\": 1,\n\"speedMultiplier\": 1}"},
		"d.json:1: error: Timescale must be more than 0":                    {d: `{"Timescale": 0}`},
		"e.gvf:2: error: StartingLives must be a whole number":              {e: "{\nStartingLives = -1 }"},
		"d.json:1: error: _extends goes round in a circle":                  {d: `{"_extends": "e"}`, e: `{ _extends = "d" }`},
		`d.json:1: error: unknown level set "ss"`:                           {d: `{"levelSet": "ss"}`, s: yards(1)},
		"d.json:1: error: StartStage is 3, but the last stage":              {d: `{"levelSet": "s", "StartStage": 3}`, s: yards(2)},
		"d.json:1: error: FinalStage is 1":                                  {d: `{"FinalStage": 1, "StartStage": 3}`},
		`d.json:1: warning: unknown field "StartingLifes"`:                  {d: `{"StartingLifes": 1}`},
		`is defined already, by m/config/difficulties/d.gvf`:                {d: "{}", "config/difficulties/d.gvf": "{}"},
		`s.json:2: error: unknown level "yrad"; did you mean "yard"?`:       entries(`{"level": "yrad"}`),
		`s.json:2: warning: "a/b.json" names no level`:                      entries(`{"level": "a/b.json"}`),
		"s.json:2: error: count is 2, but the mode order":                   entries(`{"type": "randomizer", "pool": [1], "count": 2, "mode": "order"}`),
		"s.json:2: error: two checkpoints have the id 1":                    entries(`{"level": 1, "checkpoint": {"id": 1}}, {"level": 1, "checkpoint": {"id": 1}}`),
		"s.json:1: error: levelOrder must hold from 1":                      entries(""),
		`warning: the game fires no event "Kill"; did you mean "kill"?`:     {"score_set.json": `{"Kill": {}}`},
		`e.gvf:2: warning: "Base" is given on line 1 too`:                   {e: "{ Base = 1\nBase = 2 }"},
		`warning: the game sets no parameter "comboLvl"`:                    {"score_events/match.json": `{"value": "[comboLvl]"}`},
		`kill.json:1: warning: the game sets no parameter "length" for`:     {"score_events/kill.json": `{"text": "[length]"}`},
		`coin.json:1: warning: the game sets no parameter "score" for`:      {"score_events/coin.json": `{"value": "[score]"}`},
		`a.json:1: warning: the game sets no parameter "tries" for`:         {"score_events/a.json": `{"value": "[tries]"}`},
		`s.json:2: error: unknown level set "gone"`:                         {s: "{\n\"_extends\": \"gone\"}"},
		`a.json:1: error: _extends goes round`:                              {"score_events/a.json": `{"_extends": "a"}`},
		`b.json:1: error: _extends goes round`: {"score_sets/b.json": `{"_extends": "c"}`,
			"score_sets/c.json": `{"_extends": "b"}`},
		`e.gvf:1: error: _extends must be an id, a path or an object`: {e: "{ _extends = 1 }"},
		`d.json:1: error: base must be`:                               {d: `{"_extends": {"base": 9}}`},
		`d.json:2: error: unknown level "yrad"`: {
			d: "{\"levelSet\":\n{\"levelOrder\": [{\"level\": \"yrad\"}]}}"},
		`s.json:2: warning: a level that is written in place`:            entries(`{"level": {"map": "a"}}`),
		`base.json:1: error: unknown arena JSON "gone"`:                  {"arenas/base.json": `{"_extends": "gone"}`},
		"a.json:1: error: value: column 4 of the expression":             {"score_events/a.json": `{"value": "1 +"}`},
		`a.json:1: error: text: column 10: unknown node type "ad"`:       {"score_events/a.json": `{"text": {"type": "ad"}}`},
		`a.json:1: error: value: column 11: equal takes 2 values, got 1`: {"score_events/a.json": `{"value": {"type": "equal", "values": [1]}}`},
	} {
		content, err := drl.LoadMods(campaignMod(files))
		if err == nil {
			err = drl.Faults(content.Warnings())
		}
		if !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestARecordingWithALostLifeRunsAgain(t *testing.T) {
	g := drltest.Must(drl.LoadMods(campaignMod(map[string]string{"difficulties/d.json": `{"StartingLives": 1, "StartStage": 2}`})))(t).NewGame()
	player := bot.New("fight")
	g.Prompter = player
	g.Record()
	if g.Begin(drl.Setup{Seed: 1, ModDifficulty: "d"}) != nil || g.Enter() != nil {
		t.Fatal("it does not start")
	}
	for i := range 120 {
		drltest.Must(g.Do(player.Next(g)))(t)
		if i == 60 {
			g = drltest.Reloaded(t, g)
			g.Prompter = player
			after(t, g, "player:kill()")
		}
	}
	drltest.Equal(t, "deaths", g.Rules().Campaign.Deaths, 1)
	drltest.Equal(t, "the hash", drltest.Hash(t, drltest.Must(g.Recording().Rerun(nil))(t)), drltest.Hash(t, g))
}
