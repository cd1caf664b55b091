package view

import (
	"fmt"
	"testing"

	"drl"
	"drl/engine"
	"drl/engine/enemy"
	"drl/internal/ui/canvas"
)

func TestTheMothInHalfBlocks(t *testing.T) {
	content, err := drl.Load("../../../testdata/samples/cellar")
	if err != nil {
		t.Fatal(err)
	}
	var c canvas.Canvas
	c.Reset(canvas.Display{W: 4, H: 2, Depth: canvas.TrueColor})
	art := content.Scripts().Prototype("beings", "moth").Art()
	up := art.At(art.Variants[enemy.Idle][0], 0)
	drawPicture(&c, 0, 0, up)
	got := fmt.Sprintf("%dx%d", up.W, up.H)
	for _, cell := range c.Cells[:4] {
		got += fmt.Sprintf(" %c%d/%d", cell.Rune, cell.Ink.Basic, cell.Paper.Basic)
	}
	if want := fmt.Sprintf("4x4 ▀%d/%[1]d ▄%d/0 ▄%[2]d/0 ▀%[1]d/%[1]d", engine.Yellow, engine.Brown); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
