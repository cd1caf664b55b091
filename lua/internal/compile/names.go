package compile

import (
	"sort"

	"github.com/yuin/gopher-lua/ast"
)

// Kind says what a Name names.
type Kind uint8

// The kinds of name. LoopBound is a value of a numeric for, such as "limit".
const (
	Global Kind = iota
	Local
	Upvalue
	Field
	Method
	LoopBound
)

func (k Kind) String() string {
	return [...]string{"global", "local", "upvalue", "field", "method", "'for'"}[k]
}

// Name is what the source calls an operand of an instruction.
type Name struct {
	Text     string
	at       int32
	register uint8
	Kind     Kind
}

// NameOf returns the name of the value that the instruction at index at reads from a register.
func (p *Proto) NameOf(at, register int) (Name, bool) {
	if p.Unit.named != nil {
		p = p.Unit.named().Protos[p.Index]
	}
	i := sort.Search(len(p.names), func(i int) bool { return int(p.names[i].at) >= at })
	for ; i < len(p.names) && int(p.names[i].at) == at; i++ {
		if int(p.names[i].register) == register {
			return p.names[i], true
		}
	}
	return Name{}, false
}

// name records what the next instruction finds in a register.
func (f *function) name(register int, kind Kind, text string) {
	f.names = append(f.names, Name{text, int32(f.here()), uint8(register), kind})
}

// nameAfter records that the next instruction finds e in a register, if e has a name.
func (f *function) nameAfter(e ast.Expr, register int) {
	if kind, text := f.describe(e); text != "" {
		f.name(register, kind, text)
	}
}

func (f *function) describe(e ast.Expr) (Kind, string) {
	switch e := e.(type) {
	case *ast.IdentExpr:
		return f.resolve(e.Line(), e.Value).kind, e.Value
	case *ast.AttrGetExpr:
		if key, ok := e.Key.(*ast.StringExpr); ok {
			return Field, key.Value
		}
		return Field, "?"
	}
	return Field, ""
}
