// Package rexpaint reads the characters of a REXPaint picture.
package rexpaint

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"drl/engine/gen"
	"drl/engine/text"
)

const (
	mostLayers = 16 // REXPaint has nine
	cellSize   = 10 // a glyph of four bytes, and two colours of three
	lastGlyph  = 255
)

var transparent = []byte{255, 0, 255}

// Decode returns an .xp file's rows in UTF-8, with "\n" between them. Each square has the glyph of the topmost
// layer that is opaque there, or a space. It unpacks no more than the sizes in the file announce.
func Decode(file []byte) (string, error) {
	unpacked, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return "", errors.New("it is no REXPaint file, which is packed with gzip")
	}
	unpacked.Multistream(false)
	in := &reader{Reader: unpacked}
	layers := in.number()
	if layers < 0 { // that was the version, which the oldest files lack
		layers = in.number()
	}
	if layers < 1 || layers > mostLayers {
		in.refuse("it has %d layers, and may have 1 to %d", layers, mostLayers)
	}
	var p picture
	for layer := 1; layer <= layers && in.err == nil; layer++ {
		p.addLayer(in, layer)
	}
	if in.finish(); in.err != nil {
		return "", in.err
	}
	return p.text()
}

// reader keeps the first error, and gives zeros after it.
type reader struct {
	io.Reader
	err error
}

func (r *reader) refuse(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

func (r *reader) note(err error) {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		r.refuse("it is cut short")
	} else if err != nil {
		r.refuse("it is damaged: %w", err)
	}
}

func (r *reader) bytes(n int) []byte {
	data := make([]byte, n)
	if r.err == nil {
		_, err := io.ReadFull(r, data)
		r.note(err)
	}
	return data
}

func (r *reader) number() int { return int(int32(binary.LittleEndian.Uint32(r.bytes(4)))) }

// finish reads up to the checksum.
func (r *reader) finish() {
	if _, err := io.ReadFull(r, make([]byte, 1)); err == nil {
		r.refuse("it is damaged: there is more after its last layer")
	} else if !errors.Is(err, io.EOF) {
		r.note(err)
	}
}

type picture struct {
	width, height int
	glyphs        []uint32 // in reading order
}

func (p *picture) addLayer(in *reader, layer int) {
	width, height := in.number(), in.number()
	switch {
	case width < 1 || height < 1 || width > gen.MaxTileSquares/height:
		in.refuse("layer %d is %d×%d, and a map has 1 to %d squares", layer, width, height, gen.MaxTileSquares)
		return
	case layer == 1:
		*p = picture{width, height, make([]uint32, width*height)}
	case width != p.width || height != p.height:
		in.refuse("layer %d is %d×%d, but the first is %d×%d", layer, width, height, p.width, p.height)
		return
	}
	cells := in.bytes(cellSize * width * height)
	for i := range width * height { // column by column
		if cell := cells[cellSize*i:][:cellSize]; !bytes.HasSuffix(cell, transparent) {
			p.glyphs[i%height*width+i/height] = binary.LittleEndian.Uint32(cell)
		}
	}
}

func (p *picture) text() (string, error) {
	if i := slices.IndexFunc(p.glyphs, func(glyph uint32) bool { return glyph > lastGlyph }); i >= 0 {
		return "", fmt.Errorf("row %d, column %d has the glyph %d, and code page 437 ends at %d", i/p.width+1, i%p.width+1,
			int32(p.glyphs[i]), lastGlyph)
	}
	var rows strings.Builder
	for i, glyph := range p.glyphs {
		if i > 0 && i%p.width == 0 {
			rows.WriteByte('\n')
		}
		rows.WriteRune(text.Glyph(int(glyph)))
	}
	return rows.String(), nil
}
