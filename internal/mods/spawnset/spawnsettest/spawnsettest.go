// Package spawnsettest writes spawnset files for tests. It knows nothing of their reader.
package spawnsettest

import (
	"encoding/binary"

	"drl/engine/arena"
)

// File is a spawnset of level ground, with a tile at every place of its grid.
type File struct {
	SpawnVersion, WorldVersion, Mode, Dimension int32
	ShrinkEnd, ShrinkStart, Rate, Brightness    float32
	Heights                                     map[arena.Tile]float32 // those that are not 0
	Dagger                                      [2]float32
	Spawns                                      []arena.Entry
	Hand                                        uint8
	Gems                                        int32
}

// Plain returns a survival arena of 11 by 11 tiles that never sink.
func Plain() File {
	return File{SpawnVersion: 6, WorldVersion: 9, Dimension: 11, ShrinkEnd: 50, ShrinkStart: 50, Brightness: 60, Hand: 1}
}

// Pack returns values of fixed size as little-endian bytes.
func Pack(values ...any) (packed []byte) {
	for _, v := range values {
		var err error
		if packed, err = binary.Append(packed, binary.LittleEndian, v); err != nil {
			panic(err)
		}
	}
	return packed
}

// Bytes returns the file.
func (f File) Bytes() []byte {
	heights := make([]float32, f.Dimension*f.Dimension)
	for tile, h := range f.Heights {
		heights[(tile.Z+int(f.Dimension/2))*int(f.Dimension)+tile.X+int(f.Dimension/2)] = h
	}
	parts := []any{
		f.SpawnVersion, f.WorldVersion, f.ShrinkEnd, f.ShrinkStart, f.Rate, f.Brightness, f.Mode, f.Dimension, int32(0),
		heights, f.Dagger, [8]byte{}, [4]int32{500, 250, 120, 60},
	}
	if f.WorldVersion >= 9 {
		parts = append(parts, int32(0))
	}
	parts = append(parts, int32(len(f.Spawns)))
	for _, spawn := range f.Spawns {
		parts = append(parts, int32(spawn.Type), float32(spawn.Delay), [5]int32{1: 3})
	}
	if f.SpawnVersion >= 5 {
		parts = append(parts, f.Hand, f.Gems)
	}
	if f.SpawnVersion >= 6 {
		parts = append(parts, float32(0))
	}
	return Pack(parts...)
}
