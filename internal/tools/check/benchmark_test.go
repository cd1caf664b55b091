package check

import "testing"

func BenchmarkOneLevel(b *testing.B) {
	for b.Loop() {
		if _, err := runPaths(b, []string{cases + "/sound/arena.lua"}, Options{First: 1, Last: 100}); err != nil {
			b.Fatal(err)
		}
	}
}
