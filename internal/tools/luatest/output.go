package luatest

import (
	"strings"

	"drl/engine"
	"drl/engine/text"
)

// The bytes of print's output that are kept. The tests of a run have equal shares, so that none depends on another.
const (
	mostOutputOfTest = 1 << 20
	mostOutputOfRun  = 16 << 20
)

// output keeps the first and the last lines that a test prints.
type output struct {
	room        int
	first, last []string
	used        int
	dropped     int
}

// cost counts a string's header too, or empty lines would be free.
func cost(line string) int { return len(line) + 16 }

func (o *output) print(line string) {
	line = strings.Clone(text.Clean(line[:min(len(line), engine.MaxText)])) // a part would keep the whole alive
	o.used += cost(line)
	if o.last == nil && o.used <= o.room/2 {
		o.first = append(o.first, line)
		return
	}
	for o.last = append(o.last, line); o.used > o.room && len(o.last) > 1; o.last = o.last[1:] {
		o.used, o.dropped = o.used-cost(o.last[0]), o.dropped+1
	}
}

func (o *output) lines() []string {
	lines := o.first
	if o.dropped > 0 {
		lines = append(lines, "… "+text.Count(o.dropped, "printed line")+" left out …")
	}
	return append(lines, o.last...)
}
