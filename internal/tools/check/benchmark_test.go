package check

import "testing"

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
