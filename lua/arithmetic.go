package lua

import (
	"math"

	glua "github.com/yuin/gopher-lua"

	"drl/internal/elementary"
	"drl/lua/internal/compile"
)

// power stands in for the interpreter's, whose last bit depends on the processor.
func power(L *State) int {
	if exponent, _ := L.Get(2).(Number); exponent != 2 && exponent != 0.5 {
		From(L).charge(elementaryCost)
	}
	return arithmetic(L, "__pow", elementary.Pow)
}

// modulo stands in for the interpreter's, which is exact where Lua 5.1 rounds.
func modulo(L *State) int { return arithmetic(L, "__mod", remainder) }

func remainder(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

func arithmetic(L *State, event string, operate func(a, b float64) float64) int {
	vm, left, right := From(L), L.Get(1), L.Get(2)
	a, leftOK := ToNumber(left)
	b, rightOK := ToNumber(right)
	if leftOK && rightOK {
		return result(L, float(operate(a, b)))
	}
	for _, v := range [...]Value{left, right} {
		if method := vm.metafield(v, event); isObject(v) && !isNil(method) {
			return result(L, apply(L, method, left, right))
		}
	}
	if leftOK {
		vm.failOperand("perform arithmetic on", right, 2)
	}
	vm.failOperand("perform arithmetic on", left, 1)
	return 0
}

var minusZero Value = Number(math.Copysign(0, -1))

// givesMinusZero reports whether an instruction is about to work out -0, which the interpreter stores as 0.
// Sums and differences, which give it only from another -0, are too common to watch.
func givesMinusZero(op int, left, right Value) bool {
	a, leftOK := left.(Number)
	b, rightOK := right.(Number)
	switch op {
	case glua.OP_MUL:
		a *= b
	case glua.OP_DIV:
		a /= b
	default:
		a = -a
	}
	return a == 0 && leftOK && rightOK && math.Signbit(float64(a))
}

// stringArithmetic goes in the strings' metatable, because the interpreter's own coercion reads "010" as 8.
var stringArithmetic = newLibrary("string", map[string]func(*State) int{
	"__add": coercing("__add", func(a, b float64) float64 { return a + b }),
	"__sub": coercing("__sub", func(a, b float64) float64 { return a - b }),
	"__mul": coercing("__mul", func(a, b float64) float64 { return a * b }),
	"__div": coercing("__div", func(a, b float64) float64 { return a / b }),
	"__mod": coercing("__mod", remainder),
	"__pow": coercing("__pow", elementary.Pow),
	"__unm": coercing("__unm", func(a, _ float64) float64 { return -a }),
})

func coercing(event string, operate func(a, b float64) float64) func(*State) int {
	return func(L *State) int {
		vm, left, right := From(L), L.Get(1), L.Get(-1)
		vm.charge(stringCost)
		a, leftOK := ToNumber(left)
		b, rightOK := ToNumber(right)
		if leftOK && rightOK {
			return result(L, float(operate(a, b)))
		}
		if method := vm.metafield(right, event); isObject(right) && !isNil(method) {
			return result(L, apply(L, method, left, right))
		}
		message := "attempt to perform arithmetic on a string value"
		if caller := vm.inner.Current.Parent; caller != nil && !caller.Fn.IsG {
			if op, _, b, c := compile.Decode(caller.Fn.Proto.Code[caller.Pc-1]); compile.IsArithmetic(op) {
				message = vm.explainArithmetic(caller, b, c)
			}
		}
		panic(vm.newError(message))
	}
}
