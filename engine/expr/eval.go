package expr

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"drl/engine/data"
	"drl/engine/dice"
	"drl/internal/elementary"
)

// blank is the value of a false "if" with no "else": 0 in arithmetic, and empty in text.
var blank = data.Value{Kind: data.Null}

const longestText = 4 * maxLength

// Scope is what expressions are worked out in. It keeps the first error in Err.
type Scope struct {
	// Parameters is an object; of two members with one name, the later holds.
	Parameters data.Value
	Rand       *dice.Rand
	Err        error
}

// Value works out an expression; the result is absent if it is unset.
func (s *Scope) Value(e Expr) data.Value { return s.eval(e, len(e)-1) }

// Number works out an expression that must give a number.
func (s *Scope) Number(e Expr) float64 { return s.number(s.Value(e)) }

// Text works out an expression that must give something to show.
func (s *Scope) Text(e Expr) string { return s.text(s.Value(e)) }

func (s *Scope) fail(format string, args ...any) data.Value {
	if s.Err == nil {
		s.Err = fmt.Errorf(format, args...)
	}
	return data.Value{}
}

// UnsetError is the Err of a [Scope] that has needed the value of a parameter that is not set.
type UnsetError struct {
	Name    string
	message string
}

// Error names the parameter, and what was needed.
func (e *UnsetError) Error() string { return e.message }

// failOn is fail for a message about some operands, which it describes.
func (s *Scope) failOn(format string, operands ...data.Value) data.Value {
	var described []any
	for _, v := range operands {
		described = append(described, describe(v))
	}
	if at := slices.IndexFunc(operands, isUnset); at >= 0 && s.Err == nil {
		s.Err = &UnsetError{operands[at].Key, fmt.Sprintf(format, described...)}
	}
	return s.fail(format, described...)
}

func isUnset(v data.Value) bool { return v.Kind == data.Absent && v.Key != "" }

func truthy(v data.Value) bool { return v.Kind != data.Absent && (v.Kind != data.Bool || v.Bool) }

func toNumber(s string) (float64, bool) {
	s = strings.TrimSpace(s)
	n, err := strconv.ParseFloat(s, 64)
	return n, err == nil && numeral().MatchString(strings.TrimLeft(s, "+-"))
}

func describe(v data.Value) string {
	switch {
	case isUnset(v):
		return "[" + v.Key + "], which is not set"
	case v.Kind == data.Text:
		return fmt.Sprintf("the text %.40q", v.Text)
	}
	return v.Kind.String()
}

func (s *Scope) number(v data.Value) float64 {
	if v.Kind == data.Number || v.Kind == blank.Kind {
		return v.Number
	}
	n, isNumber := toNumber(v.Text)
	if !isNumber {
		s.failOn("a number is needed, got %s", v)
	}
	return n
}

func (s *Scope) text(v data.Value) string {
	switch v.Kind {
	case data.Absent:
		s.failOn("text is needed, got %s", v)
	case data.Bool:
		return strconv.FormatBool(v.Bool)
	case data.Number:
		return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(v.Number, 'g', 14, 64), "+"))
	}
	return v.Text
}

func (s *Scope) eval(e Expr, at int) data.Value {
	if at < 0 || at >= len(e) || s.Err != nil {
		return data.Value{}
	}
	n := &e[at]
	arg := func(i int) data.Value {
		if i >= len(n.Args) {
			return s.fail("the expression is damaged")
		}
		return s.eval(e[:at], n.Args[i])
	}
	switch n.Op {
	case "":
		return n.Value
	case "parameter":
		if v := s.Parameters.Get(n.Name); v.Given() {
			return v
		}
		return n.Value.As(n.Name)
	case "?":
		if truthy(arg(0)) {
			return arg(1)
		}
		return arg(2)
	case "&&", "||":
		if left := arg(0); truthy(left) == (n.Op == "||") {
			return left
		}
		return arg(1)
	}
	var args [3]data.Value
	for i := range min(len(n.Args), len(args)) {
		args[i] = arg(i)
	}
	return s.operate(n.Op, args[:], len(n.Args))
}

func (s *Scope) operate(op string, args []data.Value, count int) data.Value {
	a, b := args[0], args[1]
	switch op {
	case "!":
		return data.OfBool(!truthy(a))
	case "==", "!=":
		return data.OfBool((a.Kind == b.Kind && a.Bool == b.Bool && a.Number == b.Number && a.Text == b.Text) == (op == "=="))
	case "<", "<=":
		return s.less(a, b, op == "<=")
	case ">", ">=":
		return s.less(b, a, op == ">=")
	case "..":
		return s.join(s.text(a), s.text(b))
	case "strnum":
		return data.OfText(Grouped(s.text(data.Of(s.number(a)))))
	case "tr":
		return data.OfText(s.text(a))
	case "tr1":
		return s.fill(s.text(a), s.text(b))
	case "tr2":
		return s.fill(s.text(a), s.text(b), s.text(args[2]))
	}
	var x [3]float64
	for i := range min(count, len(x)) {
		x[i] = s.number(args[i])
	}
	return data.Of(s.arithmetic(op, x[0], x[1], x[2]))
}

func (s *Scope) less(a, b data.Value, orEqual bool) data.Value {
	if a.Kind == data.Text && b.Kind == data.Text {
		return data.OfBool(a.Text < b.Text || orEqual && a.Text == b.Text)
	} else if a.Kind == data.Text || b.Kind == data.Text {
		return s.failOn("%s cannot be compared with %s", a, b)
	}
	x, y := s.number(a), s.number(b)
	return data.OfBool(x < y || orEqual && x == y)
}

func (s *Scope) join(parts ...string) data.Value {
	size := 0
	for _, part := range parts {
		size += len(part)
		if size > longestText {
			return s.fail("the text grows past %d bytes", longestText)
		}
	}
	return data.OfText(strings.Join(parts, ""))
}

// fill puts the arguments in place of each %s, the last as often as needed. Those that
// find no place follow the text, as the translation that would have had one is not there.
func (s *Scope) fill(pattern string, args ...string) data.Value {
	pieces := strings.Split(pattern, "%s")
	parts := []string{pieces[0]}
	for i, piece := range pieces[1:] {
		parts = append(parts, args[min(i, len(args)-1)], piece)
	}
	for i := len(pieces) - 1; i < len(args); i++ {
		parts = append(parts, strings.Repeat(" ", i), args[i])
	}
	return s.join(parts...)
}

var monadic = map[string]func(float64) float64{
	"floor": math.Floor, "ceil": math.Ceil, "round": Round, "sin": elementary.Sin, "cos": elementary.Cos, "tan": elementary.Tan,
	"negate": func(x float64) float64 { return -x },
}

// The conversions keep a processor from fusing a multiplication with an addition.
func (s *Scope) arithmetic(op string, a, b, c float64) float64 {
	switch op {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/":
		return a / b
	case "%":
		return a - float64(math.Floor(a/b)*b)
	case "^":
		return elementary.Pow(a, b)
	case "min":
		return min(a, b)
	case "max":
		return max(a, b)
	case "clamp":
		return min(max(a, b), c)
	case "random":
		return s.Rand.Float()
	case "randomf":
		return a + float64(s.Rand.Float()*(b-a))
	case "randomi":
		lo, hi := math.Ceil(min(a, b)), math.Floor(max(a, b))
		if span := hi - lo; span >= 0 && span < 1<<53 {
			return lo + float64(s.Rand.Below64(int64(span)+1))
		}
	}
	if f := monadic[op]; f != nil {
		return f(a)
	}
	s.fail("%s has no result for %v and %v", op, a, b)
	return 0
}

// Round rounds half up.
func Round(x float64) float64 { return math.Floor(float64(x) + 0.5) }

// Grouped puts commas between the thousands of a written number.
func Grouped(number string) string {
	start := len(number) - len(strings.TrimPrefix(number, "-"))
	end := cmp.Or(strings.IndexAny(number, ".e")+1, len(number)+1) - 1
	for end -= 3; end > start; end -= 3 {
		number = number[:end] + "," + number[end:]
	}
	return number
}
