package elementary

import "math"

var quarterTurn = wide{1.5707963267948966, 6.123233995736766e-17}

// sineAndCosine sums the series of a small x: circular ones if z is -x², hyperbolic ones if it is x².
func sineAndCosine(x, z wide) (sine, cosine wide) {
	return x.times(series(z, inverseFactorials[1:], 2)), series(z, inverseFactorials[:], 2)
}

func circular(x float64) (sine, cosine wide) {
	quarters, rest := reduce(x)
	sine, cosine = sineAndCosine(rest, rest.times(rest).negated())
	for range quarters & 3 {
		sine, cosine = cosine, sine.negated()
	}
	return sine, cosine
}

// Sin returns the sine of an angle in radians.
func Sin(x float64) float64 {
	if special(x) {
		return math.Sin(x)
	}
	sine, _ := circular(x)
	return sine.hi
}

// Cos returns the cosine.
func Cos(x float64) float64 {
	if special(x) {
		return math.Cos(x)
	}
	_, cosine := circular(x)
	return cosine.hi
}

// Tan returns the tangent.
func Tan(x float64) float64 {
	if special(x) {
		return math.Tan(x)
	}
	sine, cosine := circular(x)
	return sine.over(cosine).hi
}

// arctangent is for 0 to 1. It halves the angle twice, so that the series is short.
func arctangent(t wide) wide {
	if t.hi < 0x1p-60 {
		return t
	}
	for range 2 {
		t = t.over(one.plus(one.plus(t.times(t)).root()))
	}
	return t.times(series(t.times(t).negated(), inverses[1:], 2)).scaled(2)
}

// angle returns the direction of a point that is on neither axis.
func angle(y, x wide) float64 {
	if y.hi < 0 {
		return -angle(y.negated(), x)
	}
	across := x
	if x.hi < 0 {
		across = x.negated()
	}
	var a wide
	if y.hi <= across.hi {
		a = arctangent(y.over(across))
	} else {
		a = quarterTurn.minus(arctangent(across.over(y)))
	}
	if x.hi < 0 {
		a = quarterTurn.scaled(1).minus(a)
	}
	return a.hi
}

// Atan2 returns the direction of the point x, y, from -π to π.
func Atan2(y, x float64) float64 {
	if special(x) || special(y) {
		return math.Atan2(y, x)
	}
	_, twos := math.Frexp(max(math.Abs(x), math.Abs(y)))
	if twos < -500 || twos > 500 { // the low halves would be lost, or products overflow
		return Atan2(math.Ldexp(y, -twos), math.Ldexp(x, -twos))
	}
	return angle(wide{hi: y}, wide{hi: x})
}

// Atan returns the arctangent.
func Atan(x float64) float64 { return Atan2(x, 1) }

// otherLeg returns the root of 1 - x².
func otherLeg(x float64) wide { return sum(1, -x).times(sum(1, x)).root() }

// Asin returns the arcsine.
func Asin(x float64) float64 {
	if special(x) || math.Abs(x) >= 1 {
		return math.Asin(x)
	}
	return angle(wide{hi: x}, otherLeg(x))
}

// Acos returns the arccosine.
func Acos(x float64) float64 {
	if special(x) || math.Abs(x) >= 1 {
		return math.Acos(x)
	}
	return angle(otherLeg(x), wide{hi: x})
}
