package solve

import "drl/lua"

func (w *watcher) Calculate(operator byte, a, b lua.Value) lua.Response {
	left, right := w.term(a), w.term(b)
	switch {
	case left.of == nil && right.of == nil:
		return lua.Proceed
	case operator == '+':
		return w.follow(w.k.plus(left, 1, right))
	case operator == '-':
		return w.follow(w.k.plus(left, -1, right))
	}
	if t, scaled := scale(operator, left, right, a, b); scaled {
		return w.follow(t)
	}
	t := w.k.plus(left, 0, right)
	t.sign = 0
	return w.follow(t)
}

// scale returns the term of a time that is multiplied or divided by a constant.
func scale(operator byte, left, right term, a, b lua.Value) (t term, scaled bool) {
	if left.of == nil && operator == '*' {
		left, right, b = right, left, a
	}
	by, _ := b.(lua.Number)
	if right.of != nil || !left.isTime() || by == 0 {
		return t, false
	} else if operator == '/' {
		by = 1 / by
	}
	left.sign *= float64(by)
	return left, true
}

func (w *watcher) Compare(operator byte, a, b lua.Value) {
	if w.blaming && !w.byMonster && (!w.inTime || w.lastHook.Line == 0) && !w.r.VM().InLibrary() {
		w.lastTest = w.r.VM().Where()
	}
	switch left := a.(type) {
	case lua.Number:
		if right, isNumber := b.(lua.Number); isNumber {
			w.compareNumbers(operator, w.k.plus(w.term(a), -1, w.term(b)), float64(left-right))
		}
	case lua.String:
		if right, _ := b.(lua.String); w.ids[string(left)] && w.ids[string(right)] && !w.r.VM().InLibrary() {
			w.compareIDs(string(left), string(right))
		}
	case *lua.UserData:
		for _, v := range [...]lua.Value{a, b} {
			if c, is := w.r.Target(v); is && w.roles&seesItems != 0 && w.g.Level.ItemAt(c) == nil {
				w.ask(c)
			}
		}
		w.compareSquares(a, b)
	}
}

func (w *watcher) compareNumbers(operator byte, t term, difference float64) {
	switch plain := t.of != nil && t.sign != 0 && !t.wrapped && t.against == nil; {
	case plain && t.of.roll != nil:
		w.testRoll(operator, t, difference)
	case plain && t.of.axis != nil:
		w.compareAxis(t.of.axis, t.quantity-difference/t.sign)
	default:
		version := w.k.version
		if w.k.compared(t, difference); w.k.version != version && t.isTime() && !w.r.VM().InLibrary() {
			w.k.deadline = w.r.VM().Where()
		}
	}
}

// compareIDs learns which ids scripts tell from others, and whether they ask if a door is open.
func (w *watcher) compareIDs(left, right string) {
	id := w.spelt(left, right)
	if cell := w.g.Catalog.FindCell(id); w.door.OnMap() && cell != 0 && w.kind(cell).door && len(w.site.doors) < mostDoors {
		list(w.k, &w.site.doors, w.door.Index())
	}
	w.k.name(id)
}

// spelt picks, of two ids that are compared, the one that was not just read from a being, an item or the map.
func (w *watcher) spelt(left, right string) string {
	if w.lastID == right {
		return left
	}
	return right
}
