package lint

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
)

// mostSteps bounds how far a value is followed through variables.
const mostSteps = 12

// literal returns the text of a string literal, or "".
func literal(e ast.Expr) string {
	if s, isString := e.(*ast.StringExpr); isString {
		return s.Value
	}
	return ""
}

func argument(call *ast.FuncCallExpr, i int) ast.Expr {
	if i < len(call.Args) {
		return call.Args[i]
	}
	return nil
}

// openEnded reports whether a list's last expression may give several values.
func openEnded(list []ast.Expr) bool {
	if len(list) == 0 {
		return false
	}
	switch e := list[len(list)-1].(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// elements returns the values of a constructor that have no key.
func elements(t *ast.TableExpr) (list []ast.Expr) {
	for _, f := range t.Fields {
		if f.Key == nil {
			list = append(list, f.Value)
		}
	}
	return list
}

func firstElement(t *ast.TableExpr) ast.Expr {
	if list := elements(t); len(list) > 0 {
		return list[0]
	}
	return nil
}

// fieldOf returns the last value of that key in a constructor, or nil.
func fieldOf(t *ast.TableExpr, name string) ast.Expr {
	for _, f := range slices.Backward(t.Fields) {
		if literal(f.Key) == name {
			return f.Value
		}
	}
	return nil
}

func (p *Program) variable(e ast.Expr) *variable {
	name, _ := e.(*ast.IdentExpr)
	return p.locals[name]
}

// constant follows locals that are given one value only, to that value.
func (p *Program) constant(e ast.Expr) ast.Expr {
	for range mostSteps {
		v := p.variable(e)
		if v == nil || v.opaque || v.reassigned || v.of != nil || len(v.values) != 1 {
			break
		}
		e = v.values[0]
	}
	return e
}

// text returns the string that an expression always is.
func (p *Program) text(e ast.Expr) (string, bool) {
	s, isString := p.constant(e).(*ast.StringExpr)
	if !isString {
		return "", false
	}
	return s.Value, true
}

// number returns the number that an expression always is: a literal or a constant of the API, or its negative.
func (p *Program) number(e ast.Expr) (float64, bool) {
	written, sign := "", 1.0
	if minus, negated := p.constant(e).(*ast.UnaryMinusOpExpr); negated {
		e, sign = minus.Expr, -1
	}
	if n, isLiteral := p.constant(e).(*ast.NumberExpr); isLiteral {
		written = n.Value
	} else if c := declaredAPI().members[""][p.global(e)]; c != nil && c.Kind == api.ConstantEntry && p.isStockGlobal(c.Name) {
		written = c.Default
	}
	n, err := strconv.ParseFloat(written, 64)
	return sign * n, err == nil
}

func (p *Program) wholeNumber(e ast.Expr) (int, bool) {
	n, known := p.number(e)
	if !known || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
		return 0, false
	}
	return int(n), true
}

// global returns the name of the global that an expression stands for, or "".
func (p *Program) global(e ast.Expr) string {
	if name, isName := p.constant(e).(*ast.IdentExpr); isName && p.locals[name] == nil {
		return name.Value
	}
	return ""
}

// path returns "global" or "global.member" for such an expression, or "".
func (p *Program) path(e ast.Expr) string {
	index, isIndex := p.constant(e).(*ast.AttrGetExpr)
	if !isIndex {
		return p.global(e)
	} else if owner, name := p.global(index.Object), literal(index.Key); owner != "" && name != "" {
		return owner + "." + name
	}
	return ""
}

// calledName returns the last name before a call's arguments.
func (p *Program) calledName(call *ast.FuncCallExpr) string {
	if index, isIndex := p.constant(call.Func).(*ast.AttrGetExpr); isIndex {
		return literal(index.Key)
	}
	return call.Method + p.global(call.Func)
}

// choice is one of the values that an expression may have.
type choice struct {
	expr        ast.Expr
	indirect    bool // it comes through a variable, past tests that may keep it out
	overwritten bool // it may be only a variable's placeholder
}

// choices lists what an expression may be, as far as can be told; what cannot
// be followed is listed as it stands.
func (p *Program) choices(e ast.Expr) []choice {
	effort := mostEffort
	return (&chooser{Program: p, effort: &effort}).within(e)
}

// mostEffort bounds the expressions that one search for choices looks at.
const mostEffort = 5000

// within starts a search of its own, on the same effort.
func (c *chooser) within(e ast.Expr) []choice {
	inner := chooser{Program: c.Program, effort: c.effort, seen: map[ast.Expr]bool{}}
	inner.follow(choice{expr: e})
	return inner.found
}

type chooser struct {
	*Program
	seen   map[ast.Expr]bool
	found  []choice
	effort *int
}

func (c *chooser) follow(from choice) {
	if from.expr == nil || c.seen[from.expr] {
		return
	}
	c.seen[from.expr] = true
	*c.effort--
	if *c.effort < 0 {
		c.found = append(c.found, from)
		return
	}
	next, complete := c.sources(from.expr)
	v := c.variable(from.expr)
	_, isIndex := from.expr.(*ast.AttrGetExpr)
	for i, e := range next {
		placeholder := v != nil && v.reassigned && (i == 0 && v.initialised || c.isRebuilt(v))
		c.follow(choice{e, from.indirect || v != nil || isIndex, from.overwritten || placeholder})
	}
	if !complete {
		c.found = append(c.found, from)
	}
}

// isRebuilt reports whether a variable is given something computed, which its
// literal values may be only parts of.
func (p *Program) isRebuilt(v *variable) bool {
	return slices.ContainsFunc(v.values, func(e ast.Expr) bool { _, isString := e.(*ast.StringExpr); return !isString })
}

// sources returns the expressions that one takes its value from, and whether
// there are no others.
func (c *chooser) sources(expr ast.Expr) (next []ast.Expr, complete bool) {
	switch e := expr.(type) {
	case *ast.IdentExpr:
		v := c.locals[e]
		if v == nil {
			return nil, false
		} else if loop, isCall := v.loop.(*ast.FuncCallExpr); isCall && v.index == 1 && !v.reassigned &&
			strings.HasSuffix(c.global(loop.Func), "pairs") {
			return c.listed(argument(loop, 0)), false
		}
		if v.reassigned &&
			slices.ContainsFunc(v.values, func(e ast.Expr) bool { _, joined := e.(*ast.StringConcatOpExpr); return joined }) {
			return nil, false // its literals are only parts
		}
		return v.values, !v.opaque
	case *ast.LogicalOpExpr:
		if e.Operator == "and" {
			return []ast.Expr{e.Rhs}, true
		}
		return []ast.Expr{e.Lhs, e.Rhs}, true
	case *ast.AttrGetExpr:
		if _, fixed := c.constant(e.Key).(ast.ConstExpr); !fixed {
			return c.listed(e.Object), false
		}
		return c.picked(e), false
	case *ast.FuncCallExpr:
		switch c.path(e.Func) {
		case "core.ifdiff", "core.iif":
			return []ast.Expr{argument(e, 1), argument(e, 2)}, true
		case "table.shuffle", "table.reversed":
			return []ast.Expr{argument(e, 0)}, true
		case "core.bydiff", "table.random_pick", "table.remove":
			_, inline := argument(e, 0).(*ast.TableExpr)
			return c.listed(argument(e, 0)), inline
		}
	}
	return nil, false
}

// tables returns the constructors that an expression may stand for.
func (c *chooser) tables(e ast.Expr) (tables []*ast.TableExpr) {
	for _, choice := range c.within(e) {
		if t, isTable := choice.expr.(*ast.TableExpr); isTable {
			tables = append(tables, t)
		}
	}
	return tables
}

// listed returns the elements of lists that are written out or filled later. One that holds
// numbers is a record, and gives none.
func (c *chooser) listed(e ast.Expr) (all []ast.Expr) {
	for _, t := range c.tables(e) {
		if list := elements(t); !slices.ContainsFunc(list, func(e ast.Expr) bool { _, isNumber := e.(*ast.NumberExpr); return isNumber }) {
			all = slices.Concat(all, list, c.storedElements(t))
		}
	}
	return all
}

// picked returns what record.name or record[1] is given later, and what it is
// written as, unless that name is assigned to anywhere.
func (c *chooser) picked(e *ast.AttrGetExpr) (all []ast.Expr) {
	name, position := literal(e.Key), 0
	if number, isNumber := e.Key.(*ast.NumberExpr); isNumber {
		position, _ = strconv.Atoi(number.Value)
	}
	for _, t := range c.tables(e.Object) {
		if list := elements(t); position >= 1 && position <= len(list) {
			all = append(all, list[position-1])
		} else if name != "" && !c.declared.written[name] {
			all = append(all, fieldOf(t, name))
		}
		for _, f := range c.stores[t] {
			if at, _ := c.wholeNumber(f.Key); literal(f.Key) == name && at == position && (name != "" || at > 0) {
				all = append(all, f.Value)
			}
		}
	}
	return all
}
