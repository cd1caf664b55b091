package scaffold

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"drl"
	"drl/engine/arena"
	"drl/internal/mods/spawnset/spawnsettest"
	"drl/internal/tools/drltest"
)

// frames is the source of the example enemy's pictures.
var frames = map[string]string{
	"sit": `
		............
		.......p.p..
		.......###..
		...####e##p.
		..########..
		.########...
		.###y####...
		p########...
		p.##..##....
		.p..........
		..ppp.......
		............`,
	"sniff": `
		.......p.p..
		.......###p.
		......#e##..
		...#######..
		..#######...
		.########...
		.###y####...
		p########...
		p.##..##....
		p...........
		.ppp........
		............`,
	"bite": `
		............
		............
		.......p.p..
		.......####p
		...####e#w.w
		..#######...
		.########w.w
		p###y#######
		p########...
		p##....##...
		p...........
		............`,
	"flat": `
		............
		............
		............
		............
		............
		............
		...p...p....
		...#...#....
		..########..
		p#########p.
		p.######p.yy
		............`,
}

func picture(art string) *image.NRGBA {
	colors := map[rune]color.NRGBA{'#': {150, 100, 50, 255}, 'p': {235, 150, 150, 255}, 'e': {255, 40, 40, 255}, 'y': {255, 220, 60, 255}, 'w': {255, 255, 255, 255}}
	rows := strings.Fields(art)
	drawn := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range row {
			drawn.SetNRGBA(x, y, colors[letter])
		}
	}
	return drawn
}

// pit is the source of the example arena: a disc with four pillars, and a loop of rats.
func pit() []byte {
	file := spawnsettest.Plain()
	file.Dimension, file.ShrinkStart, file.ShrinkEnd, file.Rate = 51, 34, 18, 0.4
	file.Heights = map[arena.Tile]float32{}
	for z := -25; z <= 25; z++ {
		for x := -25; x <= 25; x++ {
			if x*x+z*z > 70 {
				file.Heights[arena.Tile{X: x, Z: z}] = -1000
			} else if x*x == 9 && z*z == 4 {
				file.Heights[arena.Tile{X: x, Z: z}] = 10
			}
		}
	}
	file.Spawns = []arena.Entry{{Type: 0, Delay: 2}, {Type: 0, Delay: 3}, {Type: -1, Delay: 2}, {Type: 0, Delay: 3}, {Type: 0, Delay: 3}, {Type: 1, Delay: 5}}
	return file.Bytes()
}

func TestTheModsBinaryFilesMatchTheirSources(t *testing.T) {
	if !bytes.Equal(drltest.Golden(t, "templates/mod/arenas/example", pit()), pit()) {
		t.Error("the arena is stale")
	}
	for name, art := range frames {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, picture(art)); err != nil {
			t.Fatal(err)
		}
		stored, err := png.Decode(bytes.NewReader(drltest.Golden(t, "templates/mod/enemies/"+name+".png", encoded.Bytes())))
		if pixels, _ := stored.(*image.NRGBA); err != nil || pixels == nil || !bytes.Equal(pixels.Pix, picture(art).Pix) {
			t.Errorf("%s is stale: %v", name, err)
		}
	}
}

func TestTheShippedModLoadsWithNoWarning(t *testing.T) {
	content, err := drl.LoadMods(Shipped())
	if err != nil {
		t.Fatal(err)
	}
	if len(content.Warnings()) > 0 || content.Campaigns()[0] != ShippedID {
		t.Errorf("warnings %v, campaigns %v", content.Warnings(), content.Campaigns())
	}
}
