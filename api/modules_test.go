package api_test

import (
	"slices"
	"testing"

	"drl"
	"drl/api"
)

func TestOnlyAGeneratedFloorIsAnnounced(t *testing.T) {
	const main = `core.declare("pit", {})
		function pit.run() generator.fill("floor") level:player(5, 5) end
		function pit.OnCreateEpisode() player.episode = { { number = 3 } } end
		pit.OnGenerate = pit.run`
	for kind, want := range map[string][]string{"single": nil, "episode": {"You enter level 3."}} {
		descriptor := `module = { id = "pit", name = "Pit", author = "", webpage = "", description = "",
			version = {1}, drlver = {0, 9, 9, 7}, difficulty = true, type = "` + kind + `" }`
		files := []api.File{{Path: "module.lua", Source: []byte(descriptor)}, {Path: "main.lua", Source: []byte(main)}}
		g := must(must(drl.LoadMods(api.Mod{Name: "pit", Module: true, Files: files}))(t).Start(drl.Setup{}))(t)
		if got := g.Rules().Messages; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", kind, got, want)
		}
	}
}
