// Package expr reads and works out the expressions of score events, which are
// written as strings or as trees. It knows nothing of what the parameters mean.
package expr

import (
	"strings"

	"drl/engine/data"
)

// maxLength is the most characters in an expression.
const maxLength = 4096

// Expr is an expression as plain data: each node follows its operands, and the
// last is the result. An empty one is unset.
type Expr []Node

// Node is one operation. Saves store it under these names.
type Node struct {
	Op    string     `cbor:",omitempty"` // "" for the constant Value
	Name  string     `cbor:",omitempty"` // of a parameter, whose default is Value
	Value data.Value `cbor:",omitempty"`
	Args  []int      `cbor:",omitempty"` // indexes of earlier nodes
}

func (e *Expr) add(n Node) int {
	*e = append(*e, n)
	return len(*e) - 1
}

func (e *Expr) apply(op string, args ...int) int { return e.add(Node{Op: op, Args: args}) }

func (e *Expr) constant(v data.Value) int {
	return e.add(Node{Value: data.Value{Kind: v.Kind, Bool: v.Bool, Number: v.Number, Text: v.Text}})
}

// Error is a mistake in how an expression is written.
type Error struct {
	Line    int // of the file; 0 if that is not known
	Message string
}

// Error returns the message, which gives the column.
func (e *Error) Error() string { return e.Message }

// Field reads a field of a file. A string is an expression if it is written
// ${…}, holds a [, or the field is numeric; otherwise it is plain text.
func Field(v data.Value, numeric bool) (Expr, *Error) {
	source, wrapped := strings.CutPrefix(strings.TrimSpace(v.Text), "${")
	if wrapped = wrapped && strings.HasSuffix(source, "}"); v.Kind != data.Text || !wrapped && !numeric && !strings.Contains(source, "[") {
		var t tree
		t.node(v)
		return t.Expr, t.err
	}
	source = v.Text
	if wrapped { // blanks keep the columns
		source = strings.Replace(source[:strings.LastIndex(source, "}")], "${", "  ", 1)
	}
	e, err := parse(source)
	if err != nil {
		err.Line = v.Line
	}
	return e, err
}
