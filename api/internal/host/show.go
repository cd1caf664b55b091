package host

import (
	"fmt"
	"strings"

	"drl/api/internal/raw"
	"drl/lua"
)

// Show writes a value on one line, as a test's failure prints it.
func (r *Runtime) Show(v lua.Value) string { return r.show(v, 0) }

func (r *Runtime) show(v lua.Value, depth int) string {
	switch t := r.HandleOf(v).Thing(); {
	case raw.Is[lua.String](v):
		return `"` + raw.Shortened(r.VM.ToString(v)) + `"`
	case CoordOf(v) != nil:
		return "(" + CoordText(*CoordOf(v)).String() + ")"
	case AreaOf(v) != nil:
		return AreaText(*AreaOf(v)).String()
	case t != nil:
		return t.ID + " #" + lua.FormatNumber(float64(t.UID))
	case !r.IsPlainTable(v) || depth > 1:
		return r.VM.ToString(v)
	}
	var parts []string
	for key, value := range lua.Pairs(raw.OrEmpty(v)) {
		if len(parts) == 30 {
			parts = append(parts, "…")
			break
		}
		text := r.show(value, depth+1)
		if key != lua.Number(len(parts)+1) {
			text = r.VM.ToString(key) + " = " + text
		}
		parts = append(parts, text)
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// Describe names a value in an error message.
func (r *Runtime) Describe(v lua.Value) string {
	switch v := v.(type) {
	case lua.String:
		return fmt.Sprintf("the string %.40q", string(v))
	case lua.Number:
		return "the number " + lua.FormatNumber(float64(v))
	case lua.Bool, nil:
		return r.VM.ToString(v)
	}
	for _, k := range []*Kind{KindBeing, KindItem, kindLevel, KindCoord, KindArea, KindTable, KindFunction} {
		if k.Accepts(r, v) {
			return k.Noun
		}
	}
	return v.Type().String()
}
