package source

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestShippedFoldersAreReadByName(t *testing.T) {
	shipped := fstest.MapFS{
		"rooms/a.lua": {}, "rooms/a_test.lua": {}, "rooms/maps/a.txt": {Data: []byte("#")},
		"quest.module/module.lua": {}, "quest.module/deep/b_test.lua": {},
	}
	r := In(fstest.MapFS{"rooms/own.lua": {}, "drl:odd.lua": {}}, "top", nil).WithShipped(shipped)
	if got := ShippedPaths(shipped); !slices.Equal(got, []string{"drl:quest", "drl:rooms"}) {
		t.Errorf("the paths are %v", got)
	}
	mods, err := r.Paths("drl:rooms", "drl:quest", "drl:rooms/", "drl:quest.module", "rooms", "drl:odd.lua")
	if err != nil || len(mods) != 4 {
		t.Fatal(mods, err)
	}
	if m := mods[0]; m.Name != "rooms" || !slices.Equal(m.Run, []string{"a.lua"}) || string(m.Data[0].Source) != "#" {
		t.Errorf("the mod is %+v", m)
	}
	if m := mods[1]; m.Name != "quest" || !m.Module {
		t.Errorf("the module is %+v", m)
	}
	if tests, content, err := r.Tests("drl:quest/deep/b_test.lua"); err != nil || len(tests) != 1 || !slices.Equal(content, []string{"drl:quest"}) {
		t.Error(tests, content, err)
	}
	for _, wrong := range []string{"drl:room", "drl:", "drl:."} {
		if _, err := r.Path(wrong); err == nil || !strings.Contains(err.Error(), "which has drl:quest and drl:rooms") {
			t.Errorf("%s gives %v", wrong, err)
		}
	}
}
