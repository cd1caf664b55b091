package spawnset

import (
	"encoding/binary"
	"math"
	"slices"

	"drl/engine/arena"
	"drl/engine/data"
	"drl/internal/mods"
	"drl/internal/source"
)

const (
	largestDimension = 51
	mostSpawns       = 20000
	spawnSize        = 28
	defaultGoal      = 60
)

// origin is where a value was given: on a line of the JSON, or at an offset.
type origin struct {
	file         *mods.Document
	line, offset int
}

func (o origin) warn(code, format string, args ...any) {
	o.file.WarnAt(o.line, o.offset, code, format, args...)
}

// parser reads on after an error, but then only zeros.
type parser struct {
	file *mods.Document
	at   int
	err  *source.Fault

	spec                       arena.Spec
	spawnVersion, worldVersion int
	unknown                    []data.Value // extensions
	sinkings                   map[arena.Tile]int
	startFrom, daggerFrom      origin
}

func (p *parser) here() origin { return origin{file: p.file, offset: p.at} }

func (p *parser) fail(offset int, format string, args ...any) {
	if p.err == nil {
		p.err = p.file.FaultAt(0, offset, "bad-spawnset", format, args...)
	}
}

func (p *parser) left() int { return len(p.file.Source) - p.at }

// take returns the next bytes, or nil.
func (p *parser) take(size int, what string) []byte {
	if size > p.left() {
		p.fail(p.at, "the file is cut short in %s, which needs %d bytes and has %d", what, size, p.left())
	}
	if p.err != nil {
		return nil
	}
	p.at += size
	return p.file.Source[p.at-size : p.at]
}

func (p *parser) byte(what string) byte {
	if raw := p.take(1, what); raw != nil {
		return raw[0]
	}
	return 0
}

func (p *parser) bits(what string) uint32 {
	if raw := p.take(4, what); raw != nil {
		return binary.LittleEndian.Uint32(raw)
	}
	return 0
}

func (p *parser) int(what string) int { return int(int32(p.bits(what))) }

func (p *parser) within(least, most int, what string) int {
	n := p.int(what)
	if n < least || n > most {
		p.fail(p.at-4, "%s must be from %d to %d, got %d", what, least, most, n)
		return 0
	}
	return n
}

func (p *parser) count(what string) int {
	n := p.int(what)
	if n < 0 {
		p.fail(p.at-4, "%s cannot be negative, got %d", what, n)
	}
	return max(n, 0)
}

func (p *parser) float(what string) float64 {
	x := float64(math.Float32frombits(p.bits(what)))
	if math.IsNaN(x) || math.IsInf(x, 0) {
		p.fail(p.at-4, "%s must be a finite number, got %v", what, x)
		return 0
	}
	return x
}

func (p *parser) amount(what string) float64 {
	x := p.float(what)
	if x < 0 {
		p.fail(p.at-4, "%s cannot be negative, got %v", what, float32(x))
	}
	return x
}

func parse(file *mods.Document) *parser {
	p := &parser{file: file, spec: arena.Spec{Rules: arena.DefaultRules(), Hand: 1}, sinkings: map[arena.Tile]int{}}
	p.header()
	p.tiles()
	p.spawns()
	s := &p.spec
	if p.spawnVersion >= 5 {
		s.Hand = min(max(int(p.byte("the hand")), 1), arena.Hands)
		s.ExtraGems = int64(p.int("the extra gems"))
	}
	if p.spawnVersion >= 6 {
		s.TimerStart = p.float("the timer's start")
	}
	if p.err == nil && p.left() > 0 {
		p.tail()
	}
	return p
}

func (p *parser) header() {
	s := &p.spec
	if !source.ResemblesSpawnset(p.file.Source) {
		p.fail(0, "this is no spawnset: it does not begin with a spawn version and a world version; every file in arenas but a .json is read as one")
	}
	p.spawnVersion, p.worldVersion = p.within(4, 6, "the spawn version"), p.within(8, 9, "the world version")
	s.ShrinkEnd, s.ShrinkStart = p.float("the shrink end radius"), p.float("the shrink start radius")
	s.ShrinkRate, s.Brightness = p.float("the shrink rate"), p.float("the brightness")
	if mode := arena.Mode(p.int("the mode")); mode == arena.TimeAttack || mode == arena.Race {
		s.Mode = mode
	}
	s.Dimension = p.within(1, largestDimension, "the dimension")
	p.take(4, "the header")
}

func (p *parser) tiles() {
	s, first := &p.spec, p.at
	p.startFrom = origin{file: p.file, offset: first + 4*(s.Dimension+1)*(s.Dimension/2)} // the centre tile
	s.Heights = make([]float32, s.Dimension*s.Dimension)
	for i := range s.Heights {
		s.Heights[i] = math.Float32frombits(p.bits("a tile's height"))
	}
	if !slices.ContainsFunc(s.Heights, arena.Solid) {
		p.fail(first, "there is no solid tile: none has a height of -1 or more")
	}
}

func (p *parser) spawns() {
	s := &p.spec
	p.daggerFrom = p.here()
	s.Dagger = arena.Point{X: p.float("the dagger's x"), Z: p.float("the dagger's z")}
	p.take(8, "the spawn header")
	for i := range s.Medals {
		s.Medals[i] = p.int("the " + arena.MedalNames[i] + " time")
	}
	s.Goal = float64(s.Medals[len(s.Medals)-1])
	if s.Goal <= 0 {
		s.Goal = defaultGoal
	}
	if p.worldVersion >= 9 {
		p.take(4, "the spawn header")
	}
	for n := p.within(0, mostSpawns, "the spawn count"); n > 0 && p.err == nil; n-- {
		s.Entries = append(s.Entries, arena.Entry{Type: p.int("a spawn's type"), Delay: p.amount("a spawn's delay")})
		p.take(spawnSize-8, "a spawn")
	}
}

// tail reads what follows the spawnset proper: an extension block, or spawns that an editor left behind.
func (p *parser) tail() {
	if rest := p.file.Source[p.at:]; leftovers(rest) && !wholeBlock(rest) {
		p.here().warn("leftover-spawns", "%d leftover spawns at the end are ignored", len(rest)/spawnSize)
		return
	}
	p.extensions()
}

func leftovers(rest []byte) bool {
	for record := range slices.Chunk(rest, spawnSize) {
		if len(record) < spawnSize || binary.LittleEndian.Uint32(record[12:]) != 3 {
			return false
		}
	}
	return true
}

func wholeBlock(rest []byte) bool {
	trial := parser{file: &mods.Document{File: source.File{Source: rest}}, sinkings: map[arena.Tile]int{}}
	trial.extensions()
	return trial.err == nil
}
