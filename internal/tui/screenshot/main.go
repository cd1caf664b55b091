// Command screenshot plays the real game with scripted keys, and writes what is
// on the screen as a picture. With no flags it makes the README's:
//
//	go run ./internal/tui/screenshot
package main

import (
	"bytes"
	"flag"
	"image/png"
	"io"
	"log"
	"os"
	"slices"

	"drl"
	"drl/internal/save"
	"drl/internal/settings"
	"drl/internal/tui"
	"drl/internal/tui/canvas"
	"drl/internal/tui/scripted"
)

// The README's scene.
const (
	sceneDepth, sceneSeed = 5, 1
	sceneKeys             = "o"
)

func main() {
	out := flag.String("o", "docs/play.png", "the `file` to write")
	keys := flag.String("keys", sceneKeys, "the keys to press, named as in the settings")
	width := flag.Int("width", 108, "the terminal's columns")
	still := flag.Int("still", 0, "take the `n`th picture after the last key, not the final one")
	setup := drl.Setup{Name: "Ada"}
	flag.StringVar(&setup.Level, "level", "", "the `id` of a level to play")
	flag.IntVar(&setup.Depth, "depth", sceneDepth, "the floor to begin on; 0 shows the menu")
	flag.Uint64Var(&setup.Seed, "seed", sceneSeed, "the seed")
	flag.Parse()
	screen, err := capture(setup, *keys, *width, *still)
	if err == nil {
		err = write(*out, screen)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func capture(setup drl.Setup, keys string, width, still int) (*canvas.Canvas, error) {
	home, err := os.MkdirTemp("", "drl")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(home)
	var picture canvas.Canvas
	terminal, shown, left := scripted.New(scripted.Keys(keys)), 0, 0
	terminal.Size.W = width
	terminal.OnShow = func(c *canvas.Canvas) {
		if shown++; len(terminal.Script) != left {
			shown, left = 1, len(terminal.Script)
		}
		if still == 0 || shown <= still {
			picture = *c
			picture.Cells = slices.Clone(c.Cells)
		}
	}
	err = tui.Play(tui.Options{
		Load: func() (tui.Request, error) {
			content, err := drl.Load()
			return tui.Request{Content: content, Setup: setup, Direct: setup.Depth != 0}, err
		},
		Open:    func(*settings.Settings) (tui.Terminal, error) { return terminal, nil },
		Folders: save.Folders{Data: home, Config: home}, Out: io.Discard,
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
	return save.WriteFile(path, file.Bytes())
}
