// Package parallel does work on several cores, with results that do not depend on how many.
package parallel

import (
	"context"
	"iter"
)

// Map yields what work makes of each task, in the order of the tasks, from that many workers. It ends
// early when the context or the caller's loop does, and then waits for the work under way, and drops it.
func Map[Task, Result any](ctx context.Context, jobs int, tasks iter.Seq[Task], work func(context.Context, Task) Result) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		jobs := max(jobs, 1)
		orders := make(chan func())
		queue := make(chan chan Result, 64*jobs) // it bounds how far the workers run ahead of a slow task
		go func() {
			defer close(queue)
			defer close(orders)
			workers := 0
			for task := range tasks {
				if ctx.Err() != nil {
					return
				} else if workers < jobs {
					workers++
					go serve(orders)
				}
				done := make(chan Result, 1)
				queue <- done
				orders <- func() { done <- work(ctx, task) }
			}
		}()
		for done := range queue {
			if result := <-done; ctx.Err() == nil && !yield(result) {
				cancel()
			}
		}
	}
}

// serve outlasts its tasks, as a new goroutine would have to grow its stack again.
func serve(orders <-chan func()) {
	for order := range orders {
		order()
	}
}
