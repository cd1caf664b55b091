package drl_test

import (
	"testing"

	"drl"
	"drl/api"
	"drl/engine"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// script loads one file of Lua.
func script(t testing.TB, source string) *drl.Content {
	t.Helper()
	file := api.File{Path: "level.lua", Name: "level.lua", Source: []byte(source)}
	return must(drl.LoadMods(api.Mod{Name: "level", Files: []api.File{file}, Run: []string{file.Path}}))(t)
}

func startOnly(t testing.TB, content *drl.Content, seed uint64) *drl.Game {
	t.Helper()
	return must(content.Start(drl.Setup{Level: content.ImpliedLevel(), Seed: seed}))(t)
}

func reloaded(t testing.TB, g *drl.Game) *drl.Game {
	t.Helper()
	return must(drl.Restore(must(must(g.Save())(t).Encode())(t)))(t)
}

var wait = drl.Command{Verb: engine.Wait}

func ticks(n int) drl.Command { return drl.Command{Verb: engine.PassTicks, Ticks: n} }
