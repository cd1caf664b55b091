package expr

import (
	"fmt"
	"maps"
	"slices"

	"drl/engine/data"
	"drl/engine/text"
)

// nodeTypes gives each type's operator and its count of values; with 0, any
// number of them is folded from the left.
var nodeTypes = map[string]struct {
	op     string
	values int
}{
	"add": {"+", 0}, "subtract": {"-", 0}, "multiply": {"*", 0}, "divide": {"/", 0}, "min": {"min", 0}, "max": {"max", 0},
	"concat": {"..", 0}, "and": {"&&", 0}, "or": {"||", 0}, "not": {"!", 1},
	"equal": {"==", 2}, "not_equal": {"!=", 2}, "greater_than": {">", 2}, "less_than": {"<", 2},
}

// tree reads an expression from the nodes of a file, and keeps the first mistake.
type tree struct {
	Expr
	err *Error
}

func (t *tree) fail(at data.Value, format string, args ...any) int {
	if t.err == nil {
		t.err = &Error{at.Line, fmt.Sprintf("column %d: ", at.Column) + fmt.Sprintf(format, args...)}
	}
	return 0
}

func (t *tree) node(v data.Value) int {
	switch {
	case len(t.Expr) > maxLength:
		return t.fail(v, "an expression can have %d parts at most", maxLength)
	case v.Kind == data.List:
		return t.fold("..", v.Items)
	case !v.Given():
		return t.constant(data.Value{})
	case v.Kind != data.Object:
		return t.constant(v)
	}
	name, values := v.Get("type").Text, v.Get("values")
	switch kind, known := nodeTypes[name]; {
	case name == "parameter" && v.Get("name").Kind != data.Text:
		return t.fail(v, `a parameter needs a "name"`)
	case name == "parameter":
		return t.add(Node{Op: name, Name: v.Get("name").Text})
	case name == "if":
		return t.choice(v)
	case !known:
		hint := text.DidYouMean(name, append(slices.Sorted(maps.Keys(nodeTypes)), "if", "parameter"))
		return t.fail(v, "unknown node type %.40q%s", name, hint)
	case values.Kind != data.List || len(values.Items) == 0:
		return t.fail(v, `%s needs a list of "values"`, name)
	case kind.values != 0 && len(values.Items) != kind.values:
		return t.fail(v, "%s takes %s, got %d", name, text.Count(kind.values, "value"), len(values.Items))
	case kind.values == 1:
		return t.apply(kind.op, t.node(values.Items[0]))
	default:
		return t.fold(kind.op, values.Items)
	}
}

func (t *tree) choice(v data.Value) int {
	if !v.Get("condition").Given() || !v.Get("if").Given() {
		return t.fail(v, `an if needs a "condition" and an "if"`)
	}
	args := []int{t.node(v.Get("condition")), t.node(v.Get("if"))}
	if v.Get("else").Given() {
		return t.apply("?", append(args, t.node(v.Get("else")))...)
	}
	return t.apply("?", append(args, t.constant(blank))...)
}

func (t *tree) fold(op string, values []data.Value) int {
	if op == ".." && len(values) < 2 {
		values = append([]data.Value{data.OfText("")}, values...)
	}
	result := t.node(values[0])
	for i := 1; i < len(values) && t.err == nil; i++ {
		result = t.apply(op, result, t.node(values[i]))
	}
	return result
}
