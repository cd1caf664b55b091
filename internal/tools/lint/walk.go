package lint

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// role is what is done with an expression's value.
type role int

const (
	read     role = iota
	tested        // only its truth matters, or it is compared
	called        // it is the function of a call
	indexed       // it stands before a dot, a colon or a bracket
	assigned      // it stands left of "="
	passed        // it is an argument
	member        // it is the key after a dot
	key           // it is a key in a table constructor
)

// site is an expression in its place.
type site struct {
	expr, parent ast.Expr
	role         role
	value        ast.Expr // what an assigned one is given, if that is known
	target       ast.Expr // what a value is assigned to
	holder       *variable
	field        string // the key of a value in a constructor
	file         *file
	in           *function // nil at the top of the file
	returned     bool      // it is a function's first result
	protected    bool      // inside pcall, where errors may be intended
	graphical    bool      // in a branch on GRAPHICSVERSION
}

type function struct {
	site   *site
	params []*variable
}

// variable is a local or a parameter.
type variable struct {
	values []ast.Expr // all that it is given
	opaque bool       // it may have other values too
	uses   []*site

	reassigned, initialised bool
	of                      *function // whose parameter it is
	loop                    ast.Expr  // what it runs over
	index                   int       // among the parameters, or the names of the loop
}

type binding struct {
	name string
	*variable
}

// walker lists a file's expressions, and ties each name to its local.
type walker struct {
	*Program
	file                 *file
	in                   *function
	scope                []binding
	protected, graphical bool
}

func (w *walker) bind(name string, v *variable) *variable {
	w.scope = append(w.scope, binding{name, v})
	return v
}

func (w *walker) block(block []ast.Stmt) {
	outer := len(w.scope)
	for _, s := range block {
		w.statement(s)
	}
	w.scope = w.scope[:outer]
}

func (w *walker) statement(statement ast.Stmt) {
	outer := len(w.scope)
	switch s := statement.(type) {
	case *ast.LocalAssignStmt:
		w.local(s)
		return
	case *ast.AssignStmt:
		w.assign(s.Lhs, s.Rhs)
	case *ast.FuncDefStmt:
		w.define(s)
	case *ast.FuncCallStmt:
		w.expr(s.Expr, nil, read)
	case *ast.DoBlockStmt:
		w.block(s.Stmts)
	case *ast.WhileStmt:
		w.expr(s.Condition, nil, tested)
		w.block(s.Stmts)
	case *ast.RepeatStmt:
		for _, inner := range s.Stmts {
			w.statement(inner)
		}
		w.expr(s.Condition, nil, tested)
	case *ast.IfStmt:
		w.branches(s)
	case *ast.NumberForStmt:
		w.list([]ast.Expr{s.Init, s.Limit, s.Step}, nil, read)
		w.bind(s.Name, &variable{opaque: true})
		w.block(s.Stmts)
	case *ast.GenericForStmt:
		w.list(s.Exprs, nil, read)
		for i, name := range s.Names {
			w.bind(name, &variable{opaque: true, loop: s.Exprs[0], index: i})
		}
		w.block(s.Stmts)
	case *ast.ReturnStmt:
		w.list(s.Exprs, nil, read)
		if len(s.Exprs) > 0 {
			w.siteOf(s.Exprs[0]).returned = true
		}
	}
	w.scope = w.scope[:outer]
}

func (w *walker) branches(s *ast.IfStmt) {
	first, was := len(w.sites), w.graphical
	w.expr(s.Condition, nil, tested)
	w.graphical = was || slices.ContainsFunc(w.sites[first:], func(s *site) bool { return w.global(s.expr) == "GRAPHICSVERSION" })
	w.block(s.Then)
	w.graphical = was
	w.block(s.Else)
}

func (w *walker) local(s *ast.LocalAssignStmt) {
	if s.LastLine() != 0 { // a local function sees itself
		v := w.bind(s.Names[0], &variable{values: s.Exprs[:1:1]})
		w.expr(s.Exprs[0], nil, read).holder = v
		return
	}
	w.list(s.Exprs, nil, read)
	for i, name := range s.Names {
		v := w.bind(name, &variable{opaque: i >= len(s.Exprs) && len(s.Exprs) > 0})
		if i < len(s.Exprs) {
			v.values, v.initialised, w.siteOf(s.Exprs[i]).holder = []ast.Expr{s.Exprs[i]}, true, v
		}
	}
}

func (w *walker) assign(targets, values []ast.Expr) {
	w.list(values, nil, read)
	for i, target := range targets {
		var value ast.Expr
		if i < len(values) {
			value = values[i]
		}
		w.store(target, value)
	}
}

func (w *walker) store(target, value ast.Expr) {
	w.expr(target, nil, assigned).value = value
	if value != nil {
		w.siteOf(value).target = target
	}
	if v := w.variable(target); v != nil {
		v.reassigned = true
		if value == nil {
			v.opaque = true
		} else {
			v.values = append(v.values, value)
		}
	}
}

func (w *walker) define(s *ast.FuncDefStmt) {
	target := s.Name.Func
	if target == nil {
		name := &ast.StringExpr{Value: s.Name.Method}
		target = &ast.AttrGetExpr{Object: s.Name.Receiver, Key: name}
		name.SetLine(s.Line())
		target.SetLine(s.Line())
		s.Func.ParList.Names = append([]string{"self"}, s.Func.ParList.Names...)
	}
	w.expr(s.Func, nil, read)
	w.store(target, s.Func)
}

func (w *walker) list(list []ast.Expr, parent ast.Expr, r role) {
	for _, e := range list {
		if e != nil {
			w.expr(e, parent, r)
		}
	}
}

func (w *walker) expr(expr, parent ast.Expr, r role) *site {
	s := &site{expr: expr, parent: parent, role: r, file: w.file, in: w.in, protected: w.protected, graphical: w.graphical}
	w.sites, w.byExpr[expr] = append(w.sites, s), s
	switch e := expr.(type) {
	case *ast.IdentExpr:
		w.resolve(s, e)
	case *ast.AttrGetExpr:
		w.expr(e.Object, e, indexed)
		w.expr(e.Key, e, member)
	case *ast.TableExpr:
		for _, f := range e.Fields {
			w.list([]ast.Expr{f.Key}, e, key)
			w.expr(f.Value, e, read).field = literal(f.Key)
		}
	case *ast.FuncCallExpr:
		w.list([]ast.Expr{e.Func}, e, called)
		w.list([]ast.Expr{e.Receiver}, e, indexed)
		name := w.global(e.Func)
		w.protected = s.protected || name == "pcall" || name == "xpcall"
		w.list(e.Args, e, passed)
		w.protected = s.protected
	case *ast.FunctionExpr:
		w.function(s, e)
	case *ast.LogicalOpExpr:
		w.expr(e.Lhs, e, tested)
		if r != tested {
			r = read
		}
		w.expr(e.Rhs, e, r)
	case *ast.RelationalOpExpr:
		w.list([]ast.Expr{e.Lhs, e.Rhs}, e, tested)
	case *ast.UnaryNotOpExpr:
		w.expr(e.Expr, e, tested)
	case *ast.StringConcatOpExpr:
		w.list([]ast.Expr{e.Lhs, e.Rhs}, e, read)
	case *ast.ArithmeticOpExpr:
		w.list([]ast.Expr{e.Lhs, e.Rhs}, e, read)
	case *ast.UnaryMinusOpExpr:
		w.expr(e.Expr, e, read)
	case *ast.UnaryLenOpExpr:
		w.expr(e.Expr, e, read)
	}
	return s
}

func (w *walker) resolve(s *site, e *ast.IdentExpr) {
	if strings.HasSuffix(e.Value, marker) {
		for _, b := range w.scope {
			w.visible = append(w.visible, b.name)
		}
	}
	for _, b := range slices.Backward(w.scope) {
		if b.name == e.Value {
			w.locals[e] = b.variable
			if s.role != assigned {
				b.uses = append(b.uses, s)
			}
			return
		}
	}
}

func (w *walker) function(s *site, e *ast.FunctionExpr) {
	fn, outer := &function{site: s}, len(w.scope)
	for i, name := range e.ParList.Names {
		fn.params = append(fn.params, w.bind(name, &variable{opaque: true, of: fn, index: i}))
	}
	if e.ParList.HasVargs {
		w.bind("arg", &variable{opaque: true})
	}
	w.declared.functions = append(w.declared.functions, fn)
	w.in = fn
	w.block(e.Stmts)
	w.in, w.scope = s.in, w.scope[:outer]
}

// passArguments gives the parameters of a local function that is only ever
// called the values that it is called with.
func (p *Program) passArguments() {
	for _, fn := range p.declared.functions {
		v := fn.site.holder
		if v == nil || v.reassigned || slices.ContainsFunc(v.uses, func(s *site) bool { return s.role != called }) {
			continue
		}
		for i, param := range fn.params {
			if param.reassigned {
				continue // it may be rewritten before it is used
			}
			param.opaque = false
			for _, use := range v.uses {
				if call := use.parent.(*ast.FuncCallExpr); i < len(call.Args) {
					param.values = append(param.values, call.Args[i])
				} else if openEnded(call.Args) {
					param.opaque = true
				}
			}
		}
	}
}
