package lua

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

const directiveCost, digitCost = 20, 3

// A directive is one of C's printf conversions.
type directive struct {
	flags            string
	width, precision int // precision is -1 if absent
	verb             byte
}

func stringFormat(L *State) int {
	vm, format, argument := From(L), stringArgument(L, 1), 1
	var out strings.Builder
	for {
		text, rest, found := strings.Cut(format, "%")
		out.WriteString(text)
		if !found {
			return vm.pushString(out.String())
		}
		vm.charge(directiveCost)
		if strings.HasPrefix(rest, "%") {
			out.WriteByte('%')
			format = rest[1:]
			continue
		}
		var d directive
		d, format = readDirective(L, rest)
		argument++
		text = d.convert(L, argument)
		if d.verb != 's' {
			vm.charge(len(text) * digitCost)
		}
		out.WriteString(text)
		vm.checkStringSize(out.Len())
	}
}

func readDirective(L *State, format string) (d directive, rest string) {
	rest = strings.TrimLeft(format, "-+ #0")
	d.flags = format[:len(format)-len(rest)]
	if len(d.flags) > 5 {
		Raise(L, "invalid format (repeated flags)")
	}
	number := func() int {
		digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
		rest = rest[len(digits):]
		if len(digits) > 2 {
			Raise(L, "invalid format (width or precision too long)")
		}
		n, _ := strconv.Atoi(digits)
		return n
	}
	d.width, d.precision = number(), -1
	if strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		d.precision = number()
	}
	if rest == "" {
		Raise(L, "invalid option '%%' to 'format'")
	}
	d.verb = rest[0]
	return d, rest[1:]
}

var quoting = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func (d directive) convert(L *State, argument int) string {
	switch d.verb {
	case 'c':
		return d.pad(string([]byte{byte(intArgument(L, argument))}))
	case 'd', 'i':
		return fmt.Sprintf(d.goFormat('d'), toInt64(numberArgument(L, argument)))
	case 'u', 'o', 'x', 'X':
		n := numberArgument(L, argument)
		if n >= 1<<63 && n < 1<<64 {
			return d.unsigned(uint64(n))
		}
		return d.unsigned(uint64(toInt64(n)))
	case 'e', 'E', 'f', 'g', 'G':
		return d.real(numberArgument(L, argument))
	case 'q':
		return `"` + quoting.Replace(stringArgument(L, argument)) + `"`
	case 's':
		text := stringArgument(L, argument)
		if d.precision >= 0 {
			text = text[:min(len(text), d.precision)]
		}
		return d.pad(text)
	}
	Raise(L, "invalid option '%%%c' to 'format'", d.verb)
	return ""
}

// toInt64 gives every processor x86's answer for a number out of range.
func toInt64(n float64) int64 {
	if math.Abs(n) < 1<<63 {
		return int64(n)
	}
	return math.MinInt64
}

func (d directive) unsigned(n uint64) string {
	d.flags = strings.Map(func(flag rune) rune {
		if flag == '+' || flag == ' ' || flag == '#' && n == 0 {
			return -1
		}
		return flag
	}, d.flags)
	if d.verb == 'u' {
		d.verb = 'd'
	} else if d.verb != 'o' && d.has("#") && d.has("0") && !d.has("-") && d.precision < 0 {
		d.width -= len("0x") // which Go does not count when it pads with zeros
	}
	return fmt.Sprintf(d.goFormat(d.verb), n)
}

func (d directive) real(n float64) string {
	if math.IsInf(n, 0) || math.IsNaN(n) {
		return d.pad(FormatNumber(n))
	}
	if d.precision < 0 {
		d.precision = 6
	}
	return fmt.Sprintf(d.goFormat(d.verb), n)
}

func (d directive) has(flag string) bool { return strings.Contains(d.flags, flag) }

func (d directive) goFormat(verb byte) string {
	format := "%" + d.flags
	if d.width > 0 {
		format += strconv.Itoa(d.width)
	}
	if d.precision >= 0 {
		format += "." + strconv.Itoa(d.precision)
	}
	return format + string(rune(verb))
}

// pad counts bytes, where Go's formatting would count runes.
func (d directive) pad(text string) string {
	blanks := strings.Repeat(" ", max(d.width-len(text), 0))
	if d.has("-") {
		return text + blanks
	}
	return blanks + text
}
