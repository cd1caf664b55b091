package host

import (
	"fmt"
	"slices"

	"drl/engine"
	"drl/engine/grid"
	"drl/lua"
)

// As gives a converted argument to a body as a T: the zero T if it was left out.
type As[T any] func(*Arg) T

// Reader is an [As] of any type.
type Reader interface{ isReader() }

func (As[T]) isReader() {}

// Gives returns a reader, and any more, as [Kind] lists them.
func Gives[T any](read func(*Arg) T, more ...Reader) []Reader {
	return append([]Reader{As[T](read)}, more...)
}

// What the common kinds give. A pointer to a coord or an area is the script's own, for changing in place.
var (
	asBool      = Gives((*Arg).Truthy)
	asNumber    = Gives(func(a *Arg) int { return a.Int }, Gives(func(a *Arg) float64 { return a.Number })...)
	asText      = Gives(func(a *Arg) string { return a.Text })
	asTable     = Gives(func(a *Arg) *lua.Table { return a.Table })
	asEntry     = slices.Concat(asText, asTable) // its id, or its prototype
	asFunction  = Gives(func(a *Arg) *lua.Function { f, _ := a.Value.(*lua.Function); return f })
	asPoint     = Gives(func(a *Arg) grid.Coord { return a.At })
	asCoord     = Gives(func(a *Arg) *grid.Coord { return CoordOf(a.Value) }, asPoint...)
	asArea      = Gives(func(a *Arg) grid.Area { return a.Area }, Gives(func(a *Arg) *grid.Area { return AreaOf(a.Value) })...)
	asObject    = Gives(func(a *Arg) *Handle { return a.handle })
	asBeing     = Gives(func(a *Arg) *engine.Being { return a.Being }, asObject...)
	asItem      = Gives(func(a *Arg) *engine.Item { return a.Item })
	asCell      = Gives((*Arg).Cell)
	asLight     = Gives((*Arg).Light)
	asEmptiness = Gives(func(a *Arg) engine.Emptiness { return a.Emptiness(engine.DefaultEmpty) })
)

// Optional is the type of a parameter that a body must tell from its zero value when it is left out.
type Optional[T any] struct {
	Value T
	Given bool
}

// Or returns the value, or otherwise if there is none.
func (o Optional[T]) Or(otherwise T) T {
	if o.Given {
		return o.Value
	}
	return otherwise
}

func (Optional[T]) reader(fn *function, slot int) Reader {
	if slot == 0 || !fn.params[slot-1].Optional || fn.params[slot-1].fallback != nil {
		panic(fmt.Sprintf("api: %s: argument %d is never left out", fn.name, slot))
	}
	read := reader[T](fn, slot)
	return As[Optional[T]](func(a *Arg) Optional[T] { return Optional[T]{read(a), a.Given()} })
}

// reader finds how to give a body one of the frame's arguments as a T, which each of the parameter's kinds must give.
func reader[T any](fn *function, slot int) As[T] {
	var read Reader
	switch wanted := any(new(T)).(type) {
	case **Arg:
		read = As[*Arg](func(a *Arg) *Arg { return a })
	case *lua.Value:
		read = As[lua.Value](func(a *Arg) lua.Value { return a.Value })
	case interface{ reader(*function, int) Reader }:
		read = wanted.reader(fn, slot)
	default:
		kinds := []*Kind{fn.self}
		if slot > 0 {
			kinds = fn.params[slot-1].kinds
		}
		for _, k := range kinds {
			i := slices.IndexFunc(k.Gives, func(r Reader) bool { _, fits := r.(As[T]); return fits })
			if i < 0 {
				panic(fmt.Sprintf("api: %s: argument %d is declared as %s, which is no %T", fn.name, slot, k.Name, *new(T)))
			}
			read = k.Gives[i]
		}
	}
	return read.(As[T])
}

// takes checks the number of a body's parameters, and returns the index in the frame of the first.
func (f *function) takes(count int) (from int) {
	if f.self == nil || f.self.Gives == nil {
		from = 1
	}
	if want := 1 + len(f.params) - from; count != want {
		panic(fmt.Sprintf("api: %s: its body takes %d arguments, and must take %d", f.name, count, want))
	}
	return from
}

// Bind1 is [Builder.Bind] for a body with one parameter after its call.
func Bind1[A any](d *Builder, signature, doc string, body func(*Call, A)) {
	fn := d.declare(signature, doc)
	from := fn.takes(1)
	readA := reader[A](fn, from)
	d.implement(fn, func(c *Call) { body(c, readA(&c.args[from])) })
}

// Bind2 is [Bind1] with two parameters.
func Bind2[A, B any](d *Builder, signature, doc string, body func(*Call, A, B)) {
	fn := d.declare(signature, doc)
	from := fn.takes(2)
	readA, readB := reader[A](fn, from), reader[B](fn, from+1)
	d.implement(fn, func(c *Call) {
		a := c.args[from:]
		body(c, readA(&a[0]), readB(&a[1]))
	})
}

// Bind3 is [Bind1] with three parameters.
func Bind3[A, B, C any](d *Builder, signature, doc string, body func(*Call, A, B, C)) {
	fn := d.declare(signature, doc)
	from := fn.takes(3)
	readA, readB, readC := reader[A](fn, from), reader[B](fn, from+1), reader[C](fn, from+2)
	d.implement(fn, func(c *Call) {
		a := c.args[from:]
		body(c, readA(&a[0]), readB(&a[1]), readC(&a[2]))
	})
}

// Bind4 is [Bind1] with four parameters.
func Bind4[A, B, C, D any](d *Builder, signature, doc string, body func(*Call, A, B, C, D)) {
	fn := d.declare(signature, doc)
	from := fn.takes(4)
	readA, readB, readC, readD := reader[A](fn, from), reader[B](fn, from+1), reader[C](fn, from+2), reader[D](fn, from+3)
	d.implement(fn, func(c *Call) {
		a := c.args[from:]
		body(c, readA(&a[0]), readB(&a[1]), readC(&a[2]), readD(&a[3]))
	})
}

// Bind5 is [Bind1] with five parameters.
func Bind5[A, B, C, D, E any](d *Builder, signature, doc string, body func(*Call, A, B, C, D, E)) {
	fn := d.declare(signature, doc)
	from := fn.takes(5)
	readA, readB, readC, readD := reader[A](fn, from), reader[B](fn, from+1), reader[C](fn, from+2), reader[D](fn, from+3)
	readE := reader[E](fn, from+4)
	d.implement(fn, func(c *Call) {
		a := c.args[from:]
		body(c, readA(&a[0]), readB(&a[1]), readC(&a[2]), readD(&a[3]), readE(&a[4]))
	})
}

// Bind6 is [Bind1] with six parameters.
func Bind6[A, B, C, D, E, F any](d *Builder, signature, doc string, body func(*Call, A, B, C, D, E, F)) {
	fn := d.declare(signature, doc)
	from := fn.takes(6)
	readA, readB, readC, readD := reader[A](fn, from), reader[B](fn, from+1), reader[C](fn, from+2), reader[D](fn, from+3)
	readE, readF := reader[E](fn, from+4), reader[F](fn, from+5)
	d.implement(fn, func(c *Call) {
		a := c.args[from:]
		body(c, readA(&a[0]), readB(&a[1]), readC(&a[2]), readD(&a[3]), readE(&a[4]), readF(&a[5]))
	})
}

// Bind7 is [Bind1] with seven parameters.
func Bind7[A, B, C, D, E, F, G any](d *Builder, signature, doc string, body func(*Call, A, B, C, D, E, F, G)) {
	fn := d.declare(signature, doc)
	from := fn.takes(7)
	readA, readB, readC, readD := reader[A](fn, from), reader[B](fn, from+1), reader[C](fn, from+2), reader[D](fn, from+3)
	readE, readF, readG := reader[E](fn, from+4), reader[F](fn, from+5), reader[G](fn, from+6)
	d.implement(fn, func(c *Call) {
		a := c.args[from:]
		body(c, readA(&a[0]), readB(&a[1]), readC(&a[2]), readD(&a[3]), readE(&a[4]), readF(&a[5]),
			readG(&a[6]))
	})
}

// Bind8 is [Bind1] with eight parameters.
func Bind8[A, B, C, D, E, F, G, H any](d *Builder, signature, doc string, body func(*Call, A, B, C, D, E, F, G, H)) {
	fn := d.declare(signature, doc)
	from := fn.takes(8)
	readA, readB, readC, readD := reader[A](fn, from), reader[B](fn, from+1), reader[C](fn, from+2), reader[D](fn, from+3)
	readE, readF, readG, readH := reader[E](fn, from+4), reader[F](fn, from+5), reader[G](fn, from+6), reader[H](fn, from+7)
	d.implement(fn, func(c *Call) {
		a := c.args[from:]
		body(c, readA(&a[0]), readB(&a[1]), readC(&a[2]), readD(&a[3]), readE(&a[4]), readF(&a[5]),
			readG(&a[6]), readH(&a[7]))
	})
}

// Bind11 is [Bind1] with eleven parameters.
func Bind11[A, B, C, D, E, F, G, H, I, J, K any](d *Builder, signature, doc string,
	body func(*Call, A, B, C, D, E, F, G, H, I, J, K),
) {
	fn := d.declare(signature, doc)
	from := fn.takes(11)
	readA, readB, readC, readD := reader[A](fn, from), reader[B](fn, from+1), reader[C](fn, from+2), reader[D](fn, from+3)
	readE, readF, readG, readH := reader[E](fn, from+4), reader[F](fn, from+5), reader[G](fn, from+6), reader[H](fn, from+7)
	readI, readJ, readK := reader[I](fn, from+8), reader[J](fn, from+9), reader[K](fn, from+10)
	d.implement(fn, func(c *Call) {
		a := c.args[from:]
		body(c, readA(&a[0]), readB(&a[1]), readC(&a[2]), readD(&a[3]), readE(&a[4]), readF(&a[5]),
			readG(&a[6]), readH(&a[7]), readI(&a[8]), readJ(&a[9]), readK(&a[10]))
	})
}
