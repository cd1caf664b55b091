package lua

import (
	"bytes"
	"encoding/gob"
	"slices"
	"strings"
	"sync"
	"testing"
)

// world defines step, whose result depends on every kind of state that a snapshot must keep.
const world = `
local n = 0
local function inc() n = n + 1 end
local function get() return n end
local each = {} for i = 1, 3 do each[i] = function() i = i + 1 return i end end
local ring = setmetatable({}, {__index = function(_, k) return k end}) ring.self = ring
local order = {a = 1, b = 2, [2.5] = 3, c = 4} order.a = nil
local key = {} local keyed = {[key] = 1, x = {}, [inc] = 2, [{}] = 3} keyed[key] = nil
do local gone = {} keyed[gone] = 1 keyed[gone] = nil end
local words, walk = ("w "):rep(9):gmatch("()w"), pairs(point(0, 0))
local holes, big = {nil, 2, nil, 4}, {} for i = 1, 8200 do big[i] = i % 2 == 0 end
local place, handle, odd = point(-3, 4), proxy(), {0/0, -1/0, 2^60, 0.1, "\255\0"}
local boxed = setfenv(function() v = v + 1 return v end, {v = 0})
local loaded = loadstring("local k = 0 return function() k = k + 2 return k end")()
function string.twice(s) return s .. s end
tostring(ring) tostring(print)
local function keys(t) local s = "" for k in pairs(t) do s = s .. tostring(k) end return s end
function step()
  inc()
  if n == 2 then order.a, keyed[key], order.z = 1, 1, 1 end
  return table.concat({get(), each[2](), ring.self.self.missing, keys(order), keys(keyed), words(), walk() or "-",
    #holes, #big, #place, getmetatable(handle), table.concat(odd), boxed(), loaded(), ("x"):twice(),
    tostring(ring), tostring(print), tostring({})}, " ")
end`

func snapshot(t testing.TB, vm *VM, root *Table) *Heap {
	t.Helper()
	heap, err := vm.Snapshot(root)
	if err != nil {
		t.Fatal(err)
	}
	return heap
}

func restore(t testing.TB, heap *Heap) (*VM, *Table) {
	t.Helper()
	vm, root, err := Restore(heap)
	if err != nil {
		t.Fatal(err)
	}
	return vm, root
}

func step(vm *VM) string {
	v, err := vm.Call(vm.Globals().RawGetString("step"), HookBudget)
	if err != nil {
		return err.Error()
	}
	return v.String()
}

func worldVM(t testing.TB) *VM {
	vm := hostVM()
	run(t, vm, world)
	return vm
}

func throughBytes(t *testing.T, heap *Heap) *Heap {
	t.Helper()
	var buffer bytes.Buffer
	decoded := &Heap{}
	if err := gob.NewEncoder(&buffer).Encode(heap); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(&buffer).Decode(decoded); err != nil {
		t.Fatal(err)
	}
	return decoded
}

func TestRestoredTwinRunsAlike(t *testing.T) {
	live, twin := worldVM(t), worldVM(t)
	for round := range 4 {
		saved := throughBytes(t, snapshot(t, twin, nil))
		twin, _ = restore(t, saved)
		if hash := snapshot(t, live, nil).Hash(); hash != saved.Hash() || hash != snapshot(t, twin, nil).Hash() {
			t.Fatalf("round %d: the hashes differ", round)
		}
		before := live.Instructions()
		if want, got := step(live), step(twin); got != want || strings.Contains(got, "error") {
			t.Fatalf("round %d:\n got %q\nwant %q", round, got, want)
		}
		if spent := live.Instructions() - before; spent != twin.Instructions() {
			t.Errorf("round %d: %d instructions live, %d restored", round, spent, twin.Instructions())
		}
	}
}

func TestRestoresAreIndependent(t *testing.T) {
	live := worldVM(t)
	heap := snapshot(t, live, nil)
	want := step(live) + step(live) + step(live)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if vm, _, err := Restore(heap); err != nil || step(vm)+step(vm)+step(vm) != want {
				t.Errorf("a copy ran differently (%v)", err)
			}
		})
	}
	group.Wait()
}

func TestRootAndSourcesAreKept(t *testing.T) {
	vm := New()
	run(t, vm, "return 'leaves nothing behind'")
	heap := snapshot(t, vm, run(t, vm, "return {_G, function()\nerror('late') end}").(*Table))
	twin, root := restore(t, heap)
	_, err := twin.Call(At(root, 2), 100)
	if At(root, 1) != twin.Globals() || err == nil || err.Source != "error('late') end}" || len(heap.Chunks) != 2 {
		t.Errorf("error %#v, %d chunks", err, len(heap.Chunks))
	}
}

func TestHashSeesStateButNotNames(t *testing.T) {
	hash := func(name string, calls int) [32]byte {
		vm := New()
		if _, err := vm.Call(load(t, vm, name, "local n = 0 function step() n = n + 1 end", false), 100); err != nil {
			t.Fatal(err)
		}
		for range calls {
			step(vm)
		}
		return snapshot(t, vm, nil).Hash()
	}
	if hash("a.lua", 1) != hash("dir/b.lua", 1) || hash("a.lua", 1) == hash("a.lua", 2) {
		t.Error("the hash depends on the wrong things")
	}
}

func TestSnapshotRefusesWhatItCannotKeep(t *testing.T) {
	vm := hostVM()
	vm.Host = func() {
		if _, err := vm.Snapshot(nil); err == nil {
			t.Error("saved in the middle of a call")
		}
	}
	run(t, vm, "host()")
	for _, v := range []Value{&Function{IsG: true}, &UserData{Value: 1}} {
		vm.Globals().RawSetString("foreign", v)
		if _, err := vm.Snapshot(nil); err == nil {
			t.Errorf("saved a foreign %s", v.Type())
		}
	}
}

// smallWorld keeps the streams short, so that damage to any byte can be tried.
func smallWorld(t testing.TB) *Heap {
	vm := hostVM()
	run(t, vm, strings.Replace(world, "8200", "4", 1))
	return snapshot(t, vm, nil)
}

// survive checks that a heap is either refused or safe to run and to save again.
func survive(t *testing.T, heap *Heap) (refused bool) {
	t.Helper()
	heap.Hash()
	vm, root, err := Restore(heap)
	if err == nil {
		step(vm)
		restore(t, snapshot(t, vm, root))
	}
	return err != nil
}

func TestDamagedHeapsAreRefusedOrSafe(t *testing.T) {
	good := smallWorld(t)
	with := func(objects []byte) *Heap {
		return &Heap{Version: HeapVersion, Chunks: good.Chunks, Strings: good.Strings, Objects: objects, Upvalues: good.Upvalues}
	}
	for i := range good.Objects {
		if !survive(t, with(good.Objects[:i])) {
			t.Fatalf("accepted the first %d bytes", i)
		}
		damaged := slices.Clone(good.Objects)
		damaged[i] ^= 1 << (i % 8)
		survive(t, with(damaged))
	}
	if !survive(t, &Heap{}) || !survive(t, &Heap{Version: HeapVersion}) || survive(t, with(good.Objects)) {
		t.Error("an empty heap was accepted, or a good one refused")
	}
}

func FuzzRestore(f *testing.F) {
	good := smallWorld(f)
	f.Add(good.Strings, good.Objects, good.Upvalues, good.LiveChunks)
	f.Fuzz(func(t *testing.T, texts, objects, upvalues []byte, live int) {
		survive(t, &Heap{Version: HeapVersion, Chunks: good.Chunks, LiveChunks: live, Strings: texts, Objects: objects, Upvalues: upvalues})
	})
}
