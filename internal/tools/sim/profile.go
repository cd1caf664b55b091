package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"drl"
	"drl/api"
	"drl/engine/text"
	"drl/lua"
)

// Profile adds up what each hook costs over all games. A hook's figures include
// the hooks that it sets off. A nil Profile measures nothing.
type Profile struct {
	lock  sync.Mutex
	total profiler
}

type site struct {
	at   lua.Position
	hook string
}

type cost struct {
	calls, instructions, worst int64
	time                       time.Duration
}

// profiler is one game's share of a profile; nil if there is none.
type profiler map[site]*cost

func (p *Profile) start(game *drl.Game) (share profiler) {
	if p != nil {
		share = profiler{}
		share.attach(game)
	}
	return share
}

func (p profiler) at(where site) *cost {
	if p[where] == nil {
		p[where] = &cost{}
	}
	return p[where]
}

func (p profiler) attach(game *drl.Game) {
	if p == nil {
		return
	}
	vm := game.Scripts().VM()
	game.Scripts().Trace = func(call api.HookCall) func() {
		c, before, start := p.at(site{call.At, label(call)}), vm.Instructions(), time.Now()
		return func() {
			spent := vm.Instructions() - before
			c.add(cost{1, spent, spent, time.Since(start)})
		}
	}
}

func (c *cost) add(more cost) {
	*c = cost{c.calls + more.calls, c.instructions + more.instructions, max(c.worst, more.worst), c.time + more.time}
}

func (p *Profile) add(share profiler) {
	if p == nil {
		return
	}
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.total == nil {
		p.total = profiler{}
	}
	for where, c := range share {
		p.total.at(where).add(*c)
	}
}

// String returns a table of the hooks, the one with the most instructions first.
func (p *Profile) String() string {
	var table strings.Builder
	fmt.Fprintf(&table, "%10s %14s %11s %10s  %s\n", "calls", "instructions", "worst call", "ms", "hook")
	for _, where := range slices.SortedFunc(maps.Keys(p.total), func(a, b site) int {
		return cmp.Or(cmp.Compare(p.total[b].instructions, p.total[a].instructions), cmp.Compare(a.at.File, b.at.File), a.at.Line-b.at.Line,
			cmp.Compare(a.hook, b.hook))
	}) {
		c, place := p.total[where], fmt.Sprintf("%s:%d", where.at.File, where.at.Line)
		if where.at.Line == 0 {
			place = "built in"
		}
		fmt.Fprintf(&table, "%10d %14d %11d %10.2f  %s\n", c.calls, c.instructions, c.worst, c.time.Seconds()*1000,
			text.Line(place+": "+where.hook))
	}
	return table.String()
}

func label(call api.HookCall) string {
	if call.Owner == call.Hook { // a timer
		return call.Hook
	}
	return call.Owner + " " + call.Hook
}
