package main

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"drl/internal/ui/canvas"
)

// The font's size, and the cell and the baseline that suit it, in pixels.
const (
	fontSize              = 20
	cellWidth, cellHeight = 12, 23
	baseline              = 19
	margin                = 12
)

// paint draws a screen as a true-colour terminal would.
func paint(screen *canvas.Canvas) (image.Image, error) {
	mono, err := opentype.Parse(gomono.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(mono, &opentype.FaceOptions{Size: fontSize, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, screen.W*cellWidth+2*margin, screen.H*cellHeight+2*margin))
	draw.Draw(picture, picture.Bounds(), image.Black, image.Point{}, draw.Src)
	for i, cell := range screen.Cells {
		x, y := margin+i%screen.W*cellWidth, margin+i/screen.W*cellHeight
		draw.Draw(picture, image.Rect(x, y, x+cellWidth, y+cellHeight), image.NewUniform(cell.Paper), image.Point{}, draw.Src)
		if cell.Rune != 0 {
			pen := font.Drawer{Dst: picture, Src: image.NewUniform(cell.Ink), Face: face, Dot: fixed.P(x, y+baseline)}
			pen.DrawString(string(cell.Rune))
		}
	}
	return picture, nil
}
