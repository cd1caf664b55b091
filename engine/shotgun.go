package engine

import (
	"math"
	"slices"

	"drl/engine/grid"
)

// Cone lists, in reading order, the squares that a shotgun's pellets touch.
func (g *Game) Cone(gun *Item, from, aim grid.Coord) []grid.Coord {
	if aim == from {
		return nil
	}
	l, shape, offset := &g.Level, g.Catalog.Shotgun(gun.Missile), aim.Sub(from)
	factor := float64(shape.MaxRange) / math.Sqrt(float64(offset.X*offset.X+offset.Y*offset.Y))
	far := from.Add(grid.XY(Scale(offset.X, factor), Scale(offset.Y, factor)))
	var touched grid.Mask
	for goal := range grid.Square(far, shape.Spread).Coords() {
		ray := grid.NewRay(from, goal, grid.PelletShift, &l.opaque)
		for range shape.MaxRange {
			c := ray.Next()
			if c == from || !c.OnMap() {
				break
			}
			touched[c.Index()] = true
			if l.StopsShots(c) || c == goal {
				break
			}
		}
	}
	squares := make([]grid.Coord, 0, 64)
	for c := range grid.Square(from, shape.MaxRange).Clip().Coords() {
		if touched[c.Index()] {
			squares = append(squares, c)
		}
	}
	return squares
}

// pellets returns what is left of a shotgun's roll at a distance.
func pellets(reduce float64, distance, roll int) int {
	return max(1, Scale(roll, 1-float64(reduce*float64(distance))))
}

func (g *Game) spray(s *shot, aim grid.Coord) {
	cone, reduce := g.Cone(s.weapon, s.from, aim), g.Catalog.Shotgun(s.weapon.Missile).Reduce
	g.Emit(Event{Kind: EventPellets, Being: s.shooter, At: s.from, Path: cone})
	hit := make([]UID, 0, 16)
	for _, c := range cone {
		target := g.Level.BeingAt(c)
		if target == nil && g.Level.CellAt(c).Armor == 0 {
			continue
		}
		amount := pellets(reduce, s.from.Distance(c), g.roll(s.dice, s.highest()))
		if target != nil && !slices.Contains(hit, target.UID) {
			hit = append(hit, target.UID)
			if s.reached = s.reached || target == s.victim; target.IsPlayer {
				g.say("You are hit!", true)
			}
			g.knockBack(target, s.from, thrust(amount, g.Catalog.Shotgun(s.weapon.Missile).Knockback, 7))
			g.wound(s, target, amount)
		}
		g.HurtCell(c, amount, s.weapon.DamageType)
	}
}
