package engine

import (
	"math"
	"slices"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"drl/engine/grid"
)

// listener notes whose hooks are called.
type listener struct {
	Scripts
	called []Owner
}

func (l *listener) Call(owner Owner, _ Call) Verdict {
	l.called = append(l.called, owner)
	return Silent
}

func TestEveryPossibleHookReachesJustTheOwnersThatHaveIt(t *testing.T) {
	for had := range math.MaxUint8 + 1 {
		var (
			first   HookSet
			later   LaterHooks
			scripts listener
		)
		AddHook(&first, &later, Hook(had))
		g, b := New(&scripts), &Being{Thing: Thing{Hooks: first, LaterHooks: later}}
		g.Hooks[OwnerModule], g.LaterHooks[OwnerModule] = first, later
		g.Catalog.Cells = []Cell{{Hooks: first, LaterHooks: later}}
		g.Catalog.Affects["dazed"] = AffectKind{Hooks: first, LaterHooks: later}
		for raised := range math.MaxUint8 + 1 {
			call := Call{Hook: Hook(raised), Being: b}
			scripts.called = nil
			g.notify(&b.Thing, call)
			g.check(&b.Thing, call)
			g.cellHook(call.Hook, 0, grid.XY(1, 1), b)
			g.affectHook("dazed", call.Hook)
			var want []Owner
			if raised == had {
				want = []Owner{OwnerBeing, OwnerModule, OwnerModule, OwnerBeing, OwnerCell, OwnerAffect}
			}
			if !slices.Equal(scripts.called, want) {
				t.Fatalf("with hook %d, hook %d reaches %v, not %v", had, raised, scripts.called, want)
			}
		}
	}
}

func TestLaterHooksAreSavedOnlyWhenUsed(t *testing.T) {
	later := LaterHooks{2: 1}
	for _, pair := range [][2]any{
		{Thing{}, Thing{LaterHooks: later}}, {Cell{}, Cell{LaterHooks: later}}, {AffectKind{}, AffectKind{LaterHooks: later}},
		{State{}, State{LaterHooks: [ownerCount]LaterHooks{later}}},
	} {
		for used, owner := range pair {
			var fields map[string]cbor.RawMessage
			saved, err := cbor.Marshal(owner)
			if err == nil {
				err = cbor.Unmarshal(saved, &fields)
			}
			if _, has := fields["LaterHooks"]; err != nil || has != (used == 1) {
				t.Errorf("%T: saved is %v, with %d in use: %v", owner, has, used, err)
			}
		}
	}
}
