package lua

import "math"

var mathLibrary = newLibrary("math", map[string]func(*State) int{
	"abs":   monadic(0, math.Abs),
	"acos":  monadic(4, math.Acos),
	"asin":  monadic(4, math.Asin),
	"atan":  monadic(4, math.Atan),
	"atan2": dyadic(math.Atan2),
	"ceil":  monadic(0, math.Ceil),
	"cos":   monadic(4, math.Cos),
	"cosh":  monadic(4, math.Cosh),
	"deg":   monadic(0, func(x float64) float64 { return x / (math.Pi / 180) }),
	"exp":   monadic(4, math.Exp),
	"floor": monadic(0, math.Floor),
	"fmod":  dyadic(math.Mod),
	"frexp": mathFrexp,
	"ldexp": func(L *State) int { return result(L, float(math.Ldexp(numberArgument(L, 1), intArgument(L, 2)))) },
	"log":   monadic(4, math.Log),
	"log10": monadic(8, log10),
	"max":   extreme(func(x, best float64) bool { return x > best }),
	"min":   extreme(func(x, best float64) bool { return x < best }),
	"mod":   dyadic(math.Mod),
	"modf":  mathModf,
	"pow":   dyadic(math.Pow),
	"rad":   monadic(0, func(x float64) float64 { return x * (math.Pi / 180) }),
	"sin":   monadic(4, math.Sin),
	"sinh":  monadic(4, math.Sinh),
	"sqrt":  monadic(0, math.Sqrt),
	"tan":   monadic(4, math.Tan),
	"tanh":  monadic(4, math.Tanh),
})

func monadic(cost int, f func(float64) float64) func(*State) int {
	return func(L *State) int {
		From(L).charge(cost)
		return result(L, float(f(numberArgument(L, 1))))
	}
}

func dyadic(f func(a, b float64) float64) func(*State) int {
	return func(L *State) int {
		From(L).charge(4)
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

// log10 is exact for powers of ten, with which scripts count digits; Go's gives 2.9999999999999996 for 1000.
func log10(x float64) float64 {
	y := math.Log10(x)
	if whole := math.Round(y); math.Abs(whole) < 300 && math.Pow10(int(whole)) == x {
		return whole
	}
	return y
}

func mathFrexp(L *State) int {
	fraction, exponent := math.Frexp(numberArgument(L, 1))
	return results(L, float(fraction), Int(exponent))
}

func mathModf(L *State) int {
	whole, fraction := math.Modf(numberArgument(L, 1))
	if math.IsInf(whole, 0) {
		fraction = 0
	}
	return results(L, float(whole), float(fraction))
}
