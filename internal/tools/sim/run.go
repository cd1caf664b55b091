package sim

import (
	"context"

	"drl"
	"drl/internal/tools/parallel"
)

// Run plays every seed on Options.Jobs cores, and hands the results to each in
// seed order. It stops early if each fails or the context ends; games that
// were under way then are dropped.
func Run(ctx context.Context, content *drl.Content, options Options, each func(Result) error) error {
	seeds := func(yield func(uint64) bool) {
		for seed := options.First; seed <= options.Last && yield(seed); {
			seed++
		}
	}
	one := func(ctx context.Context, seed uint64) Result { return Play(ctx, content, options, seed) }
	for r := range parallel.Map(ctx, options.Jobs, seeds, one) {
		if err := each(r); err != nil {
			return err
		}
	}
	return ctx.Err()
}
