package rexpaint

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"drl/engine/gen"
)

func numbers(list ...int32) (data []byte) {
	for _, n := range list {
		data = binary.LittleEndian.AppendUint32(data, uint32(n))
	}
	return data
}

// layer has its cells column by column; an underscore is transparent.
func layer(width, height int32, cells string) []byte {
	data := numbers(width, height)
	for _, glyph := range []byte(cells) {
		background := []byte{0, 0, 0}
		if glyph == '_' {
			background = transparent
		}
		data = slices.Concat(data, numbers(int32(glyph)), transparent, background)
	}
	return data
}

func packed(parts ...[]byte) []byte {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, _ = w.Write(slices.Concat(parts...)) // a Buffer cannot fail
	_ = w.Close()
	return file.Bytes()
}

var twoLayers = slices.Concat(numbers(-1, 2), layer(3, 2, "ad\xdb_cf"), layer(3, 2, "\x01____\x00"))

func TestTheTopmostOpaqueLayerGivesEachCharacter(t *testing.T) {
	for _, file := range [][]byte{packed(twoLayers), packed(twoLayers[4:])} {
		if got, err := Decode(file); got != "☺█c\nd  " || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestDamagedAndHugeFilesAreRefused(t *testing.T) {
	whole := packed(twoLayers)
	flipped := slices.Clone(whole)
	flipped[len(flipped)-6] ^= 1
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "no REXPaint file"},
		{twoLayers, "no REXPaint file"},
		{packed(), "cut short"},
		{whole[:len(whole)-3], "cut short"},
		{packed(twoLayers[:40]), "cut short"},
		{flipped, "damaged: gzip: invalid checksum"},
		{packed(twoLayers, make([]byte, 1<<22)), "more after its last layer"},
		{packed(numbers(-1, 0)), "0 layers"},
		{packed(numbers(-1, 1<<30)), "1073741824 layers"},
		{packed(numbers(-1, 1, 1<<30, 1<<30)), "a map has 1 to 65536 squares"},
		{packed(numbers(-1, 1, -3, 2)), "layer 1 is -3×2"},
		{packed(numbers(-1, 2), layer(1, 1, "a"), layer(2, 1, "ab")), "layer 2 is 2×1, but the first is 1×1"},
		{packed(numbers(-1, 1, 1, 1, 300), make([]byte, 6)), "row 1, column 1 has the glyph 300"},
	} {
		if _, err := Decode(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// The input is tried both as a file and packed into one, as chance seldom gets past gzip's checksum.
func FuzzDecode(f *testing.F) {
	f.Add(twoLayers)
	f.Add(packed(twoLayers))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, packed(data)} {
			got, err := Decode(file)
			if err != nil {
				continue
			}
			rows := strings.Split(got, "\n")
			width := utf8.RuneCountInString(rows[0])
			if !utf8.ValidString(got) || width == 0 || width*len(rows) > gen.MaxTileSquares ||
				slices.ContainsFunc(rows, func(row string) bool { return utf8.RuneCountInString(row) != width }) {
				t.Errorf("%q is no map", got)
			}
		}
	})
}
