// Package enemy is the arithmetic of enemies that come from data files: their
// strength, their money and their pictures. It knows no beings.
package enemy

import (
	"slices"

	"drl/engine/dice"
)

// Stats are an enemy's numbers. Its hp counts in units of several hit points.
type Stats struct {
	Boss  bool
	MinHP int
	// A kill pays Chance times in Range; a Range of 0 counts as 1.
	Chance, Range, Worth int
}

// MostCoins bounds a worth and a payment.
const MostCoins = 1 << 28

// MinLevel returns the first depth at which it appears.
func (s Stats) MinLevel() int { return 2*s.MinHP - 1 }

// HP returns its hp some floors below its first.
func (s Stats) HP(floorsBelow int) int { return s.MinHP + max(floorsBelow, 0)/4 }

// spreadHP is the MinHP of the enemies that are spread over the depths.
const spreadHP = 3

// Spread gives the enemies of spreadHP, by id, their stats for the game of a seed.
func Spread(stats map[string]Stats, seed uint64) {
	var ids []string
	for id, s := range stats {
		if s.MinHP == spreadHP {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	rng := dice.Derive(seed, "hp spreading", 0)
	for k := range ids {
		other := rng.Between(k, len(ids)-1)
		ids[k], ids[other] = ids[other], ids[k]
		s := stats[ids[k]]
		s.MinHP, s.Worth = spreadHP+k, int(min(int64(s.Worth)*int64(1+k), MostCoins))
		stats[ids[k]] = s
	}
}

// Bounty is what one being pays; the zero value is that of a being from no data file.
type Bounty struct {
	Stats
	HP int // as it was made
}

// Pays rolls whether a kill pays.
func (b Bounty) Pays(rng *dice.Rand) bool {
	return b.Chance > 0 && rng.Between(1, max(b.Range, 1)) <= b.Chance
}

// Coins returns what a kill pays, after so many bosses have died in the game.
func (b Bounty) Coins(bosses int) int {
	halves := int64(2)
	if b.Boss {
		halves += int64(min(bosses, 1<<16))
	}
	return int(min(int64(b.Worth)*int64(b.HP)*halves/int64(2*max(b.MinHP, 1)), MostCoins))
}

// Fits reports whether an enemy of some biomes may appear on a level of others.
func Fits(own, level []string) bool {
	return len(own) == 0 || len(level) == 0 || slices.ContainsFunc(own, func(name string) bool { return slices.Contains(level, name) })
}
