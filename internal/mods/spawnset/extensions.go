package spawnset

import (
	"drl/engine/arena"
	"drl/engine/data"
)

// The ids of the extensions that have a layout.
const (
	playerID = iota + 1
	upgradeID
	shotID
	shrinkID
)

const (
	sinkingSize  = 14
	defaultSpeed = 4
)

var fixedLengths = map[int]int{playerID: 12, upgradeID: 12, shotID: 24}

func (p *parser) switches() []*bool {
	return []*bool{&p.spec.CanMove, &p.spec.CanJump, &p.spec.CanShoot, &p.spec.CanHome}
}

func (p *parser) shotCounts() []*int {
	daggers, homing := &p.spec.Daggers, &p.spec.Homing
	return []*int{&daggers[0], &daggers[1], &daggers[2], &daggers[3], &homing[0], &homing[1]}
}

func (p *parser) extensions() {
	if version := p.int("the extension block's version"); version != 1 {
		p.fail(p.at-4, "the extension block's version must be 1, got %d", version)
	}
	for n := p.count("the extension count"); n > 0 && p.err == nil; n-- {
		p.extension()
	}
	if p.left() > 0 {
		p.fail(p.at, "%d bytes follow the last extension", p.left())
	}
}

func (p *parser) extension() {
	id := p.int("an extension's id")
	lengthAt := p.at
	length := p.count("an extension's length")
	if want, fixed := fixedLengths[id]; fixed && length != want {
		p.fail(lengthAt, "extension %d must have a length of %d, got %d", id, want, length)
	}
	switch id {
	case playerID:
		for _, on := range p.switches() {
			*on = p.byte("a switch") != 0
		}
		p.startFrom = p.here()
		p.spec.Start = arena.Point{X: p.float("the start's x"), Z: p.float("the start's z")}
	case upgradeID:
		for i := range p.spec.Thresholds {
			p.spec.Thresholds[i] = int64(p.count("a threshold"))
		}
	case shotID:
		for _, count := range p.shotCounts() {
			*count = p.count("a count of daggers")
		}
	case shrinkID:
		p.shrinkTiles(length, lengthAt)
	default:
		p.unknown = append(p.unknown, data.OfObject(data.Of(id).As("id"), data.OfText(string(p.take(length, "an extension"))).As("bytes")))
	}
}

func (p *parser) shrinkTiles(length, lengthAt int) {
	if length < 4 {
		p.fail(lengthAt, "extension %d must have a length of 4 or more, got %d", shrinkID, length)
	}
	n := p.count("the count of tiles")
	if want := 4 + sinkingSize*int64(n); int64(length) != want {
		p.fail(lengthAt, "extension %d with %d tiles must have a length of %d, got %d", shrinkID, n, want, length)
	}
	for ; n > 0 && p.err == nil; n-- {
		from, tile := p.here(), arena.Tile{X: int(int8(p.byte("a tile's x"))), Z: int(int8(p.byte("a tile's z")))}
		read := arena.Sinking{
			Tile: tile, From: p.float("a tile's start time"), Falls: p.float("a tile's fall time"), Speed: p.amount("a tile's speed"),
		}
		if p.err == nil {
			*p.sinking(tile, from) = read
		}
	}
}

// sinking returns a tile's timetable, to be written; a tile off the grid gets a spare one.
func (p *parser) sinking(tile arena.Tile, from origin) *arena.Sinking {
	fresh := arena.Sinking{Tile: tile, Speed: defaultSpeed}
	if !p.spec.Holds(tile) {
		from.warn("off-the-grid", "the tile (%d,%d) is off the grid", tile.X, tile.Z)
		return &fresh
	}
	if _, named := p.sinkings[tile]; !named {
		p.sinkings[tile], p.spec.Sinkings = len(p.spec.Sinkings), append(p.spec.Sinkings, fresh)
	}
	return &p.spec.Sinkings[p.sinkings[tile]]
}
