package api

import (
	"fmt"
	"strings"

	"drl/lua"
)

// Show writes a value as a test's failure or the console prints it.
func (r *Runtime) Show(v lua.Value) string { return r.show(v, 0) }

func (r *Runtime) show(v lua.Value, depth int) string {
	switch t := r.handleOf(v).thing(); {
	case is[lua.String](nil, v):
		return `"` + shortened(r.vm.ToString(v)) + `"`
	case coordOf(v) != nil:
		return "(" + coordText(*coordOf(v)).String() + ")"
	case areaOf(v) != nil:
		return areaText(*areaOf(v)).String()
	case t != nil:
		return t.ID + " #" + lua.FormatNumber(float64(t.UID))
	case !isPlainTable(nil, v) || depth > 1:
		return r.vm.ToString(v)
	}
	var parts []string
	for key, value := range lua.Pairs(orEmpty(v)) {
		if len(parts) == 30 {
			parts = append(parts, "…")
			break
		}
		text := r.show(value, depth+1)
		if key != lua.Number(len(parts)+1) {
			text = r.vm.ToString(key) + " = " + text
		}
		parts = append(parts, text)
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// describe names a value in an error message.
func (r *Runtime) describe(v lua.Value) string {
	switch v := v.(type) {
	case lua.String:
		return fmt.Sprintf("the string %.40q", string(v))
	case lua.Number:
		return "the number " + lua.FormatNumber(float64(v))
	case lua.Bool, nil:
		return r.vm.ToString(v)
	}
	for _, k := range []*kind{kindBeing, kindItem, kindLevel, kindCoord, kindArea, kindTable, kindFunction} {
		if k.accepts(r, v) {
			return k.noun
		}
	}
	return v.Type().String()
}

// quoted puts a script's text in quotes, cut to a readable length.
func quoted(s string) string {
	if len(s) > 60 {
		s = s[:60] + "…"
	}
	return `"` + strings.ReplaceAll(s, "\n", `\n`) + `"`
}
