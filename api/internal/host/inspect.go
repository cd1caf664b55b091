package host

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"drl/api/internal/raw"
	"drl/engine"
	"drl/lua"
)

// The limits of [Runtime.Inspect].
const (
	lineRoom      = 72
	inspectedKeys = 200 // in all
	deepestTable  = 4
)

// Inspect writes a value for the console: a table over several lines if it needs them, and a thing with its figures.
func (r *Runtime) Inspect(v lua.Value) string {
	if h := r.HandleOf(v); h != nil {
		return strings.Join(r.inspectObject(h), "\n")
	} else if view := raw.DatumOf[View](v); view != nil && view.of <= EquipmentView && r.HandleWith(engine.UID(view.Args[0])) != nil {
		return strings.Join(r.inspectView(view.of, r.HandleWith(engine.UID(view.Args[0]))), "\n")
	}
	return (&inspector{Runtime: r, left: inspectedKeys}).value(v, "")
}

type inspector struct {
	*Runtime
	left  int
	above []*lua.Table
}

func (in *inspector) value(v lua.Value, indent string) string {
	t, _ := v.(*lua.Table)
	switch {
	case !in.IsPlainTable(v):
		return in.Show(v)
	case slices.Contains(in.above, t):
		return "<a table above>"
	case len(in.above) == deepestTable:
		return "{…}"
	}
	in.above = append(in.above, t)
	parts := in.fields(t, indent+"  ")
	in.above = in.above[:len(in.above)-1]
	if line := "{" + strings.Join(parts, ", ") + "}"; utf8.RuneCountInString(indent+line) <= lineRoom && !strings.Contains(line, "\n") {
		return line
	}
	return "{\n" + indent + "  " + strings.Join(parts, ",\n  "+indent) + "\n" + indent + "}"
}

func (in *inspector) fields(t *lua.Table, indent string) (parts []string) {
	for key, value := range lua.Pairs(t) {
		if in.left--; in.left < 0 {
			return append(parts, "…")
		}
		text := in.value(value, indent)
		if name, isName := key.(lua.String); isName {
			text = raw.Shortened(string(name)) + " = " + text
		} else if key != lua.Number(len(parts)+1) {
			text = "[" + in.Show(key) + "] = " + text
		}
		parts = append(parts, text)
	}
	return parts
}

func (r *Runtime) inspectObject(h *Handle) (lines []string) {
	switch l, b := &r.Game.Level, h.Being; {
	case b != nil:
		lines = []string{
			r.Show(h.Table) + ": " + b.Name + placeOf(&b.Thing),
			fmt.Sprintf("  hp %d/%d, armor %d, speed %d, vision %d", b.HP, b.HPMax, b.Armor, b.Speed, b.Vision),
		}
		for slot, it := range b.Equipment {
			if it != nil {
				lines = append(lines, "  "+r.slotLine(slot, it))
			}
		}
		for _, it := range b.Inventory {
			lines = append(lines, "  "+r.itemLine(it))
		}
	case h.Item != nil:
		lines = []string{r.itemLine(h.Item) + placeOf(&h.Item.Thing)}
	default:
		lines = []string{fmt.Sprintf("level %s: status %d, %d beings, %d items", l.ID, l.Status, len(l.Beings), len(l.Items))}
	}
	if h.Props != nil {
		for key, value := range lua.Pairs(h.Props) {
			line := []rune("  " + r.VM.ToString(key) + " = " + r.Show(value))
			if len(line) > lineRoom {
				line = append(line[:lineRoom], '…')
			}
			if lines = append(lines, string(line)); len(lines) > inspectedKeys {
				break
			}
		}
	}
	return lines
}

const nothing = "(nothing)"

func placeOf(t *engine.Thing) string {
	if !t.Placed {
		return ""
	}
	return ", at (" + CoordText(t.Pos).String() + ")"
}

func (r *Runtime) itemLine(it *engine.Item) string {
	if it == nil {
		return nothing
	}
	return fmt.Sprintf("%s #%d: %s", it.ID, it.UID, it.Describe())
}

func (r *Runtime) slotLine(slot int, it *engine.Item) string {
	return fmt.Sprintf("%-8s %s", engine.SlotNames[slot], r.itemLine(it))
}

func (r *Runtime) inspectView(of ViewID, h *Handle) (lines []string) {
	switch thing := h.Thing(); {
	case of == FlagsView:
		lines = []string{r.Show(raw.FlagTable(thing.Flags))}
	case of == ResistView:
		for kind, name := range engine.AllResistances {
			lines = append(lines, fmt.Sprintf("%-8s %d%%", name, thing.Resist.Of(engine.Resistance(kind))))
		}
	case h.Being == nil:
	case of == EquipmentView:
		for slot, it := range h.Being.Equipment {
			lines = append(lines, r.slotLine(slot, it))
		}
	default:
		for _, it := range h.Being.Inventory {
			lines = append(lines, r.itemLine(it))
		}
	}
	if len(lines) == 0 {
		return []string{nothing}
	}
	return lines
}
