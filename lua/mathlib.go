package lua

import (
	"math"

	"drl/internal/elementary"
)

// elementaryCost is what a power, a logarithm or a trigonometric function costs, in instructions.
const elementaryCost = 30

var mathLibrary = newLibrary("math", map[string]func(*State) int{
	"abs":   monadic(0, math.Abs),
	"acos":  monadic(elementaryCost, elementary.Acos),
	"asin":  monadic(elementaryCost, elementary.Asin),
	"atan":  monadic(elementaryCost, elementary.Atan),
	"atan2": dyadic(elementaryCost, elementary.Atan2),
	"ceil":  monadic(0, math.Ceil),
	"cos":   monadic(elementaryCost, elementary.Cos),
	"cosh":  monadic(elementaryCost, elementary.Cosh),
	"deg":   monadic(0, func(x float64) float64 { return x / (math.Pi / 180) }),
	"exp":   monadic(elementaryCost, elementary.Exp),
	"floor": monadic(0, math.Floor),
	"fmod":  dyadic(4, math.Mod),
	"frexp": mathFrexp,
	"ldexp": func(L *State) int { return result(L, float(math.Ldexp(numberArgument(L, 1), intArgument(L, 2)))) },
	"log":   monadic(elementaryCost, elementary.Log),
	"log10": monadic(elementaryCost, elementary.Log10),
	"max":   extreme(func(x, best float64) bool { return x > best }),
	"min":   extreme(func(x, best float64) bool { return x < best }),
	"mod":   dyadic(4, math.Mod),
	"modf":  mathModf,
	"pow":   dyadic(elementaryCost, elementary.Pow),
	"rad":   monadic(0, func(x float64) float64 { return x * (math.Pi / 180) }),
	"sin":   monadic(elementaryCost, elementary.Sin),
	"sinh":  monadic(elementaryCost, elementary.Sinh),
	"sqrt":  monadic(0, math.Sqrt),
	"tan":   monadic(elementaryCost, elementary.Tan),
	"tanh":  monadic(elementaryCost, elementary.Tanh),
})

func monadic(cost int, f func(float64) float64) func(*State) int {
	return func(L *State) int {
		From(L).charge(cost)
		return result(L, float(f(numberArgument(L, 1))))
	}
}

func dyadic(cost int, f func(a, b float64) float64) func(*State) int {
	return func(L *State) int {
		From(L).charge(cost)
		return result(L, float(f(numberArgument(L, 1), numberArgument(L, 2))))
	}
}

func extreme(beats func(x, best float64) bool) func(*State) int {
	return func(L *State) int {
		best := numberArgument(L, 1)
		for n := 2; n <= L.GetTop(); n++ {
			if x := numberArgument(L, n); beats(x, best) {
				best = x
			}
		}
		return result(L, float(best))
	}
}

func mathFrexp(L *State) int {
	fraction, exponent := math.Frexp(numberArgument(L, 1))
	return results(L, float(fraction), Int(exponent))
}

func mathModf(L *State) int {
	whole, fraction := math.Modf(numberArgument(L, 1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	return results(L, float(whole), float(fraction))
}
