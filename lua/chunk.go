package lua

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/yuin/gopher-lua/ast"

	"drl/lua/internal/compile"
	"drl/lua/internal/syntax"
)

// Chunk is a compiled source. It never changes, so any number of VMs may share it.
type Chunk struct {
	unit   compile.Unit // first, for chunkOf
	source []byte
	key    chunkKey
}

type chunkKey struct {
	name    string
	digest  [32]byte
	library bool
}

func chunkOf(fn *Function) *Chunk { return (*Chunk)(unsafe.Pointer(compile.Of(fn).Unit)) }

// The cache is emptied when its sources, each counted with an overhead, pass cacheBytes.
const cacheBytes, cacheOverhead = 8 << 20, 1 << 10

var cache struct {
	sync.Mutex
	chunks map[chunkKey]*Chunk
	bytes  int
}

// Compile compiles a source, or finds it in a process-wide cache. Errors in a library chunk are blamed
// on the script that called it. Compile is safe for concurrent use and does not keep source.
func Compile(name string, source []byte, library bool) (*Chunk, *Error) {
	key := chunkKey{name, sha256.Sum256(source), library}
	cache.Lock()
	chunk := cache.chunks[key]
	cache.Unlock()
	if chunk != nil {
		return chunk, nil
	}
	chunk, err := newChunk(key, source)
	if err != nil {
		return nil, err
	}
	cache.Lock()
	defer cache.Unlock()
	if cache.chunks == nil || cache.bytes > cacheBytes {
		cache.chunks, cache.bytes = map[chunkKey]*Chunk{}, 0
	}
	cache.chunks[key] = chunk
	cache.bytes += len(source) + cacheOverhead
	return chunk, nil
}

func newChunk(key chunkKey, source []byte) (*Chunk, *Error) {
	if err := Supported(); err != nil {
		return nil, &Error{Message: err.Error()}
	}
	store := stored.Load()
	isStored := store != nil && store.Has(key.stored())
	if !isStored {
		source = bytes.Clone(source) // and never changed, so the text can share it
	}
	text, err := decode(key.name, unsafe.String(unsafe.SliceData(source), len(source)))
	if err != nil {
		return nil, err
	}
	chunk := &Chunk{compile.Unit{Name: key.name, Text: text, Library: key.library}, source, key}
	if isStored {
		store.Load(key.stored(), &chunk.unit, &operators)
	} else if err := compile.Compile(&chunk.unit, &operators); err != nil {
		return nil, syntaxError(key.name, text, err)
	}
	return chunk, nil
}

var stored atomic.Pointer[compile.Store]

func (k chunkKey) stored() string {
	return k.name + string(k.digest[:]) + strconv.FormatBool(k.library)
}

// Store compiles the sources of chunks afresh, and returns their code for [UseStore]. It suits only this build of this package.
func Store(chunks []*Chunk) []byte {
	var keys []string
	var units []*compile.Unit
	for _, c := range chunks {
		unit := &compile.Unit{Name: c.unit.Name, Text: c.unit.Text, Library: c.unit.Library}
		_ = compile.Compile(unit, &operators) // it has compiled before
		keys, units = append(keys, c.key.stored()), append(units, unit)
	}
	return compile.Encode(keys, units, &operators)
}

// UseStore spares [Compile] the work on the sources that [Store] was given. Those it keeps, so they must not be changed.
func UseStore(code string) { stored.Store(compile.Open(code, &operators)) }

// Parse returns the syntax tree of a source, in gopher-lua's types. A "local function" statement is a
// LocalAssignStmt whose LastLine is not zero, and an elseif is an IfStmt alone in an Else.
func Parse(name string, source []byte) ([]ast.Stmt, *Error) {
	text, err := decode(name, string(source))
	if err != nil {
		return nil, err
	}
	block, fault := syntax.Parse(text)
	if fault != nil {
		return nil, syntaxError(name, text, fault)
	}
	return block, nil
}

// Span is the bytes of a [Tree.Text] from one offset up to another.
type Span = syntax.Span

// Tree is all that can be read of a source that may have errors.
type Tree struct {
	// Text is the source as it was read: UTF-8, with plain line ends.
	Text  string
	Block []ast.Stmt
	// Errors holds that of [Parse], and any that do not just follow from it.
	Errors []*Error
	// Spans has each name and literal, a method's call by its name, and a table or a function by its first token.
	Spans  map[ast.Expr]Span
	Fields map[*ast.Field]Span
}

// Recover is [Parse] that goes on after an error. What is open at the end of the source counts as closed.
func Recover(name string, source []byte) *Tree {
	text, err := decode(name, string(source))
	if err != nil {
		return &Tree{Errors: []*Error{err}}
	}
	read := syntax.Recover(text)
	tree := &Tree{Text: text, Block: read.Block, Spans: read.Spans, Fields: read.Fields}
	for _, fault := range read.Errors {
		tree.Errors = append(tree.Errors, syntaxError(name, text, fault))
	}
	return tree
}

func decode(name, source string) (string, *Error) {
	if len(source) > syntax.MaxSource {
		message := fmt.Sprintf("the source is larger than %d MB; split it", syntax.MaxSource>>20)
		return "", &Error{Position: Position{name, 1}, Message: message}
	}
	return syntax.Decode(source), nil
}

// Tokens lists the names, keywords, numbers and operators of a source, and each string with a quote before it.
func Tokens(source []byte) []string { return syntax.Tokens(syntax.Decode(string(source))) }

// SourceLines splits a source into the lines that positions count.
func SourceLines(source []byte) []string { return strings.Split(syntax.Decode(string(source)), "\n") }

func syntaxError(name, text string, err *syntax.Error) *Error {
	return &Error{Position: Position{name, err.Line}, Column: err.Column, Message: err.Message, Source: lineOf(text, err.Line)}
}

func lineOf(text string, number int) string {
	for line := range strings.SplitSeq(text, "\n") {
		number--
		if number == 0 {
			return line
		}
	}
	return ""
}

// Name returns the name that the chunk was compiled under.
func (c *Chunk) Name() string { return c.unit.Name }

// Lines returns in ascending order the lines that hold code: those that TraceLines can report.
func (c *Chunk) Lines() []int {
	var lines []int
	for _, proto := range c.unit.Protos {
		for at := range proto.Code {
			lines = append(lines, proto.Line(at))
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)[1:] // without line 0, the main function's implicit return
}
