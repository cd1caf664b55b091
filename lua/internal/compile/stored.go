package compile

import (
	"encoding/binary"
	"slices"
	"strconv"
	"sync"

	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/layout"
)

// Store holds units that were compiled ahead of time, by this very compiler: its format may change freely, and is not checked.
//
// It is varints, and texts after their lengths, but for instructions and lines: the number of constants, and those, each a letter and
// its spelling; then each unit's key and functions.
// The names for error messages are left out, and come from compiling the source when one is needed.
type Store struct {
	constants []glua.LValue
	units     map[string]reader
}

type writer []byte

func (w *writer) ints(ints ...int) {
	for _, n := range ints {
		*w = binary.AppendUvarint(*w, uint64(n))
	}
}

func (w *writer) text(s string) {
	w.ints(len(s))
	*w = append(*w, s...)
}

type reader string

func (r *reader) int() int {
	n, size := binary.Uvarint([]byte((*r)[:min(len(*r), binary.MaxVarintLen32)]))
	*r = (*r)[size:]
	return int(n)
}

func (r *reader) bytes(size int) string {
	bytes := (*r)[:size]
	*r = (*r)[size:]
	return string(bytes)
}

func (r *reader) text() string { return r.bytes(r.int()) }

// maxStored is the most lines that a stored unit can have, and the most instructions of each of its functions.
const maxStored = 1<<16 - 1

// noLines is what the interpreter, which needs them only to begin its messages, gets for the lines of stored functions.
var noLines [maxStored]int

// Line returns that of the instruction at an index.
func (p *Proto) Line(at int) int {
	if p.lines == "" {
		return p.DbgSourcePositions[at]
	}
	return int(binary.LittleEndian.Uint16([]byte(p.lines[2*at : 2*at+2])))
}

// fixed lists the constants that every store begins with.
func (o *Operators) fixed() []glua.LValue {
	return []glua.LValue{glua.LNil, glua.LTrue, glua.LFalse, o.Concat, o.Length, o.Power, o.Modulo, o.List, o.Record, o.Extend}
}

// Encode returns the store of some units, under their keys. It leaves out any that is too long.
func Encode(keys []string, units []*Unit, operators *Operators) []byte {
	var head, spellings, rest writer
	numbers := map[glua.LValue]int{}
	for i, v := range operators.fixed() {
		numbers[v] = i
	}
	number := func(v glua.LValue) int {
		if _, known := numbers[v]; !known {
			if numbers[v] = len(numbers); v.Type() == glua.LTNumber {
				spellings.text("n" + strconv.FormatFloat(float64(v.(glua.LNumber)), 'g', -1, 64))
			} else {
				spellings.text("s" + v.String())
			}
		}
		return numbers[v]
	}
	for i, unit := range units {
		if slices.ContainsFunc(unit.Protos, func(p *Proto) bool { return max(len(p.Code), slices.Max(p.DbgSourcePositions)) > maxStored }) {
			continue
		}
		var w writer
		w.ints(len(unit.Protos))
		for _, p := range unit.Protos {
			p.encode(&w, number)
		}
		rest.text(keys[i])
		rest.text(string(w))
	}
	head.ints(len(numbers))
	head.text(string(spellings))
	return append(head, rest...)
}

func (p *Proto) encode(w *writer, number func(glua.LValue) int) {
	w.ints(p.LineDefined, p.LastLineDefined, int(p.NumParameters), int(p.IsVarArg), int(p.NumUsedRegisters),
		len(p.Code), len(p.Constants), len(p.DbgUpvalues), len(p.FunctionPrototypes))
	for _, instruction := range p.Code {
		*w = binary.LittleEndian.AppendUint32(*w, instruction)
	}
	for _, line := range p.DbgSourcePositions {
		*w = binary.LittleEndian.AppendUint16(*w, uint16(line))
	}
	for _, v := range p.Constants {
		w.ints(number(v))
	}
	for _, name := range p.DbgUpvalues {
		w.text(name)
	}
	for _, inner := range p.FunctionPrototypes {
		w.ints(Of(&glua.LFunction{Proto: inner}).Index)
	}
}

// Open reads what [Encode] has returned.
func Open(data string, operators *Operators) *Store {
	r := reader(data)
	s := &Store{slices.Grow(operators.fixed(), r.int()), map[string]reader{}}
	for spellings := reader(r.text()); spellings != ""; {
		if spelling := spellings.text(); spelling[0] == 's' {
			s.constants = append(s.constants, glua.LString(spelling[1:]))
		} else {
			n, _ := strconv.ParseFloat(spelling[1:], 64) // it is what FormatFloat gave
			s.constants = append(s.constants, glua.LNumber(n))
		}
	}
	for r != "" {
		key := r.text()
		s.units[key] = reader(r.text())
	}
	return s
}

// Has reports whether a unit is stored under a key.
func (s *Store) Has(key string) bool { return s.units[key] != "" }

// Load is [Compile] for a unit that the store has.
func (s *Store) Load(key string, unit *Unit, operators *Operators) {
	r := s.units[key]
	protos := make([]Proto, r.int())
	unit.Protos = make([]*Proto, len(protos))
	for i := range protos {
		protos[i].Unit, protos[i].Index, protos[i].SourceName, unit.Protos[i] = unit, i, unit.Name, &protos[i]
		protos[i].decode(&r, s.constants, protos)
	}
	unit.named = sync.OnceValue(func() *Unit {
		twin := &Unit{Name: unit.Name, Text: unit.Text, Library: unit.Library}
		_ = Compile(twin, operators) // it has compiled before
		return twin
	})
}

func (p *Proto) decode(r *reader, constants []glua.LValue, all []Proto) {
	p.LineDefined, p.LastLineDefined = r.int(), r.int()
	p.NumParameters, p.IsVarArg, p.NumUsedRegisters = uint8(r.int()), uint8(r.int()), uint8(r.int())
	p.Code, p.Constants, p.DbgUpvalues = make([]uint32, r.int()), make([]glua.LValue, r.int()), make([]string, r.int())
	p.FunctionPrototypes = make([]*glua.FunctionProto, r.int())
	p.NumUpvalues, p.DbgSourcePositions = uint8(len(p.DbgUpvalues)), noLines[:len(p.Code)]
	for i := range p.Code {
		p.Code[i] = binary.LittleEndian.Uint32([]byte(r.bytes(4)))
	}
	p.lines = r.bytes(2 * len(p.Code))
	for i := range p.Constants {
		p.Constants[i] = constants[r.int()]
	}
	for i := range p.DbgUpvalues {
		p.DbgUpvalues[i] = r.text()
	}
	for i := range p.FunctionPrototypes {
		p.FunctionPrototypes[i] = &all[r.int()].FunctionProto
	}
	layout.IndexConstants(&p.FunctionProto)
}
