package expr

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"drl/engine/data"
	"drl/engine/text"
)

// binaries lists the operators from the loosest, the longer of two alike first.
var binaries = [][]string{{"||"}, {"&&"}, {"==", "!="}, {"<=", ">=", "<", ">"}, {".."}, {"+", "-"}, {"*", "/", "%"}}

var functions = map[string]int{
	"floor": 1, "ceil": 1, "round": 1, "sin": 1, "cos": 1, "tan": 1, "min": 2, "max": 2, "clamp": 3,
	"random": 0, "randomf": 2, "randomi": 2, "strnum": 1, "tr": 1, "tr1": 2, "tr2": 3,
}

const maxNesting = 64

var (
	numeral   = text.Pattern(`^(\d+(\.\d+)?|\.\d+)([eE][-+]?\d+)?`)
	word      = text.Pattern(`^[A-Za-z_]\w*`)
	parameter = text.Pattern(`^\[\s*([\w.]+)\s*(\|[^\]]*)?\]`)
)

// parser keeps its first mistake, and then finds nothing more to read.
type parser struct {
	Expr
	source, rest string
	depth        int
	err          *Error
}

// parse reads an expression that is written as a string.
func parse(source string) (Expr, *Error) {
	p := parser{source: source, rest: source}
	if utf8.RuneCountInString(source) > maxLength {
		p.fail("an expression can have %d characters at most", maxLength)
	}
	p.conditional()
	if p.skip() != "" {
		p.expected("an operator")
	}
	if p.err != nil {
		return nil, p.err
	}
	return p.Expr, nil
}

func (p *parser) fail(format string, args ...any) int {
	if p.err == nil {
		column := 1 + utf8.RuneCountInString(p.source[:len(p.source)-len(p.rest)])
		p.err = &Error{Message: fmt.Sprintf("column %d of the expression: ", column) + fmt.Sprintf(format, args...)}
	}
	p.rest = ""
	return 0
}

func (p *parser) expected(what string) int {
	if p.skip() == "" {
		return p.fail("expected %s, but it ends", what)
	}
	return p.fail("expected %s, got %.12q", what, p.rest)
}

func (p *parser) skip() string {
	p.rest = strings.TrimLeft(p.rest, " \t\r\n")
	return p.rest
}

func (p *parser) take(symbol string) (found bool) {
	p.rest, found = strings.CutPrefix(p.skip(), symbol)
	return found
}

func (p *parser) need(symbol string) {
	if !p.take(symbol) {
		p.expected(symbol)
	}
}

func (p *parser) conditional() int {
	condition := p.binary(0)
	if !p.take("?") {
		return condition
	}
	yes := p.nested()
	p.need(":")
	return p.apply("?", condition, yes, p.conditional())
}

func (p *parser) nested() int {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxNesting {
		return p.fail("brackets may lie %d deep at most", maxNesting)
	}
	return p.conditional()
}

func (p *parser) binary(level int) int {
	if level == len(binaries) {
		return p.unary()
	}
	left := p.binary(level + 1)
	for {
		i := slices.IndexFunc(binaries[level], p.take)
		if i < 0 {
			return left
		} else if op := binaries[level][i]; op == ".." {
			left = p.apply(op, left, p.binary(level))
		} else {
			left = p.apply(op, left, p.binary(level+1))
		}
	}
}

func (p *parser) unary() int {
	if p.take("!") {
		return p.apply("!", p.unary())
	} else if p.take("-") {
		return p.apply("negate", p.unary())
	}
	base := p.operand()
	if p.take("^") {
		return p.apply("^", base, p.unary())
	}
	return base
}

func (p *parser) operand() int {
	switch rest := p.skip(); {
	case p.take("("):
		inner := p.nested()
		p.need(")")
		return inner
	case p.take("{"):
		p.need("IF")
		condition := p.nested()
		p.need("THEN")
		yes := p.nested()
		p.need("}")
		return p.apply("?", condition, yes, p.constant(blank))
	case strings.HasPrefix(rest, "["):
		return p.parameter()
	case strings.HasPrefix(rest, `"`), strings.HasPrefix(rest, "'"):
		return p.quoted()
	}
	if digits := numeral().FindString(p.rest); digits != "" {
		n, err := strconv.ParseFloat(digits, 64)
		if err != nil {
			return p.fail("the number is too large")
		}
		p.take(digits)
		return p.constant(data.Of(n))
	}
	return p.named(word().FindString(p.rest))
}

func (p *parser) parameter() int {
	parts := parameter().FindStringSubmatch(p.rest)
	if parts == nil {
		return p.expected("[name] or [name|default]")
	}
	p.take(parts[0])
	node := Node{Op: "parameter", Name: parts[1]}
	if parts[2] != "" {
		fallback := strings.TrimSpace(parts[2][1:])
		if n, isNumber := toNumber(fallback); isNumber {
			node.Value = data.Of(n)
		} else if fallback == "true" || fallback == "false" {
			node.Value = data.OfBool(fallback == "true")
		} else {
			node.Value = data.OfText(strings.Trim(fallback, `"'`))
		}
	}
	return p.add(node)
}

func (p *parser) quoted() int {
	var content []byte
	for i := 1; i < len(p.rest); i++ {
		c := p.rest[i]
		if c == p.rest[0] {
			p.rest = p.rest[i+1:]
			return p.constant(data.OfText(string(content)))
		}
		if c == '\\' && i+1 < len(p.rest) {
			if escape := strings.IndexByte(`n"'\`, p.rest[i+1]); escape >= 0 {
				c, i = "\n\"'\\"[escape], i+1
			}
		}
		content = append(content, c)
	}
	return p.fail("this quote is never closed")
}

func (p *parser) named(name string) int {
	want, known := functions[name]
	switch {
	case name == "":
		return p.expected("a value")
	case name == "true" || name == "false":
		p.take(name)
		return p.constant(data.OfBool(name == "true"))
	case !known && !strings.HasPrefix(strings.TrimSpace(p.rest[len(name):]), "("):
		return p.fail("unknown word %.40q; a parameter is written [name], and text in quotes", name)
	case !known:
		return p.fail("unknown function %.40q%s", name, text.DidYouMean(name, slices.Sorted(maps.Keys(functions))))
	}
	start := p.rest
	p.take(name)
	p.need("(")
	var args []int
	if !p.take(")") {
		for more := true; more; more = p.take(",") {
			args = append(args, p.nested())
		}
		p.need(")")
	}
	if len(args) != want {
		p.rest = start
		return p.fail("%s takes %s, got %d", name, text.Count(want, "argument"), len(args))
	}
	return p.apply(name, args...)
}
