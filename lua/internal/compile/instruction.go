package compile

import (
	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/syntax"
)

// ConstantBit marks an operand that is an index into the constants and not a register.
const ConstantBit = 1 << 8

const (
	maxWide  = 1<<18 - 1
	jumpBias = maxWide >> 1
)

// Decode splits an instruction into its opcode and operands.
func Decode(instruction uint32) (op, a, b, c int) {
	return int(instruction >> 26), int(instruction >> 18 & 0xff), int(instruction & 0x1ff), int(instruction >> 9 & 0x1ff)
}

func (f *function) here() int { return len(f.Code) }

func (f *function) emit(line, op, a, b, c int) { f.emitWide(line, op, a, c<<9|b) }

func (f *function) emitWide(line, op, a, wide int) {
	if wide > maxWide {
		syntax.Fail(line, "this function has too many constants or functions; split it")
	}
	f.Code = append(f.Code, uint32(op)<<26|uint32(a)<<18|uint32(wide))
	f.DbgSourcePositions = append(f.DbgSourcePositions, line)
}

// weigh makes the next instruction, a slow one, count for more against the budget.
func (f *function) weigh(line, extra int) {
	for range extra {
		f.emit(line, glua.OP_NOP, 0, 0, 0)
	}
}

// jump emits a jump whose target is set later, and returns its place.
func (f *function) jump(line, op, a int) int {
	f.emitWide(line, op, a, 0)
	return f.here() - 1
}

func (f *function) aim(target int, jumps ...int) {
	for _, at := range jumps {
		distance := target - at - 1
		if distance > jumpBias || distance < -jumpBias {
			syntax.Fail(f.DbgSourcePositions[at], "this block is too long; split it into functions")
		}
		f.Code[at] |= uint32(distance + jumpBias)
	}
}

func (f *function) land(jumps ...int) { f.aim(f.here(), jumps...) }

// constant returns the index of a value that is not a string.
func (f *function) constant(value glua.LValue) int {
	index, ok := f.constants[value]
	if !ok {
		index = len(f.Constants)
		f.constants[value] = index
		f.Constants = append(f.Constants, value)
	}
	return index
}

// text is constant for a string, which it wraps as a value only the first time.
func (f *function) text(s string) int {
	index, ok := f.texts[s]
	if !ok {
		index = len(f.Constants)
		f.texts[s] = index
		f.Constants = append(f.Constants, glua.LString(s))
	}
	return index
}

// pushConstant loads a value into a new register.
func (f *function) pushConstant(line int, value glua.LValue) int {
	return f.pushIndexed(line, f.constant(value))
}

func (f *function) pushIndexed(line, constant int) int {
	register := f.reserve(line, 1)
	f.emitWide(line, glua.OP_LOADK, register, constant)
	return register
}

// constantOperand refers to a constant directly, or through a new register if its index does not fit.
func (f *function) constantOperand(line, constant int) int {
	if constant < ConstantBit {
		return constant | ConstantBit
	}
	return f.pushIndexed(line, constant)
}

// IsArithmetic reports whether op is one of + - * / % ^ and unary minus.
func IsArithmetic(op int) bool { return op >= glua.OP_ADD && op <= glua.OP_UNM }
