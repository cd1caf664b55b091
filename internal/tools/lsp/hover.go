package lsp

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"drl"
	"drl/api"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/codex"
	"drl/internal/tools/lint"
	"drl/internal/tools/reference"
	"drl/lua"
)

var restOfString = text.Pattern(`^[\w:/.-]*["']`)

// named returns the name or the string around a position, with just the offers that it is.
func (b *buffer) named(position protocol.Position) lint.Subject {
	at, runtimes := b.offset(position), b.project.loaded()
	end := nameEnd(b.text, at)
	subject := lint.SubjectAt(b.text[:end], b.text[end:], b.dialect(), runtimes)
	if rest := restOfString().FindString(b.text[end:]); subject.Quoted && len(rest) > 1 {
		end += len(rest) - 1
		subject = lint.SubjectAt(b.text[:end], b.text[end:], b.dialect(), runtimes)
	}
	subject.Offers = slices.DeleteFunc(subject.Offers, func(o lint.Offer) bool { return o.Name != subject.Word })
	if subject.Quoted && len(subject.Offers) == 0 { // the lint cannot follow it to its use
		for _, registry := range []string{"beings", "items", "cells", "levels"} {
			offer := lint.Offer{Name: subject.Word, Registry: registry}
			if _, _, known := lookUp(runtimes, offer); known {
				subject.Offers = append(subject.Offers, offer)
			}
		}
	}
	return subject
}

func lookUp(runtimes []*api.Runtime, id lint.Offer) (*api.Runtime, api.Prototype, bool) {
	for _, r := range slices.Backward(runtimes) {
		if proto := r.Prototype(id.Registry, id.Name); id.Registry != "" && proto.Text("id") != "" {
			return r, proto, true
		}
	}
	return nil, api.Prototype{}, false
}

func (s *server) hover(_ *glsp.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	b := s.buffers[pathOf(params.TextDocument.URI)]
	if b == nil {
		return nil, nil
	}
	var parts []string
	at, runtimes := b.offset(params.Position), b.project.loaded()
	if square, found := lint.SquareAt(b.text[:at], b.text[at:], runtimes); found {
		parts = []string{describeSquare(square)}
	} else {
		for _, offer := range b.named(params.Position).Offers {
			if r, proto, known := lookUp(runtimes, offer); known {
				parts = append(parts, describeID(offer.Registry, codex.Describe(r, offer.Registry, proto)))
			} else if offer.Entry != nil {
				card := reference.CardOf(offer.Entry)
				parts = append(parts, fenced("", card.Signature)+literally(card.Doc))
			}
		}
	}
	if len(parts) == 0 {
		return nil, nil
	}
	return &protocol.Hover{Contents: protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: strings.Join(parts, "\n\n---\n")}}, nil
}

var markup = text.Pattern("[\\\\`*_\\[\\]<>&#|~]")

func literally(plain string) string { return markup().ReplaceAllString(plain, `\$0`) }

func fenced(language, code string) string {
	fence := strings.Repeat("`", 3+strings.Count(code, "`"))
	return fence + language + "\n" + code + "\n" + fence + "\n"
}

func describeID(registry string, e codex.Entry) string {
	lines := []string{text.Plain(e.Title) + " (in " + registry + ")"}
	if e.Sign.Glyph != 0 {
		lines[0] = string(text.Glyph(e.Sign.Glyph)) + " " + lines[0]
	}
	for _, fact := range e.Facts {
		lines = append(lines, fmt.Sprintf("%-11s %s", text.Plain(fact.Label), text.Plain(fact.Value)))
	}
	return fenced("text", strings.Join(lines, "\n")) + literally(text.Plain(e.Text))
}

func describeSquare(square lint.MapSquare) string {
	place := fmt.Sprintf("(%d,%d) of the map", square.InMap.X, square.InMap.Y)
	if at := square.OnLevel; at != (grid.Coord{}) {
		place = fmt.Sprintf("(%d,%d) on the level; %s", at.X, at.Y, place)
	}
	if square.Legend == "" {
		return literally(fmt.Sprintf("%q has no entry that is written out. It is at %s.", square.Char, place))
	}
	return fenced("lua", square.Legend) + place
}

func (s *server) define(_ *glsp.Context, params *protocol.DefinitionParams) (any, error) {
	places, b := []protocol.Location{}, s.buffers[pathOf(params.TextDocument.URI)]
	if b == nil {
		return places, nil
	}
	subject := b.named(params.Position)
	if f, known := b.project.required()[strings.TrimSuffix(subject.Word, ".lua")]; subject.Required && known {
		return []protocol.Location{{URI: s.uriOf(f.Name)}}, nil
	}
	for _, id := range subject.Offers {
		at, err := s.origin(b.project, id)
		if err != nil {
			return nil, err
		} else if at.File != "" {
			places = append(places, protocol.Location{URI: s.uriOf(at.File), Range: within("", at.Line, 1, 1)})
		}
	}
	return places, nil
}

// origin returns where an id is registered: as that is written now, as it last ran, or in a copy of the stock Lua.
func (s *server) origin(p *project, id lint.Offer) (at lua.Position, err error) {
	if id.Registry == "" {
		return at, nil
	}
	mods, _ := s.current(p)
	if f, line := registration(filesOf(mods), id); line > 0 {
		return lua.Position{File: f.Name, Line: line}, nil
	}
	for _, r := range p.loaded() {
		if origin, known := r.Origin(id.Registry, id.Name); known {
			return lua.Position{File: origin.File, Line: origin.Line}, nil
		}
	}
	stock, _ := drl.Stock()
	if f, line := registration(stock.Files, id); line > 0 && s.Unpack != nil {
		at.Line = line
		at.File, err = s.Unpack(f)
	}
	return at, err
}

func registration(files []api.File, id lint.Offer) (api.File, int) {
	for noun, registry := range api.Registries() {
		if registry != id.Registry {
			continue
		}
		call := regexp.MustCompile(`register_` + noun + `[\s(]*["']` + regexp.QuoteMeta(strings.ToValidUTF8(id.Name, "")) + `["']`)
		for _, f := range files {
			if i := slices.IndexFunc(lua.SourceLines(f.Source), call.MatchString); i >= 0 {
				return f, i + 1
			}
		}
	}
	return api.File{}, 0
}
