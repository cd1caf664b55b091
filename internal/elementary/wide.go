package elementary

import "math"

// wide is the sum of two floats, of which lo is below the last bit of hi: about 106 bits.
//
// Every product here is converted or goes through math.FMA. Otherwise Go may fuse it with a sum on
// some processors and not on others.
type wide struct{ hi, lo float64 }

var one = wide{hi: 1}

func sum(a, b float64) wide {
	hi := a + b
	fromB := hi - a
	return wide{hi, (a - (hi - fromB)) + (b - fromB)}
}

func product(a, b float64) wide {
	hi := float64(a * b)
	return wide{hi, math.FMA(a, b, -hi)}
}

func (a wide) negated() wide     { return wide{-a.hi, -a.lo} }
func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) plus(b wide) wide {
	high, low := sum(a.hi, b.hi), sum(a.lo, b.lo)
	high = sum(high.hi, high.lo+low.hi)
	return sum(high.hi, high.lo+low.lo)
}

func (a wide) times(b wide) wide {
	p := product(a.hi, b.hi)
	return sum(p.hi, math.FMA(a.lo, b.hi, math.FMA(a.hi, b.lo, p.lo)))
}

func (a wide) over(b wide) wide {
	q := a.hi / b.hi
	return sum(q, a.minus(b.times(wide{hi: q})).hi/b.hi)
}

// scaled is a times 2 to the n.
func (a wide) scaled(n int) wide { return wide{math.Ldexp(a.hi, n), math.Ldexp(a.lo, n)} }

// root is the square root of a positive number.
func (a wide) root() wide {
	r := math.Sqrt(a.hi)
	return sum(r, a.minus(product(r, r)).hi/(r+r))
}

// The coefficients of the series: 1/n! and 1/n.
var inverseFactorials, inverses = func() (factorials [24]wide, plain [36]wide) {
	factorials[0] = one
	for n := 1; n < len(plain); n++ {
		plain[n] = one.over(wide{hi: float64(n)})
		if n < len(factorials) {
			factorials[n] = factorials[n-1].times(plain[n])
		}
	}
	return factorials, plain
}()

// series returns c[0] + c[step]·z + c[2·step]·z² + …
func series(z wide, c []wide, step int) (total wide) {
	const wideTerms = 7 // the later ones are too small to need the low halves
	n := (len(c) - 1) / step
	for ; n >= wideTerms; n-- {
		total.hi = math.FMA(total.hi, z.hi, c[n*step].hi)
	}
	for ; n >= 0; n-- {
		total = total.times(z).plus(c[n*step])
	}
	return total
}
