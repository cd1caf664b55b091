package syntax

import (
	"slices"
	"sync"

	"github.com/yuin/gopher-lua/ast"
)

// nodes holds the commonest kinds of node of one tree. A tree that is only compiled gives them
// back for the next, which spares a start a tenth of the memory that it would touch; see BenchmarkParse.
type nodes struct {
	variables  slab[ast.IdentExpr]
	strings    slab[ast.StringExpr]
	numbers    slab[ast.NumberExpr]
	indexings  slab[ast.AttrGetExpr]
	calls      slab[ast.FuncCallExpr]
	tables     slab[ast.TableExpr]
	fields     slab[ast.Field]
	fieldLists listSlab[*ast.Field]
	valueLists listSlab[ast.Expr]
	ended      []endedBlock
}

var spareNodes = sync.Pool{New: func() any { return &nodes{} }}

func (n *nodes) release() {
	for _, s := range [...]interface{ reset() }{
		&n.variables, &n.strings, &n.numbers, &n.indexings, &n.calls, &n.tables, &n.fields, &n.fieldLists, &n.valueLists,
	} {
		s.reset()
	}
	n.ended = slices.Delete(n.ended, 0, len(n.ended))
	spareNodes.Put(n)
}

// A slab hands out values from blocks that never move.
type slab[T any] struct {
	blocks [][]T
	filled int // blocks, not counting the one in use
}

const slabBlock = 128

// keep returns a copy of the values.
func (s *slab[T]) keep(values ...T) []T {
	if len(values) > slabBlock {
		return append([]T(nil), values...)
	}
	if s.filled < len(s.blocks) && len(s.blocks[s.filled])+len(values) > slabBlock {
		s.filled++
	}
	if s.filled == len(s.blocks) {
		s.blocks = append(s.blocks, make([]T, 0, slabBlock))
	}
	start := len(s.blocks[s.filled])
	block := append(s.blocks[s.filled], values...)
	s.blocks[s.filled] = block
	return block[start:len(block):len(block)]
}

func (s *slab[T]) new(value T) *T { return &s.keep(value)[0] }

func (s *slab[T]) reset() {
	for i, block := range s.blocks {
		clear(block)
		s.blocks[i] = block[:0]
	}
	s.filled = 0
}

// A listSlab collects lists whose length is not known at first, and which may nest.
type listSlab[T any] struct {
	slab[T]
	open []T
}

func (s *listSlab[T]) begin() (mark int) { return len(s.open) }
func (s *listSlab[T]) add(value T)       { s.open = append(s.open, value) }

func (s *listSlab[T]) end(mark int) []T {
	list := s.keep(s.open[mark:]...)
	clear(s.open[mark:])
	s.open = s.open[:mark]
	return list
}
