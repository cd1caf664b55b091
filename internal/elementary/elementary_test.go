package elementary

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

type dyadic func(x, y float64) float64

func ofOne(f func(float64) float64) dyadic { return func(x, _ float64) float64 { return f(x) } }

var functions = []struct {
	name         string
	ours, theirs dyadic
}{
	{"exp", ofOne(Exp), ofOne(math.Exp)}, {"log", ofOne(Log), ofOne(math.Log)}, {"log10", ofOne(Log10), ofOne(math.Log10)},
	{"sin", ofOne(Sin), ofOne(math.Sin)}, {"cos", ofOne(Cos), ofOne(math.Cos)}, {"tan", ofOne(Tan), ofOne(math.Tan)},
	{"asin", ofOne(Asin), ofOne(math.Asin)}, {"acos", ofOne(Acos), ofOne(math.Acos)}, {"atan", ofOne(Atan), ofOne(math.Atan)},
	{"sinh", ofOne(Sinh), ofOne(math.Sinh)}, {"cosh", ofOne(Cosh), ofOne(math.Cosh)}, {"tanh", ofOne(Tanh), ofOne(math.Tanh)},
	{"pow", Pow, math.Pow}, {"atan2", Atan2, math.Atan2},
}

func arguments() (pairs [][2]float64) {
	edges := []float64{0, 1, 2, 3, 0.5, 10, 64, 700, 900, 1e-9, 1e-300, 1e12, math.Inf(1), math.NaN()}
	for _, x := range edges {
		for _, y := range edges {
			pairs = append(pairs, [2]float64{x, y}, [2]float64{-x, y}, [2]float64{x, -y}, [2]float64{-x, -y})
		}
	}
	rng := rand.NewPCG(1, 2)
	draw := func() float64 { return math.Ldexp(float64(int64(rng.Uint64())), -56-int(rng.Uint64()%12)) }
	for range 20000 {
		pairs = append(pairs, [2]float64{draw(), draw()})
	}
	return pairs
}

func TestResultsAreCloseToPackageMaths(t *testing.T) {
	for _, f := range functions {
		for _, a := range arguments() {
			got, want := f.ours(a[0], a[1]), f.theirs(a[0], a[1])
			same := got == want || math.IsNaN(got) && math.IsNaN(want)
			if !same && (math.IsInf(want, 0) || !(math.Abs(got-want) <= 1e-11*math.Abs(want))) {
				t.Errorf("%s(%v, %v) = %v, want about %v", f.name, a[0], a[1], got, want)
			}
		}
	}
}

func TestResultsAreTheNearestFloats(t *testing.T) {
	pi := math.Pi
	for _, c := range [][2]float64{
		{Sin(pi / 6), 0.49999999999999994}, {Cos(pi / 3), 0.5000000000000001}, {Sin(pi), 1.2246467991473532e-16}, {Tan(pi / 4), 0.9999999999999999},
		{Exp(1), math.E}, {Log(math.E), 1}, {Log10(1000), 3}, {Log10(1e-7), -7}, {Atan(1), pi / 4}, {Acos(0.5), 1.0471975511965979},
		{Pow(10, 22), 1e22}, {Pow(10, -5), 1e-5}, {Pow(4, 1.5), 8}, {Pow(-2, 1023), -0x1p1023}, {Pow(2, -1074), 0x1p-1074}, {Pow(-1, 1e300), 1},
	} {
		if c[0] != c[1] {
			t.Errorf("got %v, want %v", c[0], c[1])
		}
	}
}

// Recordings depend on these bits.
func TestEveryProcessorGivesTheSameBits(t *testing.T) {
	digest := sha256.New()
	for _, f := range functions {
		for _, a := range arguments() {
			fmt.Fprintln(digest, f.ours(a[0], a[1]))
		}
	}
	if got, want := fmt.Sprintf("%.8x", digest.Sum(nil)), "3ed7312e45bac59b"; got != want {
		t.Errorf("the digest is %s, want %s", got, want)
	}
}

func BenchmarkFunctions(b *testing.B) {
	for _, f := range functions {
		b.Run(f.name, func(b *testing.B) {
			for b.Loop() {
				f.ours(0.7, 1.3)
			}
		})
	}
}
