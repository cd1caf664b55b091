package load_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/arena"
	"drl/engine/dice"
	"drl/engine/grid"
	"drl/internal/mods/spawnset/spawnsettest"
	"drl/internal/tools/bot"
	"drl/internal/tools/drltest"
	"drl/internal/tools/luatest"
)

// othersSample returns the path of a sample that is other people's and not in the project, or skips the test.
func othersSample(t *testing.T, name string) string {
	path := "../../../shared/samples/data-mods/" + name
	if _, err := os.Stat(path); err != nil {
		t.Skip(err)
	}
	return path
}

func runLuaTests(t *testing.T, folder, tests string) {
	file := drltest.Must(drl.ReadFile(tests))(t)
	results := luatest.Run(t.Context(), drltest.Must(drl.Load(folder))(t), []api.File{file}, luatest.Options{})
	for _, result := range results {
		if !result.OK {
			t.Errorf("%s: %s\n%s", result.Name, result.Failure.Detail, strings.Join(result.Failure.Messages, "\n"))
		}
	}
	if len(results) == 0 {
		t.Error("no test ran")
	}
}

// docFiles returns the files of a manual page's example: code blocks that follow a line with a `path`:.
func docFiles(t *testing.T, page string) map[string]string {
	files, text := map[string]string{}, strings.ReplaceAll(string(drltest.Must(os.ReadFile(page))(t)), "\r", "")
	for _, m := range regexp.MustCompile("(?s)`([\\w/.]+)`:\n\n```\\w+\n(.*?)```").FindAllStringSubmatch(text, -1) {
		files[m[1]] = m[2]
	}
	return files
}

func spawnsetWith(change func(*spawnsettest.File)) string {
	f := spawnsettest.Plain()
	change(&f)
	return string(f.Bytes())
}

var plainArena = string(spawnsettest.Plain().Bytes())

func testArenas(t *testing.T) string {
	return drltest.Folder(t, map[string]string{
		"main.lua": `register_being "post" { name = "post", ascii = "p", color = RED, desc = "", ai_type = "", hp = 4, armor = 50, danger = 1, weight = 0, min_lev = 0 }
			function levels.plain.OnKill() level.status = level.status + 1 end`,
		"arenas/Plain": plainArena,
		"arenas/gaps.bin": spawnsetWith(func(f *spawnsettest.File) {
			f.Heights, f.Brightness = map[arena.Tile]float32{{X: 1}: -9, {Z: -1}: 9}, 10
		}),
		"arenas/gaps.json": `{"extensions": [{"id": 4, "values": [[0, 0, 2, 5], [0, 1, 0, 1]]}]}`,
		"arenas/posts": spawnsetWith(func(f *spawnsettest.File) {
			f.Mode, f.Spawns = 1, []arena.Entry{{Type: 0, Delay: 0}, {Type: -1, Delay: 1}, {Type: 4, Delay: 1}}
		}),
		"arenas/posts.json": `{"enemies": {"0": {"id": "post", "gems": 12}}}`,
		"arenas/crowd":      spawnsetWith(func(f *spawnsettest.File) { f.Hand, f.Gems, f.Spawns = 3, 25, make([]arena.Entry, 70) }),
		"arenas/crowd.json": `{"enemies": {"0": {"id": "post", "hp": 25}}}`,
		"arenas/still":      plainArena,
		"arenas/still.json": `{"extensions": [{"id": 1, "values": [0, 0, 0, 0]}]}`,
		"arenas/race": spawnsetWith(func(f *spawnsettest.File) {
			f.Mode, f.Dagger, f.Heights = 2, [2]float32{0, 16}, map[arena.Tile]float32{}
			for x := -5; x <= 5; x++ {
				f.Heights[arena.Tile{X: x, Z: 2}] = -9
			}
		}),
	})
}

func TestArenaRules(t *testing.T) {
	runLuaTests(t, testArenas(t), "../../testdata/mods/arena_test.lua")
}

func TestTheManualsArena(t *testing.T) {
	files := docFiles(t, "../../docs/arenas.md")
	files["pit/arenas/pit"] = plainArena
	folder := filepath.Join(drltest.Folder(t, files), "pit")
	runLuaTests(t, folder, filepath.Join(folder, "pit_test.lua"))
}

func botPlays(t *testing.T, content *drl.Content, setup drl.Setup) *engine.Game {
	game, player := drltest.Must(content.Start(setup))(t), bot.New("fight")
	for game.Prompter = player; !game.Rules().Over() && game.Commands() < 2000; {
		drltest.Must(game.Do(player.Next(game)))(t)
	}
	return game.Rules()
}

func TestTheBotReachesEachKindOfGoal(t *testing.T) {
	content := drltest.Must(drl.Load(testArenas(t)))(t)
	for _, level := range []string{"gaps", "posts", "race", "still"} {
		if g := botPlays(t, content, drl.Setup{Level: level, Seed: 1, God: level == "posts"}); g.Outcome != engine.Left {
			t.Errorf("%s: %q at tick %d", level, g.Outcome, g.Time)
		}
	}
}

func TestRealArenasPlayToTheirGoals(t *testing.T) {
	content := drltest.Must(drl.Load(othersSample(t, "spawnsets")))(t)
	for _, level := range content.Levels() {
		if g := botPlays(t, content, drl.Setup{Level: level, Seed: 1, God: true}); g.Outcome != engine.Left {
			t.Errorf("%s: %q at tick %d", level, g.Outcome, g.Time)
		}
	}
	if len(content.Levels()) != 8 {
		t.Error(content.Levels())
	}
}

func TestWaitingInTheVatEndsInAFall(t *testing.T) {
	vat := drltest.Must(drltest.Must(drl.Load("../../testdata/samples/cellar/arenas/vat"))(t).Start(drl.Setup{Level: "vat"}))(t)
	vat.Rules().Hero().Flags.Set(engine.BFInvulnerable, true)
	drltest.Must(vat.Do(drl.Command{Verb: engine.PassTicks, Ticks: 200}))(t)
	if g := vat.Rules(); g.Outcome != engine.Died || g.Level.Ticks != 80 {
		t.Errorf("%q at tick %d", g.Outcome, g.Level.Ticks)
	}
}

func TestAnArenaGoesOnFromASaveWithoutItsFiles(t *testing.T) {
	folder := testArenas(t)
	content := drltest.Must(drl.Load(folder))(t)
	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	for _, level := range []string{"gaps", "crowd", "posts"} {
		setup, rng := drl.Setup{Level: level, God: true}, dice.Derive(1, level, 0)
		steady, reloaded := drltest.Must(content.Start(setup))(t), drltest.Must(content.Start(setup))(t)
		for i := range 60 {
			cmd := drltest.RandomCommand(&rng, steady.Rules())
			if i%5 == 0 {
				cmd = drl.Command{Verb: engine.Jump, Target: steady.Rules().Hero().Pos.Add(grid.Around[rng.Below(8)].Scale(2))}
			}
			if i%20 == 10 && !reloaded.Rules().Over() {
				reloaded = drltest.Must(drl.Restore(drltest.Must(drltest.Must(reloaded.Save())(t).Encode())(t)))(t)
			}
			drltest.Must(steady.Do(cmd))(t)
			drltest.Must(reloaded.Do(cmd))(t)
		}
		if err := steady.Rules().Validate(); err != nil || drltest.Hash(t, steady) != drltest.Hash(t, reloaded) {
			t.Errorf("%s differs after a save: %v", level, err)
		}
	}
}

func TestMistakesInDataModsNameTheirPlace(t *testing.T) {
	outside := drltest.Folder(t, map[string]string{"arenas/far": plainArena})
	for want, files := range map[string]map[string]string{
		`pit: offset 100: error: the file is cut short`:                 {"arenas/pit": plainArena[:102]},
		`pit.json:2: error: unknown being "imps"; did you mean "imp"\?`: {"arenas/pit": plainArena, "arenas/pit.json": "{\"enemies\":\n{\"1\": {\"id\": \"imps\"}}}"},
		`b.arenas.pit: error: .* the id is taken: .*a.arenas.Pit has`:   {"a/arenas/Pit": plainArena, "b/arenas/pit": plainArena},
		`pit: offset 0: error: the file is larger than 4 MB`:            {"arenas/pit": strings.Repeat("x", 4<<20+1)},
		`notes.txt: offset 0: error: this is no spawnset`:               {"arenas/notes.txt": "Made in a week."},
		`there is no .lua file in this folder, and no arena`:            {"notes.txt": ""},
		`link: offset 0: error: this link does not lead`:                {"arenas/pit": plainArena, "link": "arenas/far"},
	} {
		folder := drltest.Folder(t, files)
		if files["link"] != "" && os.Symlink(filepath.Join(outside, files["link"]), filepath.Join(folder, "arenas", "link")) != nil {
			continue
		}
		if _, err := drl.Load(folder); !regexp.MustCompile(want).MatchString(fmt.Sprint(err)) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASpawnsetLoadsAloneWithItsJSON(t *testing.T) {
	folder := drltest.Folder(t, map[string]string{"Big Pit.bin": plainArena, "Big Pit.json": `{"gaol": 5}`})
	content := drltest.Must(drl.Load(filepath.Join(folder, "Big Pit.bin")))(t)
	if got := fmt.Sprint(content.Levels(), content.Warnings()); !strings.HasPrefix(got, "[big_pit]") ||
		!strings.HasSuffix(got, `Big Pit.json:1: warning: unknown field "gaol"; did you mean "goal"?]`) {
		t.Error(got)
	}
	if _, err := drl.Load(filepath.Join(folder, "Big Pit.json")); !strings.Contains(fmt.Sprint(err), "name the mod's folder") {
		t.Error(err)
	}
}

func BenchmarkLoadArenas(b *testing.B) {
	whole := []byte(spawnsetWith(func(f *spawnsettest.File) { f.Dimension, f.Spawns = 51, make([]arena.Entry, 100) }))
	for _, count := range []int{100, 1000} {
		var mod api.Mod
		for i := range count {
			mod.Data = append(mod.Data, api.File{Path: fmt.Sprint("arenas/a", i), Source: whole})
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				drltest.Must(drl.LoadMods(mod))(b)
			}
		})
	}
}

func TestWithMovementOffAJumpIsRefused(t *testing.T) {
	mod := modOfFiles("m", map[string]string{"arenas/pit": plainArena, "arenas/pit.json": `{"extensions": [{"id": 1, "values": [0, 1]}]}`})
	g := drltest.Must(drltest.Must(drl.LoadMods(mod))(t).Start(drl.Setup{Level: "pit"}))(t)
	drltest.Must(g.Do(drl.Command{Verb: engine.Wait}))(t)
	from, time := g.Rules().Hero().Pos, g.Rules().Time
	drltest.Must(g.Do(drl.Command{Verb: engine.Jump, Target: g.Rules().Landings()[0]}))(t)
	drltest.Equal(t, "position", g.Rules().Hero().Pos, from)
	drltest.Equal(t, "time", g.Rules().Time, time)
	drltest.Equal(t, "message", lastMessage(g), "Moving is not allowed in this arena, even by a jump.")
}
