package show

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"drl/internal/ui/canvas"
)

// MostPictured is the most sheets that one picture holds.
const MostPictured = 100

// PNG draws one sheet with its legend, or several side by side without.
func PNG(sheets []*Sheet) ([]byte, error) {
	face, columns := inconsolata.Bold8x16, 1
	for 2*columns*columns < len(sheets) {
		columns++
	}
	// Each sheet has a blank square all round it.
	size := image.Pt((sheetWidth+2)*face.Advance, (len(sheets[0].lines(len(sheets) == 1))+2)*face.Height)
	picture := image.NewRGBA(image.Rect(0, 0, columns*size.X, (len(sheets)+columns-1)/columns*size.Y))
	draw.Draw(picture, picture.Bounds(), image.Black, image.Point{}, draw.Src)
	for n, sheet := range sheets {
		for y, line := range sheet.lines(len(sheets) == 1) {
			for x, m := range line[:min(len(line), sheetWidth)] {
				corner := image.Pt(n%columns*size.X+(x+1)*face.Advance, n/columns*size.Y+(y+1)*face.Height)
				pen := font.Drawer{
					Dst: picture, Src: image.NewUniform(canvas.Basic(m.color)), Face: face, Dot: fixed.P(corner.X, corner.Y+face.Ascent),
				}
				if _, has := face.GlyphAdvance(m.glyph); has {
					pen.DrawString(string(m.glyph))
				} else { // the font has no box-drawing or shading characters
					draw.Draw(picture, image.Rect(1, 2, face.Advance-1, face.Height-2).Add(corner), pen.Src, image.Point{}, draw.Src)
				}
			}
		}
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}
