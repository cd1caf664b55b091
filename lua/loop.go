package lua

import (
	glua "github.com/yuin/gopher-lua"

	"drl/lua/internal/compile"
	"drl/lua/internal/layout"
)

// run takes the place of the interpreter's loop, to count each instruction and to foresee some. It does a few itself
// that would otherwise spend most of their time on calls; the rest, and every error, are the interpreter's.
func (vm *VM) run(L *State, base *layout.Frame) {
	s := vm.inner
	frames := s.Frames()
	if s.Current = &frames[len(frames)-1]; s.Current.Fn.IsG {
		vm.runNative(L, base)
		return
	}
	frame := s.Current
	code := frame.Fn.Proto.Code
	for {
		instruction := code[frame.Pc]
		frame.Pc++
		if vm.used++; vm.used >= vm.pauseAt {
			vm.step()
		}
		op, a, b, c := compile.Decode(instruction)
		if vm.watchedOps>>op&1 != 0 {
			vm.foresee(frame, instruction)
		}
		switch a += frame.LocalBase; op {
		case glua.OP_MOVE:
			s.Set(a, s.Get(frame.LocalBase+b))
			continue
		case glua.OP_GETUPVAL:
			s.Set(a, frame.Fn.Upvalues[b].Value())
			continue
		case glua.OP_SETUPVAL:
			frame.Fn.Upvalues[b].SetValue(s.Get(a))
			continue
		case glua.OP_ADD:
			if x, is := vm.operand(frame, b).(Number); is {
				if y, is := vm.operand(frame, c).(Number); is {
					s.Set(a, vm.box(x+y))
					continue
				}
			}
		case glua.OP_RETURN:
			if frame == base && b <= 2 && b > 0 && s.Leave(a, b == 2) {
				return
			}
		case glua.OP_GETTABLE, glua.OP_GETTABLEKS, glua.OP_SELF:
			holder := s.Get(frame.LocalBase + b)
			if access := accessTo(holder); access != nil && !holds(holder, vm.operand(frame, c)) {
				if s.Set(a, access.Get(L, holder, vm.operand(frame, c))); op == glua.OP_SELF {
					s.Set(a+1, holder)
				}
				continue
			}
		case glua.OP_SETTABLE, glua.OP_SETTABLEKS:
			if t, is := s.Get(a).(*Table); is && isNil(t.Metatable) && storeField(t, vm.operand(frame, b), vm.operand(frame, c)) {
				continue
			} else if access := accessTo(s.Get(a)); access != nil && !holds(s.Get(a), vm.operand(frame, b)) {
				access.Set(L, s.Get(a), vm.operand(frame, b), vm.operand(frame, c))
				continue
			}
		}
		if layout.Instructions[op](L, instruction, base) == 1 {
			return
		} else if op == glua.OP_CALL || op == glua.OP_TAILCALL || op == glua.OP_RETURN {
			frame = s.Current
			code = frame.Fn.Proto.Code
		}
	}
}

// holds reports whether a key is a table's own, so that its metatable has no say.
func holds(holder, key Value) bool {
	t, isTable := holder.(*Table)
	return isTable && !isNil(t.RawGet(key))
}

// box makes a value of n. Those that are not ready-made share one allocation among many.
func (vm *VM) box(n Number) Value {
	if isBoxed(float64(n)) {
		return boxed[int(n)-minBoxed]
	} else if len(vm.sums) == 0 {
		vm.sums = make([]Number, 32)
	}
	at := &vm.sums[0]
	*at, vm.sums = n, vm.sums[1:]
	return layout.Boxed(at)
}
