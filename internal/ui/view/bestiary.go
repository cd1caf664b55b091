package view

import (
	"fmt"
	"strings"

	"drl/api"
	"drl/engine"
	"drl/engine/dice"
	"drl/engine/enemy"
	"drl/engine/text"
	"drl/internal/ui/canvas"
)

// Figure is an enemy from a data file, ready to be animated.
type Figure struct {
	api.Prototype
	art *enemy.Art
}

// NewFigure returns nil for a being that has no art.
func NewFigure(p api.Prototype) *Figure {
	if art := p.Art(); art != nil {
		return &Figure{p, art}
	}
	return nil
}

// Badge is its glyph in its colour, as coded text.
func (f *Figure) Badge() string {
	return Symbols(nil).Badge(&engine.Thing{Glyph: text.GlyphCode(f.Text("ascii")), Color: f.Int("color")})
}

// At returns it some seconds into an action, and whether that has played once.
// One individual always has the same variants.
func (f *Figure) At(action enemy.Action, individual uint64, seconds float64) (Portrait, bool) {
	rng := dice.Derive(individual, "animation", int(action))
	animation := f.art.Animation(action, rng.Below)
	_, played := animation.Frame(seconds)
	return Portrait{f.art.At(animation, seconds), f.Badge()}, played
}

// Rows returns how many its tallest picture takes on a display.
func (f *Figure) Rows(d canvas.Display) (rows int) {
	for _, picture := range append([]enemy.Picture{f.art.Preview}, f.art.Pictures...) {
		if (Portrait{Picture: picture}).pictured(d) {
			rows = max(rows, (picture.H+1)/2)
		}
	}
	return rows
}

func (f *Figure) facts() []string {
	stats, kind, biomes := f.Stats(), "", "anywhere"
	if stats.Boss {
		kind = " @R(boss)"
	}
	if names := f.Texts("biomes"); len(names) > 0 {
		biomes = text.Escape(strings.Join(names, ", "))
	}
	lines := []string{
		f.Badge() + " @L" + f.Text("name") + kind,
		fmt.Sprintf("@dHealth  @l%d or more", f.Int("hp")),
		fmt.Sprintf("@dFound   @lfrom depth %d; %s", f.Int("min_lev"), biomes),
	}
	if stats.Chance > 0 && stats.Worth > 0 {
		lines = append(lines,
			fmt.Sprintf("@dCoins   @l%d or more, on %.3g%% of kills", stats.Worth,
				min(100*float64(stats.Chance)/float64(stats.Range), 100)))
	}
	return append(lines, "", f.Text("desc"))
}

// Bestiary draws one enemy's page: its portrait, what is known of it, and its four animations.
func Bestiary(c *canvas.Canvas, area canvas.Rect, f *Figure, title string, seconds float64) {
	const portraitRows, actionRows = enemy.Largest / 2, 9
	r := drawBox(c, area.Centre(MinWidth, MinHeight), title, Legend("Up Down", "turn the page", "Esc", "back"))
	preview := Portrait{f.art.Preview, f.Badge()}
	if preview.Picture.Empty() {
		preview, _ = f.At(enemy.Idle, 0, 0)
	}
	preview.draw(c, canvas.Rect{X: r.X, Y: r.Y, W: enemy.Largest, H: max((preview.Picture.H+1)/2, 1)})
	words := canvas.Rect{X: r.X + enemy.Largest + 2, Y: r.Y, W: r.W - enemy.Largest - 2, H: portraitRows}
	drawLines(c, words, wrap(strings.Join(f.facts(), "\n"), words.W))
	for action, label := range [enemy.Actions]string{"idle", "attacking", "dying", "dead"} {
		width := r.W / int(enemy.Actions)
		stall := canvas.Rect{X: r.X + action*width, Y: r.Y + portraitRows, W: width - 1, H: actionRows}
		portrait, _ := f.At(enemy.Action(action), 0, seconds)
		portrait.draw(c, stall)
		c.Middle(stall, stall.Y+stall.H, "@d"+label)
	}
}

// Killer draws the enemy that has ended the game, still attacking.
func Killer(c *canvas.Canvas, area canvas.Rect, f *Figure, individual uint64, epitaph string, seconds float64) {
	const width = 50
	lines, rows := wrap(epitaph, width-4), max(f.Rows(c.Display), 1)
	r := drawBox(c, area.Centre(width, min(rows+len(lines)+4, area.H)), "Killed", Legend("Enter", "go on"))
	portrait, _ := f.At(enemy.Attacking, individual, seconds)
	portrait.draw(c, canvas.Rect{X: r.X, Y: r.Y + 1, W: r.W, H: rows})
	for i, line := range lines[:min(len(lines), r.H-rows-2)] {
		c.Middle(r, r.Y+rows+2+i, line)
	}
}

// Mountain draws a pile of the dead, the first of them at its foot; total counts those left out too.
func Mountain(c *canvas.Canvas, area canvas.Rect, dead []*Figure, total int, seconds float64) {
	r := drawBox(c, area.Centre(MinWidth, MinHeight), fmt.Sprintf("The mountain of your kills: %d", total), Legend("Enter", "go on"))
	layers := 0
	for layers*(layers+1)/2 < len(dead) {
		layers++
	}
	size := max(min(enemy.Largest, 2*r.W/(layers+1)), 4)
	portraits, widest, tallest := make([]Portrait, len(dead)), 2, 2
	for i, f := range dead {
		portraits[i], _ = f.At(enemy.Dead, uint64(i), seconds)
		portraits[i].Picture = portraits[i].Picture.Trim().Fit(size)
		widest, tallest = max(widest, portraits[i].Picture.W), max(tallest, portraits[i].Picture.H)
	}
	across, up := min(max(5*widest/6, 2), (r.W-widest)/max(layers-1, 1)), min(max(2*tallest/3, 2), (2*r.H-tallest)/max(layers-1, 1))
	pile := enemy.NewPicture(r.W, 2*r.H)
	badges := map[canvas.Point]string{}
	for layer := 0; len(portraits) > 0; layer++ {
		count := min(layers-layer, len(portraits))
		for i, p := range portraits[:count] {
			middle, foot := (r.W+across*(2*i+1-count))/2, pile.H-layer*up
			if p.pictured(c.Display) {
				pile.Paste(p.Picture, middle-p.Picture.W/2, foot-p.Picture.H)
			} else {
				badges[canvas.Point{X: r.X + middle, Y: r.Y + (foot-1)/2}] = p.Badge
			}
		}
		portraits = portraits[count:]
	}
	drawPicture(c, r.X, r.Y, pile)
	for at, badge := range badges {
		c.Text(at.X, at.Y, 1, badge)
	}
}
