package lua

import (
	"fmt"
	"testing"
)

func TestSetsAndQueuesCostLittle(t *testing.T) {
	for name, source := range map[string]string{
		"drained strings": `for i = 1, 2e4 do t["k" .. i] = true end while next(t) do t[next(t)] = nil end`,
		"drained numbers": `for i = 1, 2e4 do t[i] = true end while next(t) do t[next(t)] = nil end`,
		"drained objects": `for i = 1, 2e4 do t[{}] = true end while next(t) do t[next(t)] = nil end`,
		"queue":           `for i = 1, 3e4 do t[i] = true t[i - 1] = nil for _ in pairs(t) do end end`,
		"churn":           `t.first = 1 for i = 1, 3e4 do t[-i] = true t[1 - i] = nil for _ in pairs(t) do end end`,
		"raw churn":       `t.first = 1 for i = 1, 3e4 do rawset(t, -i, true) rawset(t, 1 - i, nil) for _ in pairs(t) do end end`,
	} {
		vm := New()
		if _, err := vm.Call(load(t, vm, "case", "local t = {} "+source, false), HookBudget); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestATraversalOutlivesTheKeysThatItClears(t *testing.T) {
	for name, body := range map[string]string{
		"clearing":         `t[k] = nil`,
		"asking for more":  `t[k] = nil next(t)`,
		"looking again":    `if k % 3 ~= 0 then t[k] = nil end for _ in pairs(t) do end`,
		"adding meanwhile": `if k % 50 ~= 0 then t[k] = nil end t[k - 0.5] = 1 t[k - 0.5] = nil`,
	} {
		source := `local t, n = {}, 0 for i = 1, 1000 do t[-i] = true end
			for k in pairs(t) do n = n + 1 assert(k == -n) ` + body + ` end return n`
		if n, err := try(t, New(), source); err != nil || n != Int(1000) {
			t.Errorf("%s: %v visited, %v", name, n, err)
		}
	}
}

func TestOrderAfterChurnIsTheSameAcrossReloads(t *testing.T) {
	const churn = `t, objects, seed, log = {}, {}, %d, 0
		local function roll(n) seed = seed * 16807 %% 2147483647 return seed %% n + 1 end
		for i = 1, 300 do objects[i] = {} end
		function step()
			for _ = 1, 40 do
				local i = roll(300)
				t[({-i, "k" .. i, objects[i], {}})[roll(4)]] = i
				if roll(10) > 1 then t[next(t, roll(2) == 1 and next(t) or nil) or 0] = nil end
			end
			for _, i in pairs(t) do log = (log * 31 + i) %% 1000003 end
			return log
		end`
	for seed := 1; seed <= 5; seed++ {
		kept, reloaded := New(), New()
		run(t, kept, fmt.Sprintf(churn, seed))
		run(t, reloaded, fmt.Sprintf(churn, seed))
		for step := range 60 {
			heap, err := reloaded.Snapshot(nil)
			if err == nil {
				reloaded, _, err = Restore(heap)
			}
			if err != nil {
				t.Fatal(err)
			}
			if want, got := run(t, kept, "return step()"), run(t, reloaded, "return step()"); got != want {
				t.Fatalf("seed %d differs at step %d", seed, step)
			}
		}
		a, _ := kept.Snapshot(nil)
		if b, _ := reloaded.Snapshot(nil); a.Hash() != b.Hash() {
			t.Errorf("seed %d: the hashes differ", seed)
		}
	}
}

func TestExtendLeavesATableAsSingleStoresDo(t *testing.T) {
	keys := []Value{String("w"), String("x"), String("y"), String("z")}
	for _, start := range []string{`{}`, `{ b = 1, a = 2 }`, `{ 1, nil, 3, a = 1 }`, `{ [true] = 1 }`, `{ x = 1, a = 2 } t.x = nil`} {
		var orders [2]Value
		for i := range orders {
			vm := New()
			if table := run(t, vm, "t = "+start+" return t").(*Table); i == 0 {
				Extend(table, keys, keys)
			} else {
				for _, key := range keys {
					table.RawSet(key, key)
				}
			}
			orders[i] = run(t, vm, `t.x = nil t.new = 1 t.x = 2 t.y = 3
				local all = #t for k, v in pairs(t) do all = all .. " " .. tostring(k) .. "=" .. v end return all`)
		}
		if orders[0] != orders[1] {
			t.Errorf("%s: %v, and by single stores %v", start, orders[0], orders[1])
		}
	}
}
