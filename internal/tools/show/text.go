package show

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"drl"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/ui/canvas"
)

// mark is a glyph in one of the sixteen colours.
type mark struct {
	glyph rune
	color int
}

// entry is one line of the legend.
type entry struct {
	mark
	rank     int // the player, monsters, items, and then cells
	id, name string
	count    int
}

// Sheet is a level as it is drawn.
type Sheet struct {
	title  string
	marks  [grid.Squares]mark
	legend []*entry
	notes  []string
}

// Draw copies what there is to see of the game's level.
func Draw(game *drl.Game) *Sheet {
	l, g := describe(game), game.Rules()
	sheet := &Sheet{
		title: fmt.Sprintf("%s (%s), seed %d, difficulty %s, depth %d", l.Name, l.ID, l.Seed,
			cmp.Or(l.ModDifficulty, fmt.Sprint(l.Difficulty)), l.Depth),
	}
	list := func(rank int, id, name string, m mark) {
		id = text.Line(id)
		i := slices.IndexFunc(sheet.legend, func(e *entry) bool { return e.rank == rank && e.id == id })
		if i < 0 {
			i, sheet.legend = len(sheet.legend), append(sheet.legend,
				&entry{mark: m, rank: rank, id: id, name: text.Plain(name)})
		}
		sheet.legend[i].count++
	}
	for c := range grid.Full.Coords() {
		markOf := func(glyph, color int) mark { return mark{text.Glyph(glyph), engine.Shade(color, c, 0)} }
		sign, cell := g.Look(c, true), g.Level.CellAt(c)
		sheet.marks[c.Index()] = markOf(sign.PlainGlyph, sign.Color)
		list(3, cell.ID, cell.Name, markOf(cell.PlainGlyph, cell.Color))
		if it := g.Level.ItemAt(c); it != nil {
			list(2, it.ID, it.Name, markOf(it.Glyph, it.Color))
		}
		if b := sign.Being; b != nil && b.IsPlayer {
			list(0, "player", fmt.Sprintf("starts at (%d,%d)", c.X, c.Y), markOf(b.Glyph, b.Color))
		} else if b != nil {
			list(1, b.ID, b.Name, markOf(b.Glyph, b.Color))
		}
	}
	slices.SortFunc(sheet.legend, func(a, b *entry) int { return cmp.Or(a.rank-b.rank, cmp.Compare(a.id, b.id)) })
	if l.Persistent {
		sheet.title += ", persistent"
	}
	for _, a := range l.Arrivals {
		sheet.notes = append(sheet.notes, fmt.Sprintf("arrival %.50s: (%d,%d)", a.Name, a.X, a.Y))
	}
	for _, v := range l.Vaults {
		sheet.notes = append(sheet.notes, fmt.Sprintf("vault %.50s: (%d,%d) to (%d,%d)", v.ID, v.From.X, v.From.Y, v.To.X, v.To.Y))
	}
	sheet.notes = append(sheet.notes, l.perkNotes()...)
	return sheet
}

// Annotate puts marks over the map, and lines in place of the legend.
func (s *Sheet) Annotate(marks map[grid.Coord]rune, lines []string) {
	for c, glyph := range marks {
		s.marks[c.Index()] = mark{glyph, engine.Yellow}
	}
	s.legend, s.notes = nil, lines
}

const (
	margin      = 3 // columns for a row's number
	legendWidth = 40
	sheetWidth  = margin + grid.Width
)

func label(words string, color int) (line []mark) {
	for _, glyph := range words {
		line = append(line, mark{glyph, color})
	}
	return line
}

// lines lays the sheet out: its title, the map with its rulers, and the legend.
func (s *Sheet) lines(withLegend bool) [][]mark {
	tens, units := strings.Repeat(" ", margin), strings.Repeat(" ", margin)
	for x := 1; x <= grid.Width; x++ {
		units += fmt.Sprint(x % 10)
		if x%10 == 0 {
			tens += fmt.Sprintf("%10d", x/10)
		}
	}
	lines := [][]mark{label(s.title, engine.White), label(tens, engine.DarkGray), label(units, engine.DarkGray)}
	for y := range grid.Height {
		lines = append(lines, append(label(fmt.Sprintf("%2d ", y+1), engine.DarkGray), s.marks[y*grid.Width:(y+1)*grid.Width]...))
	}
	if !withLegend {
		return lines
	}
	rows := (len(s.legend) + 1) / 2
	legend := make([][]mark, rows)
	for i, e := range s.legend {
		words := e.id
		if e.rank == 1 || e.rank == 2 {
			words += fmt.Sprintf(" x%d", e.count)
		}
		if e.name != e.id {
			words += ": " + e.name
		}
		words = fmt.Sprintf(" %-*.*s", legendWidth-2, legendWidth-3, words)
		legend[i%rows] = slices.Concat(legend[i%rows], []mark{e.mark}, label(words, engine.LightGray))
	}
	for _, note := range s.notes {
		legend = append(legend, label(note, engine.LightGray))
	}
	return slices.Concat(lines, [][]mark{nil}, legend)
}

// WriteText writes the sheet, with or without its legend and terminal colours.
func (s *Sheet) WriteText(w io.Writer, withLegend, colored bool) error {
	var page strings.Builder
	for _, line := range s.lines(withLegend) {
		for len(line) > 0 && line[len(line)-1].glyph == ' ' {
			line = line[:len(line)-1]
		}
		for i, m := range line {
			if colored && (i == 0 || m.color != line[i-1].color) {
				n := canvas.Basic(m.color).ANSI()
				fmt.Fprintf(&page, "\x1b[%dm", 30+n%8+60*(n/8)) // the bright eight begin at 90
			}
			page.WriteRune(m.glyph)
		}
		if colored {
			page.WriteString("\x1b[0m")
		}
		page.WriteByte('\n')
	}
	_, err := io.WriteString(w, page.String())
	return err
}
