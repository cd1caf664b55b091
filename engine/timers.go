package engine

import (
	"cmp"
	"slices"
)

// Timer is a script's function that is due at a tick of the level.
type Timer struct {
	ID    int
	Due   int // a value of Level.Ticks
	Every int // 0 for one that runs once
}

// Timers is a binary heap of timers, the earliest due and first set on top.
type Timers struct {
	Queue  []Timer
	LastID int
}

func (t Timer) compare(u Timer) int { return cmp.Or(t.Due-u.Due, t.ID-u.ID) }

// SetTimer has [Scripts.Timer] called just after the OnTick that is ticks
// away, and then at that interval if it repeats. It returns the timer's id.
func (g *Game) SetTimer(ticks int, repeats bool) int {
	timers := &g.Level.Timers
	timers.LastID++
	timer := Timer{ID: timers.LastID, Due: g.Level.Ticks + ticks}
	if repeats {
		timer.Every = ticks
	}
	timers.push(timer)
	return timer.ID
}

// KeepTimers drops the timers whose ids keep refuses.
func (g *Game) KeepTimers(keep func(id int) bool) {
	timers := &g.Level.Timers
	timers.Queue = slices.DeleteFunc(timers.Queue, func(t Timer) bool { return !keep(t.ID) })
	slices.SortFunc(timers.Queue, Timer.compare) // a sorted list is a heap
}

func (g *Game) runTimers() {
	timers := &g.Level.Timers
	for len(timers.Queue) > 0 && timers.Queue[0].Due <= g.Level.Ticks {
		timer := timers.pop()
		if g.scripts.Timer(timer.ID) && timer.Every > 0 {
			timer.Due += timer.Every
			timers.push(timer)
		} else {
			g.scripts.ForgetTimer(timer.ID)
		}
	}
}

// push and pop are written out because container/heap allocates for each.
func (t *Timers) push(timer Timer) {
	q := append(t.Queue, timer)
	for i := len(q) - 1; i > 0 && q[i].compare(q[(i-1)/2]) < 0; i = (i - 1) / 2 {
		q[i], q[(i-1)/2] = q[(i-1)/2], q[i]
	}
	t.Queue = q
}

func (t *Timers) pop() Timer {
	q, top := t.Queue, t.Queue[0]
	q[0], q = q[len(q)-1], q[:len(q)-1]
	for i := 0; ; {
		child := 2*i + 1
		if child+1 < len(q) && q[child+1].compare(q[child]) < 0 {
			child++
		}
		if child >= len(q) || q[i].compare(q[child]) <= 0 {
			break
		}
		q[i], q[child], i = q[child], q[i], child
	}
	t.Queue = q
	return top
}
