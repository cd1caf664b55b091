package lsp

import (
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf16"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// buffer is a file as the editor has it.
type buffer struct {
	uri, path, text string
	project         *project
}

// pathOf returns what is not a file's address, such as that of a new buffer, as it is.
func pathOf(uri string) string {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" {
		return uri
	} else if drive := strings.TrimPrefix(parsed.Path, "/"); filepath.VolumeName(drive) != "" {
		return filepath.Clean(drive)
	}
	return filepath.Clean(parsed.Path)
}

// uriOf prefers the editor's own spelling.
func (s *server) uriOf(path string) string {
	if b := s.buffers[path]; b != nil {
		return b.uri
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (s *server) didOpen(_ *glsp.Context, params *protocol.DidOpenTextDocumentParams) error {
	b := &buffer{uri: params.TextDocument.URI, path: pathOf(params.TextDocument.URI), text: lineEnds.Replace(params.TextDocument.Text)}
	s.buffers[b.path] = b
	s.place(b)
	s.examine(b, true)
	return nil
}

func (s *server) didChange(_ *glsp.Context, params *protocol.DidChangeTextDocumentParams) error {
	b := s.buffers[pathOf(params.TextDocument.URI)]
	if b == nil {
		return nil
	}
	for _, change := range params.ContentChanges {
		switch change := change.(type) {
		case protocol.TextDocumentContentChangeEventWhole:
			b.text = lineEnds.Replace(change.Text)
		case protocol.TextDocumentContentChangeEvent:
			from := b.offset(change.Range.Start)
			b.text = b.text[:from] + lineEnds.Replace(change.Text) + b.text[max(b.offset(change.Range.End), from):]
		}
	}
	s.examine(b, false)
	return nil
}

func (s *server) didSave(_ *glsp.Context, params *protocol.DidSaveTextDocumentParams) error {
	if b := s.buffers[pathOf(params.TextDocument.URI)]; b != nil {
		s.place(b)
		s.examine(b, true)
	}
	return nil
}

func (s *server) didClose(_ *glsp.Context, params *protocol.DidCloseTextDocumentParams) error {
	if b := s.buffers[pathOf(params.TextDocument.URI)]; b != nil {
		delete(s.buffers, b.path)
		if !s.release(b.project) {
			s.examine(b, false) // its unsaved changes are gone
		}
	}
	return nil
}

// offset returns the byte at a position, or the nearest that there is.
func (b *buffer) offset(at protocol.Position) (offset int) {
	for range at.Line {
		end := strings.IndexByte(b.text[offset:], '\n')
		if end < 0 {
			return len(b.text)
		}
		offset += end + 1
	}
	units := 0
	for i, r := range b.text[offset:] {
		if units += utf16.RuneLen(r); r == '\n' || units > int(at.Character) {
			return offset + i
		}
	}
	return len(b.text)
}

// width counts in UTF-16, as positions do.
func width(text []rune) protocol.UInteger { return protocol.UInteger(len(utf16.Encode(text))) }

// within returns the range of a line's characters from one up to another, all counted from 1.
func within(line string, number, from, to int) protocol.Range {
	runes, row := []rune(line), protocol.UInteger(max(number-1, 0))
	at := func(column int) protocol.Position {
		return protocol.Position{Line: row, Character: width(runes[:min(max(column-1, 0), len(runes))])}
	}
	return protocol.Range{Start: at(from), End: at(to)}
}
