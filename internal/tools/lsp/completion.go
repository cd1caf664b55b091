package lsp

import (
	"strings"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"drl/api"
	"drl/engine/text"
	"drl/internal/tools/lint"
	"drl/internal/tools/reference"
)

var entryKinds = map[api.EntryKind]protocol.CompletionItemKind{
	api.FunctionEntry: protocol.CompletionItemKindFunction, api.MethodEntry: protocol.CompletionItemKindMethod,
	api.PropertyEntry: protocol.CompletionItemKindProperty, api.HookEntry: protocol.CompletionItemKindEvent,
	api.FieldEntry: protocol.CompletionItemKindField, api.ConstantEntry: protocol.CompletionItemKindConstant,
}

func (s *server) complete(_ *glsp.Context, params *protocol.CompletionParams) (any, error) {
	items, b := []protocol.CompletionItem{}, s.buffers[pathOf(params.TextDocument.URI)]
	if b == nil {
		return items, nil
	}
	at, runtimes := b.offset(params.Position), b.project.loaded()
	subject := lint.SubjectAt(b.text[:at], b.text[nameEnd(b.text, at):], b.dialect(), runtimes)
	if subject.Required {
		for name := range b.project.required() {
			subject.Offers = append(subject.Offers, lint.Offer{Name: name})
		}
	}
	typed := protocol.Range{Start: params.Position, End: params.Position}
	typed.Start.Character -= min(width([]rune(subject.Word)), typed.Start.Character)
	for _, offer := range subject.Offers {
		if !strings.Contains(strings.ToLower(offer.Name), strings.ToLower(subject.Word)) {
			continue
		}
		item, written := protocol.CompletionItem{Label: offer.Name, Kind: new(protocol.CompletionItemKindVariable)}, offer.Name
		if e := offer.Entry; e != nil {
			card := reference.CardOf(e)
			item.Kind, item.Detail, item.Documentation = new(entryKinds[e.Kind]), &card.Signature, card.Doc
		} else if offer.Registry != "" {
			item.Kind, item.Detail = new(protocol.CompletionItemKindEnumMember), &offer.Registry
			if _, proto, known := lookUp(runtimes, offer); known && proto.Text("name") != "" {
				item.Detail = new(text.Plain(proto.Text("name")))
			}
		}
		if subject.IsKey {
			written += s.valueOf(offer.Entry)
			if s.snippets {
				item.InsertTextFormat = new(protocol.InsertTextFormatSnippet)
			}
		}
		item.TextEdit = protocol.TextEdit{Range: typed, NewText: written}
		items = append(items, item)
	}
	return items, nil
}

// valueOf returns what follows a new key: for a hook, a function with its parameters.
func (s *server) valueOf(e *api.Entry) string {
	if e == nil || e.Kind != api.HookEntry && e.Type != "function" {
		return " = "
	}
	var names []string
	for _, param := range e.Params {
		names = append(names, param.Name)
	}
	head := strings.Replace(" = function ( "+strings.Join(names, ", ")+" )", "(  )", "()", 1)
	if s.snippets {
		return head + "\n\t$0\nend,"
	}
	return head + " end,"
}

// nameEnd returns the end of the name that goes on from an offset, if one does.
func nameEnd(text string, at int) int {
	return len(text) - len(strings.TrimLeftFunc(text[at:], func(r rune) bool {
		return r == '_' || '0' <= r && r <= '9' || 'a' <= r|0x20 && r|0x20 <= 'z'
	}))
}

// required returns the project's scripts by the names that require takes.
func (p *project) required() map[string]api.File {
	files := map[string]api.File{}
	for _, mod := range p.mods {
		if mod.Module {
			module, _ := api.ReadModule(mod) // a fault there is a finding
			mod.Name = module.ID
		}
		for _, f := range mod.Files {
			files[mod.Name+":"+strings.TrimSuffix(f.Path, ".lua")] = f
		}
	}
	return files
}
