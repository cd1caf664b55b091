// Package drltest is what the Go tests of several packages share to load content and play it.
package drltest

import (
	"os"
	"path/filepath"
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/dice"
	"drl/engine/grid"
)

// Must returns a function that gives the value, or ends the test with the error.
func Must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// Sweep picks the size of a long test: the quick one, or with DRL_SWEEP set, as in .ci/run, the full one.
func Sweep(quick, full int) int {
	if os.Getenv("DRL_SWEEP") == "" {
		return quick
	}
	return full
}

// Script loads one file of Lua.
func Script(t testing.TB, source string) *drl.Content {
	t.Helper()
	file := api.File{Path: "level.lua", Name: "level.lua", Source: []byte(source)}
	return Must(drl.LoadMods(api.Mod{Name: "level", Files: []api.File{file}, Run: []string{file.Path}}))(t)
}

// StartOnly starts the content's only level.
func StartOnly(t testing.TB, content *drl.Content, seed uint64) *drl.Game {
	t.Helper()
	return Must(content.Start(drl.Setup{Level: content.ImpliedLevel(), Seed: seed}))(t)
}

// Reloaded returns a game after a trip through a save.
func Reloaded(t testing.TB, g *drl.Game) *drl.Game {
	t.Helper()
	return Must(drl.Restore(Must(Must(g.Save())(t).Encode())(t)))(t)
}

// Ticks is the command that lets n ticks pass.
func Ticks(n int) drl.Command { return drl.Command{Verb: engine.PassTicks, Ticks: n} }

// Hash returns the game's hash.
func Hash(t testing.TB, g *drl.Game) string {
	t.Helper()
	return Must(g.Hash())(t)
}

// RandomCommand is as likely to be nonsense as sense.
func RandomCommand(rng *dice.Rand, g *engine.Game) drl.Command {
	verbs := []engine.Verb{
		engine.Move, engine.Move, engine.Move, engine.Move, engine.Move, engine.Wait, engine.Strike, engine.Act, engine.Fire, engine.FireAlt, engine.Reload,
		engine.ReloadAlt, engine.PickUp, engine.Use, engine.Drop, engine.Wear, engine.Prepare, engine.TakeOff, engine.Unload, engine.Swap, engine.Run,
		engine.Descend, engine.PassTicks, "nonsense",
	}
	cmd := drl.Command{
		Verb: verbs[rng.Below(len(verbs))], Dir: rng.In(grid.Square(grid.Coord{}, 1)), Target: rng.In(grid.Square(g.Hero().Pos, 9)),
		Ticks: rng.Between(-2, 15), Item: engine.UID(rng.Below(int(g.LastUID) + 2)),
	}
	if owned := g.Hero().Belongings(); len(owned) > 0 && !rng.OneIn(4) {
		cmd.Item = owned[rng.Below(len(owned))].UID
	}
	return cmd
}

// Folder writes files, by their paths, to a folder that lasts as long as the test.
func Folder(t testing.TB, files map[string]string) string {
	folder := t.TempDir()
	for name, content := range files {
		name = filepath.Join(folder, name)
		if os.MkdirAll(filepath.Dir(name), 0o700) != nil || os.WriteFile(name, []byte(content), 0o600) != nil {
			t.Fatal("cannot write", name)
		}
	}
	return folder
}

// Golden returns a file that is kept in step with the code. UPDATE_GOLDEN first writes it afresh.
func Golden(t testing.TB, path string, fresh []byte) []byte {
	t.Helper()
	if os.Getenv("UPDATE_GOLDEN") != "" {
		if err := os.WriteFile(path, fresh, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return Must(os.ReadFile(path))(t)
}

// Equal fails the test if a value is not what is wanted.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// HoldsInLua fails the test for each expression that is not true in the game.
func HoldsInLua(t testing.TB, g *drl.Game, expressions ...string) {
	t.Helper()
	for _, expression := range expressions {
		if shown, err := g.Eval(expression); shown != "true" {
			t.Errorf("%s gives %q, %v", expression, shown, err)
		}
	}
}
