// Command screenshot plays the real game with scripted keys, and writes its
// liveliest screen as a picture. With no flags it makes the README's:
//
//	go run ./internal/ui/screenshot
package main

import (
	"bytes"
	"flag"
	"image/png"
	"io"
	"log"
	"slices"
	"strings"
	"time"

	"drl"
	"drl/internal/store/disk"
	"drl/internal/store/memory"
	"drl/internal/store/save"
	"drl/internal/store/settings"
	"drl/internal/ui"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
	"drl/internal/ui/scripted"
)

func main() {
	out := flag.String("o", "docs/play.png", "the `file` to write")
	setup := drl.Setup{Name: "Ada", DepthKit: true}
	flag.IntVar(&setup.Depth, "depth", 12, "the floor to begin on")
	flag.Uint64Var(&setup.Seed, "seed", 2, "the seed")
	flag.Parse()
	screen, err := capture(setup)
	if err == nil {
		err = write(*out, screen)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// liveliness favours a screen with much of the map known, and much colour.
func liveliness(c *canvas.Canvas) (score int) {
	vivid := 0
	for _, cell := range c.Cells {
		if cell.Rune == '┌' {
			return 0 // a dialog
		}
		if cell.Rune != ' ' {
			score++
		}
		if p := cell.Paper; max(p.R, p.G, p.B)-min(p.R, p.G, p.B) > 50 {
			vivid++
		}
	}
	if screen := c.String(); strings.Contains(screen, "Not with") || strings.Contains(screen, "no enemy") {
		return 0 // the script's wrong guess
	}
	return score + 20*min(vivid, 120)
}

func capture(setup drl.Setup) (*canvas.Canvas, error) {
	var picture canvas.Canvas
	terminal, best := scripted.New(scripted.Keys(strings.Repeat("o tab tab enter ", 60))), -1
	terminal.Size.W = 114
	terminal.OnShow = func(c *canvas.Canvas) {
		if score := liveliness(c); score > best {
			picture, best = *c, score
			picture.Cells = slices.Clone(c.Cells)
		}
	}
	err := ui.Play(ui.Options{
		Load: func() (ui.Request, error) {
			content, err := drl.Load()
			return ui.Request{Content: content, Setup: setup, Direct: true}, err
		},
		Open: func(chosen *settings.Settings) (driver.Terminal, error) {
			chosen.Hints, chosen.More = false, false
			return terminal, nil
		},
		Folders: save.Folders{Medium: memory.New()}, Now: time.Now, Out: io.Discard,
	})
	return &picture, err
}

func write(path string, screen *canvas.Canvas) error {
	picture, err := paint(screen)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil {
		return err
	}
	return disk.WriteFile(path, file.Bytes())
}
