package compile

import (
	"slices"
	"sync"

	glua "github.com/yuin/gopher-lua"
)

// scratch is the memory in which one function's lists grow. Using it again, and
// keeping only exact copies, saves a sixth of what a start allocates.
type scratch struct {
	code      []uint32
	lines     []int
	values    []glua.LValue
	names     []Name
	constants map[glua.LValue]int
	texts     map[string]int
}

var scratches = sync.Pool{New: func() any { return &scratch{constants: map[glua.LValue]int{}, texts: map[string]int{}} }}

// mostScratchConstants keeps out of the pool a map that would be slow to clear.
const mostScratchConstants = 1000

func (f *function) borrow() *scratch {
	s := scratches.Get().(*scratch)
	f.Code, f.DbgSourcePositions, f.Constants, f.names = s.code, s.lines, s.values, s.names
	f.constants, f.texts = s.constants, s.texts
	return s
}

func (f *function) giveBack(s *scratch) {
	s.code, s.lines, s.values, s.names = detach(&f.Code), detach(&f.DbgSourcePositions), detach(&f.Constants), detach(&f.names)
	if len(f.Constants) <= mostScratchConstants {
		clear(s.constants)
		clear(s.texts)
		scratches.Put(s)
	}
}

// detach replaces a list by a copy, and returns its old memory, emptied.
func detach[T any](list *[]T) []T {
	old := *list
	*list = append([]T(nil), old...)
	return slices.Delete(old, 0, len(old))
}
