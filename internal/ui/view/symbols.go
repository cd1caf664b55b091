package view

import (
	"maps"
	"strings"
	"unicode"

	"drl/api"
	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/ui/canvas"
)

// Symbols gives a glyph of its own to what otherwise differs from something else in colour alone. It goes by glyph and
// colour, as a recording has no more. Nil changes nothing.
type Symbols map[symbol]rune

type symbol struct {
	glyph rune
	color int
}

// NewSymbols tells kits from doors and acid from lava. The first monster of a letter keeps it; each other gets a free one, from its name if it can.
func NewSymbols(scripts *api.Runtime) Symbols {
	symbols, taken := Symbols{}, map[rune]bool{}
	of := func(p api.Prototype) symbol {
		return symbol{text.Glyph(text.GlyphCode(p.Text("ascii"))), p.Int("color")}
	}
	for _, color := range []int{engine.ColorAcid, engine.Green, engine.LightGreen} {
		symbols[symbol{'≈', color}], symbols[symbol{'=', color}] = '∴', ','
	}
	for _, it := range scripts.Prototypes("items") {
		if s := of(it); s.glyph == '+' && s.color != engine.Brown {
			symbols[s] = '!'
		}
	}
	first := map[rune]int{}
	beings := scripts.Prototypes("beings")
	for _, b := range beings {
		if s := of(b); !taken[s.glyph] {
			taken[s.glyph], first[s.glyph] = true, s.color
		}
	}
	for _, b := range beings {
		s := of(b)
		if first[s.glyph] == s.color || symbols[s] != 0 || !unicode.IsLetter(s.glyph) && s.glyph != '@' {
			continue
		}
		words := strings.Fields("x " + text.Plain(b.Text("name")))
		name := strings.ToLower(words[len(words)-1] + strings.Join(words[1:], ""))
		wishes := name[:1] + strings.ToUpper(name[:1]) + name + strings.ToUpper(name) + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789"
		if i := strings.IndexFunc(wishes, func(r rune) bool {
			return r < unicode.MaxASCII && (unicode.IsLetter(r) || r >= '1' && r <= '9') && !taken[r]
		}); i >= 0 {
			symbols[s], taken[rune(wishes[i])] = rune(wishes[i]), true
		}
	}
	for s, glyph := range maps.Clone(symbols) { // a recording has the shade of a colour that changes
		if shade := (symbol{s.glyph, engine.Shade(s.color, grid.XY(1, 1), 0)}); symbols[shade] == 0 && first[s.glyph] != shade.color {
			symbols[shade] = glyph
		}
	}
	return symbols
}

func (s Symbols) of(glyph rune, color int) rune {
	if own := s[symbol{glyph, color}]; own != 0 {
		return own
	}
	return glyph
}

// Badge is a thing's glyph in its colour, as coded text.
func (s Symbols) Badge(t *engine.Thing) string {
	return canvas.Code(int(ink(t.Color, t.Pos, 0).Basic)) + text.Escape(string(s.of(text.Glyph(t.Glyph), t.Color))) + "@l"
}
