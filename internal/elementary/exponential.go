// Package elementary has the exponential and trigonometric functions with the same bits on every
// processor, which those of package math do not have. It knows nothing of the project.
//
// Each works in double width and rounds once, so its result is nearly always the nearest float.
// Special cases, such as infinities, are those of package math.
package elementary

import "math"

var (
	ln2  = wide{0.6931471805599453, 2.3190468138462996e-17}
	ln10 = wide{2.302585092994046, -2.1707562233822494e-16}
)

// beyondExp is an exponent whose power is out of the range of floats.
const beyondExp = 800

// special reports whether x is zero, infinite or not a number.
func special(x float64) bool { return x == 0 || !(math.Abs(x) <= math.MaxFloat64) }

// exp returns e to the x as a number near 1 and a power of two.
func exp(x wide) (near wide, twos int) {
	k := math.Round(x.hi / ln2.hi)
	return series(x.minus(ln2.times(wide{hi: k})), inverseFactorials[:20], 1), int(k)
}

func roundedExp(x wide) float64 {
	near, twos := exp(x)
	return math.Ldexp(near.hi, twos)
}

// Exp returns e to the x.
func Exp(x float64) float64 {
	if !(math.Abs(x) < beyondExp) {
		return math.Exp(x)
	}
	return roundedExp(wide{hi: x})
}

func log(x float64) wide {
	near, twos := math.Frexp(x)
	if near < math.Sqrt2/2 {
		near, twos = near+near, twos-1
	}
	s := sum(near, -1).over(sum(near, 1))
	half := s.times(series(s.times(s), inverses[1:], 2))
	return half.plus(half).plus(ln2.times(wide{hi: float64(twos)}))
}

// Log returns the natural logarithm.
func Log(x float64) float64 {
	if x < 0 || special(x) {
		return math.Log(x)
	}
	return log(x).hi
}

// Log10 returns the decimal logarithm, which is exact for powers of ten.
func Log10(x float64) float64 {
	if x < 0 || special(x) {
		return math.Log(x)
	}
	return log(x).over(ln10).hi
}

// Pow returns x to the y.
func Pow(x, y float64) float64 {
	whole := y == math.Trunc(y)
	switch {
	case y == 2:
		return float64(x * x)
	case y == 0.5 || special(x) || special(y) || x < 0 && !whole:
		return math.Pow(x, y)
	case x < 0 && math.Mod(y, 2) != 0:
		return -Pow(-x, y)
	}
	x = math.Abs(x)
	if whole && y > 0 && y <= 64 && x > 0x1p-14 && x < 0x1p15 {
		return repeated(wide{hi: x}, int(y)).hi
	}
	logarithm := log(x)
	if rough := float64(logarithm.hi * y); rough == 0 || math.Abs(rough) >= beyondExp {
		return math.Exp(rough)
	}
	return roundedExp(logarithm.times(wide{hi: y}))
}

func repeated(x wide, times int) wide {
	result := one
	for ; times > 1; times /= 2 {
		if times%2 == 1 {
			result = result.times(x)
		}
		x = x.times(x)
	}
	return result.times(x)
}

// hyperbolic returns the sine and the cosine of an x in range, both divided by a power of two.
func hyperbolic(x float64) (sine, cosine wide, twos int) {
	if math.Abs(x) < 0.5 {
		sine, cosine = sineAndCosine(wide{hi: x}, product(x, x))
		return sine, cosine, 0
	}
	rising, twos := exp(wide{hi: math.Abs(x)})
	falling := one.over(rising).scaled(-2 * twos)
	return rising.minus(falling).times(wide{hi: math.Copysign(1, x)}), rising.plus(falling), twos - 1
}

// Sinh returns the hyperbolic sine.
func Sinh(x float64) float64 {
	if special(x) || math.Abs(x) >= beyondExp {
		return math.Sinh(x)
	}
	sine, _, twos := hyperbolic(x)
	return math.Ldexp(sine.hi, twos)
}

// Cosh returns the hyperbolic cosine.
func Cosh(x float64) float64 {
	if special(x) || math.Abs(x) >= beyondExp {
		return math.Cosh(x)
	}
	_, cosine, twos := hyperbolic(x)
	return math.Ldexp(cosine.hi, twos)
}

// Tanh returns the hyperbolic tangent.
func Tanh(x float64) float64 {
	if special(x) || math.Abs(x) >= beyondExp {
		return math.Tanh(x)
	}
	sine, cosine, _ := hyperbolic(x)
	return sine.over(cosine).hi
}
