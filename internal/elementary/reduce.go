package elementary

import (
	"math"
	"math/big"
	"sync"
)

// quarterTurnRest is what π/2 has beyond quarterTurn.
const quarterTurnRest = -1.4973849048591698e-33

// reduce splits an angle into quarter turns, which are right modulo 4, and a small rest.
func reduce(x float64) (quarters int64, rest wide) {
	if math.Abs(x) > 1<<50 {
		return reduceHuge(x)
	}
	whole, rest := math.Round(x/quarterTurn.hi), wide{hi: x}
	for _, part := range [...]float64{quarterTurn.hi, quarterTurn.lo, quarterTurnRest} {
		rest = rest.minus(product(whole, part))
	}
	return int64(whole), rest
}

// fractionBits is enough for a wide rest of the largest float.
const fractionBits = 1280

// longQuarterTurn is π/2 in fixed point: 1 + 1/3 + (1·2)/(3·5) + …
var longQuarterTurn = sync.OnceValue(func() *big.Int {
	total, term := new(big.Int), new(big.Int).Lsh(big.NewInt(1), fractionBits)
	for n := int64(1); term.Sign() > 0; n++ {
		total.Add(total, term)
		term.Quo(term.Mul(term, big.NewInt(n)), big.NewInt(2*n+1))
	}
	return total
})

func reduceHuge(x float64) (quarters int64, rest wide) {
	turn, half := longQuarterTurn(), new(big.Int).Rsh(longQuarterTurn(), 1)
	angle, _ := new(big.Float).SetMantExp(big.NewFloat(x), fractionBits).Int(nil)
	whole, left := new(big.Int).DivMod(angle.Add(angle, half), turn, new(big.Int))
	exact := new(big.Float).SetInt(left.Sub(left, half))
	rest.hi, _ = exact.SetMantExp(exact, -fractionBits).Float64()
	rest.lo, _ = exact.Sub(exact, big.NewFloat(rest.hi)).Float64()
	return whole.And(whole, big.NewInt(3)).Int64(), rest
}
