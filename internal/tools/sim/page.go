package sim

import (
	"bytes"
	_ "embed"
	"fmt"
	"strconv"

	// Unlike html/template, this calls no method by name, which lets the linker drop a tenth of the program.
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

//go:embed report.css
var reportStyle string

// Report returns the summary as one HTML page that needs no other file.
func (s *Summary) Report() ([]byte, error) {
	var rates, details g.Group
	for i, key := range s.sorted() {
		section, anchor := s.groups[key].section(key), fmt.Sprint("s", i)
		rates, details = append(rates, section.rateRow(anchor)), append(details, section.details(anchor))
	}
	headings := []string{
		"level", "difficulty", "games", "won or left alive", "", "95% interval", "won", "left", "died", "timeout", "error", "mean ticks", "mean depth",
	}
	failures := g.Map(rows(ranked(s.Errors), s.Errors, strconv.Itoa), func(r row) g.Node {
		return h.Tr(h.Td(h.Code(g.Text(r.Name))), cell(r.Value+" games"))
	})
	var page bytes.Buffer
	err := h.Doctype(h.HTML(h.Lang("en"),
		h.Meta(h.Charset("utf-8")), h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
		h.TitleEl(g.Text("drl sim report")), h.StyleEl(g.Raw(reportStyle)),
		h.H1(g.Textf("drl sim: %d games", s.Games)), h.H3(g.Text("Win rate by difficulty")),
		h.Table(h.Tr(g.Map(headings, func(heading string) g.Node { return h.Th(g.Text(heading)) })), rates),
		g.If(len(rates) == 1,
			h.P(h.Small(g.Text("Run with "), h.Code(g.Text("--difficulty all")), g.Text(" to compare the five difficulties.")))),
		g.If(len(failures) > 0, g.Group{h.H3(g.Text("Errors")), h.Table(failures)}),
		details,
	)).Render(&page)
	return page.Bytes(), err
}

func cell(text string) g.Node { return h.Td(g.Text(text)) }

func bar(class string, percent float64) g.Node {
	return h.Td(h.Class(class), h.Div(h.Style(fmt.Sprintf("width: %.1f%%", percent))))
}

func heading(title, aside string) g.Node { return h.H3(g.Text(title+" "), h.Small(g.Text(aside))) }

func (s section) rateRow(anchor string) g.Node {
	return h.Tr(h.Td(h.A(h.Href("#"+anchor), g.Text(s.Level))), cell(s.Difficulty), cell(strconv.Itoa(s.Games)),
		cell(fmt.Sprintf("%.1f%%", s.Rate)), bar("bar wide", s.Rate), cell(fmt.Sprintf("%.1f–%.1f%%", s.Lo, s.Hi)),
		g.Map(s.Outcomes, func(games int) g.Node { return cell(strconv.Itoa(games)) }),
		cell(fmt.Sprintf("%.0f", s.Ticks)), cell(fmt.Sprintf("%.1f", s.Depth)))
}

func (s section) details(anchor string) g.Node {
	return g.Group{
		h.H2(h.ID(anchor), g.Text(s.Level+", difficulty "+s.Difficulty)),
		h.Div(h.Class("panels"), g.Map(s.Maps, heatMap.node)), h.Div(h.Class("panels"), g.Map(s.Tables, table.node)),
	}
}

func (m heatMap) node() g.Node {
	return h.Div(h.Class("map"), heading(m.Title, m.Scale+"; walls are grey and hazards olive, fainter where seeds differ"),
		h.SVG(g.Attr("viewBox", "0 0 78 40"), h.Role("img"), h.Aria("label", "Heat map: "+m.Title), g.Map(m.Squares, square.node)))
}

func (s square) node() g.Node {
	return g.El("rect", g.Attr("x", strconv.Itoa(s.X)), g.Attr("y", strconv.Itoa(s.Y)), h.Width("1"), h.Height("2"), h.Class(s.Class),
		g.Attr("opacity", fmt.Sprintf("%.2f", s.Opacity)), g.If(s.Note != "", h.TitleEl(g.Text(s.Note))))
}

func (t table) node() g.Node {
	return g.If(len(t.Rows) > 0, h.Div(heading(t.Title, t.Unit),
		h.Table(g.Map(t.Rows, func(r row) g.Node { return h.Tr(cell(r.Name), cell(r.Value), bar("bar", r.Share)) }))))
}
