package sim

import (
	"context"
	"sync"

	"drl"
)

// Run plays every seed on Options.Jobs cores, and hands the results to each in
// seed order. It stops early if each fails or the context ends; games that
// were under way then are dropped.
func Run(ctx context.Context, content *drl.Content, options Options, each func(Result) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var (
		alone   sync.RWMutex
		workers = make(chan struct{}, max(options.Jobs, 1))
		// The queue bounds how far the workers run ahead of a slow game.
		queue = make(chan chan Result, 64*cap(workers))
	)
	play := func(seed uint64, done chan<- Result) {
		defer func() { <-workers }()
		alone.RLock()
		r := Play(ctx, content, options, seed)
		alone.RUnlock()
		if r.guarded() { // the heap and the clock are shared, so another game may be to blame
			alone.Lock()
			r = Play(ctx, content, options, seed)
			alone.Unlock()
		}
		if ctx.Err() == nil {
			done <- r
		}
		close(done)
	}
	go func() {
		defer close(queue)
		for seed := options.First; seed <= options.Last && ctx.Err() == nil; seed++ {
			done := make(chan Result, 1)
			queue <- done
			workers <- struct{}{}
			go play(seed, done)
		}
	}()
	var err error
	for done := range queue {
		if r, finished := <-done; finished && err == nil {
			if err = each(r); err != nil {
				cancel()
			}
		}
	}
	if err != nil {
		return err
	}
	return ctx.Err()
}
