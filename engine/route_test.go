package engine

import (
	"testing"

	"drl/engine/grid"
)

func TestWhatASearchPaysForAStep(t *testing.T) {
	const floor, wall, door, lava = 0, 1, 2, 3
	g, from, to := New(nil), grid.XY(5, 5), grid.XY(6, 5)
	g.Catalog.Cells = make([]Cell, 4)
	for id, flag := range map[CellID]Flag{wall: CFBlockMove, door: CFOpenable, lava: CFHazard} {
		g.Catalog.Cells[id].Flags.Set(flag, true)
	}
	steps := []struct {
		from, to CellID
		flag     Flag
		hp, want int
	}{
		{floor, floor, BFCharge, 10, 1}, {floor, wall, BFCharge, 10, 0},
		{floor, door, BFCharge, 10, 0}, {floor, door, BFOpenDoors, 10, 1},
		{floor, lava, BFOpenDoors, 10, 0}, {floor, lava, BFEnviroSafe, 10, 1},
		{lava, lava, BFCharge, 10, 30}, {lava, lava, BFCharge, 9, 3}, {floor, lava, BFCharge, 9, 5},
	}
	for _, crowding := range []int{1, 5} {
		for _, step := range steps {
			b := &Being{HP: step.hp, HPMax: 10}
			b.Flags.Set(step.flag, true)
			g.Level.SetCell(from, step.from)
			g.Level.SetCell(to, step.to)
			if got := g.stepFactor(b, from, to); got != crowding*step.want {
				t.Errorf("%+v, times %d: got %d", step, crowding, got)
			}
		}
		g.putBeing(&Being{}, to)
	}
}
