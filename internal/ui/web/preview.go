package web

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"drl"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/source"
	"drl/internal/tools/check"
	"drl/internal/ui/canvas"
	"drl/internal/ui/view"
)

// choice is the game that the editor has chosen. With no level, it is the project's first, or else its whole game.
type choice struct {
	Level, Difficulty string
	Seed              uint64 `json:",string"`
}

func (c choice) load(project source.Project) (*drl.Content, drl.Setup, error) {
	setup := drl.Setup{Seed: c.Seed, Level: c.Level}
	content, err := Load(project)
	if err != nil {
		return nil, setup, err
	}
	if number, notNumber := strconv.Atoi(c.Difficulty); notNumber == nil {
		setup.Difficulty = number // asking the content would cost a second load
	} else if difficulty := cmp.Or(c.Difficulty, first(content.Campaigns())); difficulty != "" {
		err = content.Scripts().ChooseDifficulty(&setup, difficulty)
	}
	if !slices.Contains(content.Campaigns(), setup.ModDifficulty) {
		setup.Level = cmp.Or(c.Level, first(content.Levels()), content.ImpliedLevel())
	}
	return content, setup, err
}

func first(ids []string) string { return cmp.Or(ids...) }

// option is an entry of one of the editor's lists.
type option struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// preview is a level as it stands after Create. One that does not build has no frame.
type preview struct {
	Levels       []option `json:"levels"`
	Difficulties []option `json:"difficulties"`
	// Level and Difficulty are those that were built.
	Level      string `json:"level"`
	Difficulty string `json:"difficulty"`
	Title      string `json:"title"`
	Frame      *frame `json:"frame"`
	// Squares says what is on each.
	Squares  []string        `json:"squares"`
	Legend   []legendEntry   `json:"legend"`
	Printed  []string        `json:"printed"`
	Findings []check.Finding `json:"findings"`
}

// legendEntry is a kind of being or item on the map.
type legendEntry struct {
	Glyph string `json:"glyph"`
	Color string `json:"color"`
	ID    string `json:"id"`
	Count int    `json:"count"`
}

func build(_ worker, o *order) (*preview, error) {
	const mostPrinted = 100
	p := &preview{}
	content, setup, err := o.Choice.load(o.Project)
	if err != nil {
		p.Findings = findingsOf(err)
		return p, nil
	}
	game := content.NewGame()
	game.Scripts().VM().Print = func(line string) {
		if len(p.Printed) < mostPrinted {
			p.Printed = append(p.Printed, text.Line(fmt.Sprintf("%.500s", line)))
		}
	}
	err = game.Begin(setup)
	p.offer(content, game)
	if p.Findings = findingsOf(err); game.Playable() {
		p.Level, p.Difficulty = setup.Level, cmp.Or(setup.ModDifficulty, strconv.Itoa(game.Setup().Difficulty))
		p.Title, p.Frame = text.Plain(game.Rules().Level.Name), drawLevel(game, nil)
		p.survey(game.Rules())
	}
	return p, nil
}

func findingsOf(err error) (findings []check.Finding) {
	faults, _ := errors.AsType[drl.Faults](err)
	if unread, is := errors.AsType[*drl.PathError](err); is {
		faults = drl.Faults{source.FaultOf(unread)}
	} else if err != nil && faults == nil {
		return []check.Finding{{Severity: check.Error, Code: "not-started", Message: text.Line(err.Error())}}
	}
	for _, fault := range faults {
		findings = append(findings,
			check.Finding{Severity: check.Error, Code: fault.Code, File: fault.File, Line: fault.Line, Message: text.Line(fault.Message)})
	}
	return findings
}

// offer lists what may be chosen. A module's levels are known only to a game that has begun.
func (p *preview) offer(content *drl.Content, game *drl.Game) {
	scripts, ids := game.Scripts(), slices.Concat(content.Levels(), content.Vaults())
	if len(content.Levels()) == 0 && content.ImpliedLevel() == "" || slices.Contains(content.Campaigns(), game.Setup().ModDifficulty) {
		p.Levels = []option{{"", "The whole game"}}
	}
	for _, level := range scripts.Prototypes("levels") {
		if _, ours := scripts.Origin("levels", level.Text("id")); ours && !slices.Contains(ids, level.Text("id")) {
			ids = append(ids, level.Text("id"))
		}
	}
	for _, id := range ids {
		p.Levels = append(p.Levels, option{id, cmp.Or(text.Plain(scripts.Prototype("levels", id).Text("name")), id)})
	}
	for _, d := range scripts.Prototypes("diff") {
		p.Difficulties = append(p.Difficulties, option{strconv.Itoa(d.Int("nid")), fmt.Sprint(d.Int("nid"), " · ", text.Plain(d.Text("name")))})
	}
	for _, d := range scripts.ModDifficulties() {
		p.Difficulties = append(p.Difficulties, option{d.ID, d.ID})
	}
}

func (p *preview) survey(rules *engine.Game) {
	for at := range grid.Full.Coords() {
		words := rules.Level.CellAt(at).ID
		list := func(id string, glyph, color int) {
			i := slices.IndexFunc(p.Legend, func(e legendEntry) bool { return e.ID == id })
			if ink := canvas.Basic(engine.Shade(color, at, 0)); i < 0 {
				i, p.Legend = len(p.Legend), append(p.Legend, legendEntry{string(text.Glyph(glyph)), fmt.Sprintf("#%02x%02x%02x", ink.R, ink.G, ink.B), id, 0})
			}
			p.Legend[i].Count++
			words = id + ", " + words
		}
		if it := rules.Level.ItemAt(at); it != nil {
			list(it.ID, it.Glyph, it.Color)
		}
		if b := rules.Level.BeingAt(at); b != nil && b.IsPlayer {
			words = "the player, " + words
		} else if b != nil {
			list(b.ID, b.Glyph, b.Color)
		}
		p.Squares = append(p.Squares, text.Line(words))
	}
}

// drawLevel draws the whole map, and nothing else, with some characters laid over it.
func drawLevel(game *drl.Game, marks map[grid.Coord]rune) *frame {
	scene := &view.Scene{Game: game.Rules(), Scripts: game.Scripts(), WholeMap: true}
	for at, glyph := range marks {
		scene.Marks = append(scene.Marks, view.Mark{At: at, Color: canvas.Basic(engine.Yellow), Rune: glyph, Glow: 18})
	}
	var c canvas.Canvas
	c.Reset(displayOf(grid.Width, grid.Height))
	scene.DrawMap(&c, view.Layout{Map: c.Bounds()})
	for at := range grid.Full.Coords() {
		if cell := c.At(at.X-1, at.Y-1); isBuried(&game.Rules().Level, at) {
			cell.Ink, cell.Paper = cell.Ink.Scale(30), cell.Paper.Scale(30)
		}
	}
	return frameOf(&c)
}

// isBuried reports whether a square is wall among walls. Dimming those lets the rooms stand out.
func isBuried(level *engine.Level, at grid.Coord) bool {
	for near := range grid.Square(at, 1).Coords() {
		if near.OnMap() && (level.CellAt(near).Glyph != '#' || level.BeingAt(near) != nil || level.ItemAt(near) != nil) {
			return false
		}
	}
	return true
}
