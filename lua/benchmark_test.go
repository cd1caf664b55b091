package lua

import (
	"fmt"
	"strings"
	"testing"
)

// content is 5,600 lines that leave 800 tables of 20 keys and 800 closures.
func contentSource() string {
	var source strings.Builder
	source.WriteString("protos = {} local count = 0\n")
	for i := range 800 {
		fmt.Fprintf(&source, "protos.thing%d = {\n  name = 'thing %d',", i, i)
		for field := range 18 {
			fmt.Fprintf(&source, " field%d = %d,", (i+field)%40, i*field)
		}
		source.WriteString("\n  OnUse = function(self, by)\n    if by.hp > 3 then by:hurt(self.field1 * 2) end\n    count = count + 1\n  end,\n}\n")
	}
	return source.String()
}

func contentVM(b *testing.B) *VM {
	vm := New()
	run(b, vm, contentSource())
	return vm
}

func BenchmarkCall(b *testing.B) {
	vm := New()
	fn := run(b, vm, "return function() end")
	for b.Loop() {
		if _, err := vm.Call(fn, HookBudget); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	source := []byte(contentSource())
	for b.Loop() {
		if _, err := newChunk(chunkKey{}, source); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSnapshot(b *testing.B) {
	vm := contentVM(b)
	for b.Loop() {
		snapshot(b, vm, nil).Hash()
	}
}

func BenchmarkRestore(b *testing.B) {
	heap := snapshot(b, contentVM(b), nil)
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			restore(b, &Heap{Version: heap.Version, Chunks: heap.Chunks, Strings: heap.Strings, Objects: heap.Objects, Upvalues: heap.Upvalues})
		}
	})
	b.Run("again", func(b *testing.B) {
		for b.Loop() {
			restore(b, heap)
		}
	})
}

func BenchmarkProgram(b *testing.B) {
	for _, program := range []struct{ name, source string }{
		{"fib25", "local function fib(n) if n < 2 then return n end return fib(n-1) + fib(n-2) end fib(25)"},
		{"tables", "for i = 1, 1e4 do local n = 0 for _, v in pairs{x = i, y = 2, 3} do n = n + v end end"},
	} {
		b.Run(program.name, func(b *testing.B) {
			for vm := New(); b.Loop(); {
				run(b, vm, program.source)
			}
		})
	}
}

func BenchmarkBomb(b *testing.B) {
	for _, bomb := range bombs {
		b.Run(bomb.name, func(b *testing.B) {
			for b.Loop() {
				detonate(b, bomb.source, bomb.want, BuildBudget)
			}
		})
	}
}
