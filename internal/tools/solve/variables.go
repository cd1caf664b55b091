package solve

import (
	"math"
	"math/bits"
	"slices"
)

// A variable is what has been seen of all the fields, globals and upvalues of one name that scripts change.
// It decides how much of a number goes into a state's key: a counter would otherwise make the states endless.
type variable struct {
	name         string
	written      bool
	rises, falls bool      // it has been given its own value, plus or minus something
	exact        bool      // it has been used in a way that cuts and modulus do not explain
	modulus      int       // a multiple of all that it has been taken modulo
	cuts         []float64 // ascending: the values at which a comparison of it changes its result

	// A clock steps while the player only waits.
	clock, tried bool
	steps, tick  int // in the latest wait, and when the last was
	period       int // the most ticks between two steps
	now          float64

	// A deadline is set from a clock, and compared with one: gaps are the cuts of their difference.
	stamped bool
	against *variable
	gaps    []float64

	restless bool // monsters' own actions write it
	// Scripts have read it as a property; have given it what is no number; and so go by its value.
	read, opaque, tested bool
	last                 float64 // that it has been given

	roll *roll // if it is no variable, but one draw of the dice
	axis *axis // or where a monster stands
}

const (
	mostCuts    = 64
	mostModulus = 3600
	// slack is how far beyond its cuts a counter that goes both ways is told apart.
	slack = 24
)

// isTime reports whether the term moves as time passes.
func (t term) isTime() bool { return t.of != nil && (t.of.clock || t.against != nil) }

func (v *variable) counts() bool { return v.rises || v.falls }

// A term is a number that scripts have worked out from variables: sign × (of − against) and a constant.
type term struct {
	of, against *variable
	sign        float64 // 0 if it is not of that form
	quantity    float64 // of − against, as it was read
	wrapped     bool    // it is such a term, modulo a constant
	modulus     int
}

// plus returns the term of a + sign × b, of which either may be a constant.
func (k *knowledge) plus(a term, sign float64, b term) term {
	b.sign *= sign
	if a.of != nil && b.of != nil && a.of.roll != nil {
		a.of.exact, a = true, term{}
	} else if a.of != nil && b.of != nil && b.of.roll != nil {
		b.of.exact, b = true, term{}
	}
	switch {
	case b.of == nil:
		return a
	case a.of == nil:
		return b
	case a.against == nil && b.against == nil && a.sign != 0 && a.sign == -b.sign && !a.wrapped && !b.wrapped && a.of.clock != b.of.clock:
		if a.of.clock {
			a, b = b, a
		}
		return term{of: a.of, against: b.of, sign: a.sign, quantity: a.quantity - b.quantity}
	}
	k.use(b)
	a.sign = 0
	return a
}

// use notes that all of a term's value matters.
func (k *knowledge) use(t term) {
	switch v := t.of; {
	case v == nil:
	case v.roll != nil || v.axis != nil:
		v.exact = true
	case t.wrapped && t.against == nil:
		if both := v.modulus / gcd(max(v.modulus, 1), t.modulus) * t.modulus; max(both, t.modulus) <= mostModulus {
			learn(k, &v.modulus, max(both, t.modulus))
		} else {
			learn(k, &v.exact, true)
		}
	case t.against != nil:
		learn(k, &v.against, t.against)
	case !v.exact:
		v.exact = true
		if v.counts() && !v.clock {
			k.version++
		}
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// compared notes that a term, whose value is given, has been compared with zero.
func (k *knowledge) compared(t term, value float64) {
	if t.of == nil || t.sign == 0 || t.wrapped {
		k.use(t)
		return
	}
	list := &t.of.cuts
	if t.against != nil {
		learn(k, &t.of.against, t.against)
		list = &t.of.gaps
	}
	cut := math.Round((t.quantity-value/t.sign)*1e6) / 1e6
	if at, known := slices.BinarySearch(*list, cut); !known && len(*list) < mostCuts && !math.IsNaN(cut) {
		*list = slices.Insert(*list, at, cut)
		if t.of.counts() || t.of.stamped || t.against != nil {
			k.version++
		}
	}
}

// stored notes that a variable has been given the value of a term.
func (k *knowledge) stored(v *variable, t term, value float64) (stepped bool) {
	switch {
	case t.of == v && t.against == nil && t.sign > 0 && value != t.quantity:
		if t.wrapped {
			learn(k, &v.exact, true)
		}
		if value > t.quantity || t.wrapped {
			learn(k, &v.rises, true)
		} else {
			learn(k, &v.falls, true)
		}
		return true
	case t.of != nil && t.of != v && t.of.clock:
		learn(k, &v.stamped, true)
		if last := v.last; v.against == nil && t.against == nil && len(v.cuts) > 0 && value != last { // it may be the clock in other units
			v.last, v.rises, v.falls = value, v.rises || t.sign >= 0, v.falls || t.sign < 0
			return true
		}
	case t.of != v || t.sign == 0:
		k.use(t)
	}
	return false
}

// interval numbers the stretches between cuts, and the cuts themselves.
func interval(cuts []float64, value float64) int {
	at, on := slices.BinarySearch(cuts, value)
	if on {
		return 2*at + 1
	}
	return 2 * at
}

// ahead returns how far a moving value is from the next cut that it has yet to pass, or -1.
func ahead(cuts []float64, value float64, rises, falls bool) float64 {
	at, on := slices.BinarySearch(cuts, value)
	switch {
	case on:
		return 0
	case rises && at < len(cuts):
		return cuts[at] - value
	case falls && at > 0:
		return value - cuts[at-1]
	}
	return -1
}

// roughly keeps short times to the second, and long ones to a factor of two.
func roughly(ticks float64) int {
	const precise = 400
	if ticks <= precise {
		return int(math.Ceil(ticks / 10))
	}
	return precise + bits.Len(uint(min(ticks, 1<<30)))
}

// essence is what matters of a variable's value.
type essence struct {
	value                 float64
	interval, gap, remain int
}

// reduce returns the essence of a value, and for one that time changes, how far it is from making a difference.
func (v *variable) reduce(value float64, fine bool) (e essence, distance float64) {
	period := v.period
	switch {
	case v.against != nil && !v.clock:
		gap := value - v.against.now
		e.interval, e.gap, period = interval(v.cuts, value), interval(v.gaps, gap), v.against.period
		distance = ahead(v.gaps, gap, v.against.falls, v.against.rises)
	case v.clock:
		e.interval, distance = interval(v.cuts, value), ahead(v.cuts, value, v.rises, v.falls)
		if fine && v.modulus > 1 {
			e.gap = int(phase(value, v.modulus)) * max(period, 1) / 10
		}
	case v.stamped:
		return essence{interval: interval(v.cuts, value)}, -1
	case v.counts() && !v.exact:
		return essence{value: v.saturate(value), gap: int(phase(value, v.modulus))}, -1
	default:
		return essence{value: value}, -1
	}
	if fine && distance >= 0 {
		e.remain = roughly(distance * float64(max(period, 1)))
	}
	return e, distance
}

func phase(value float64, modulus int) float64 {
	m := float64(max(modulus, 1))
	return value - math.Floor(value/m)*m
}

// saturate merges the values of a counter that has passed all its cuts.
func (v *variable) saturate(value float64) float64 {
	if len(v.cuts) == 0 {
		return 0
	}
	low, high := v.cuts[0], v.cuts[len(v.cuts)-1]
	switch {
	case !v.falls:
		return min(value, high+1)
	case !v.rises:
		return max(value, low-1)
	}
	return min(max(value, min(low, 0)-slack), max(high, 0)+slack)
}
