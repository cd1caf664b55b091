package check

import (
	"fmt"
	"testing"

	"drl/api"
)

func BenchmarkOneLevel(b *testing.B) {
	for _, level := range []string{"intro", "rampart", "tithe_chapel", "pay_office", "hellgate"} {
		b.Run(level, func(b *testing.B) {
			for b.Loop() {
				if _, err := Run(b.Context(), nil, Options{Stock: true, Level: level, First: 1, Last: 100}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkGrowth(b *testing.B) {
	for _, levels := range []int{10, 100} {
		source := fmt.Sprintf(`for i = 1, %d do register_level("l" .. i, { name = "Room", Create = function ()
			generator.fill("wall") generator.fill("floor", area.FULL_SHRINKED)
			level.map[coord.new(9, 9)] = "stairs" level:summon("imp", 3) level:player(3, 3)
		end }) end`, levels)
		mod := api.Mod{Run: []string{"l.lua"}, Files: []api.File{{Path: "l.lua", Name: "l.lua", Source: []byte(source)}}}
		b.Run(fmt.Sprint("checked/", levels), func(b *testing.B) {
			for b.Loop() {
				if report, err := Run(b.Context(), []api.Mod{mod}, Options{First: 1, Last: 10}); err != nil || len(report.Levels) != levels {
					b.Fatal(report, err)
				}
			}
		})
	}
}
