package api

import (
	"testing"

	"drl/engine/data"
	"drl/lua"
)

func TestDataReadsLikeATableAndRefusesChange(t *testing.T) {
	r := New()
	r.vm.Globals().RawSetString("d", dataTable(data.OfObject(data.OfText("x").As("name"), data.OfList([]int{4, 5}, data.Of).As("list"))))
	for range 2 {
		snapshot, err := r.Snapshot()
		if err != nil {
			t.Fatal(err)
		}
		if r, err = Resume(snapshot, nil, nil); err != nil {
			t.Fatal(err)
		}
		if _, err := r.Run(File{Name: "t.lua", Source: []byte(`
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
	r, got := New(), ""
	r.Add(Mod{})
	r.OnFault = func(f *Fault) { got += f.Error() }
	for _, file := range []string{"a/pit", "b/pit"} {
		r.define(Place{File: file}, func(s *scope) {
			level := lua.NewTable(0, 2)
			level.RawSetString("name", lua.String("Pit"))
			level.RawSetString("Create", runDefinition.Function())
			s.register(s.registry[levels], "pit", level, lua.Nil)
		})
	}
	if want := `b/pit: error: register_level "pit": the id is taken: a/pit has put it in levels`; got != want {
		t.Error(got)
	}
}
