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
		workers := make(chan struct{}, max(jobs, 1))
		queue := make(chan chan Result, 64*cap(workers)) // it bounds how far the workers run ahead of a slow task
		go func() {
			defer close(queue)
			for task := range tasks {
				if ctx.Err() != nil {
					return
				}
				done := make(chan Result, 1)
				queue <- done
				workers <- struct{}{}
				go func() {
					done <- work(ctx, task)
					<-workers
				}()
			}
		}()
		for done := range queue {
			if result := <-done; ctx.Err() == nil && !yield(result) {
				cancel()
			}
		}
	}
}
