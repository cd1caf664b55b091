package datamods_test

import (
	"testing"

	"drl/api"
	"drl/engine/arena"
	"drl/engine/data"
)

func TestDataReadsLikeATableAndRefusesChange(t *testing.T) {
	r := api.New()
	r.DefineManifest("m", data.OfObject(data.OfText("x").As("name"), data.OfList([]int{4, 5}, data.Of).As("list")))
	for range 2 {
		snapshot, err := r.Snapshot()
		if err != nil {
			t.Fatal(err)
		}
		if r, err = api.Resume(snapshot, nil, nil); err != nil {
			t.Fatal(err)
		}
		if _, err := r.Run(api.File{Name: "t.lua", Source: []byte(`
			local d = manifests.m
			assert(d.name == "x" and #d.list == 2 and table.concat(d.list, ",") == "4,5" and next(d) == "name")
			local sum = 0
			for _, n in ipairs(d.list) do sum = sum + n end
			for _, n in pairs(d.list) do sum = sum + n end
			assert(sum == 18)
			for _, change in ipairs{
				function() d.name = 1 end, function() d.list[1] = 1 end, function() table.remove(d.list) end,
				function() table.insert(d.list, 1) end, function() rawset(d, "a", 1) end,
				function() select(2, pairs(d)).name = 1 end,
			} do
				local ok, why = pcall(change)
				assert(not ok and why:find("read%-only"), why)
			end`)}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestDataFilesThatDefineOneIDAreBothNamed(t *testing.T) {
	r, got := api.New(), ""
	r.Add(api.Mod{Files: []api.File{{Path: "base/arena.lua", Source: []byte("return {}")}}})
	r.OnFault = func(f *api.Fault) { got += f.Error() }
	for _, file := range []string{"a/pit", "b/pit"} {
		r.AddArena(api.Arena{At: api.Place{File: file}, ID: "pit", Name: "Pit", Spec: &arena.Spec{}})
	}
	if want := `b/pit: error: register_level "pit": the id is taken: a/pit has put it in levels`; got != want {
		t.Error(got)
	}
}
