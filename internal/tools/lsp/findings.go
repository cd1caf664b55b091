package lsp

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"drl/api"
	"drl/engine/text"
	"drl/internal/tools/check"
	"drl/lua"
)

// syntaxOf is for tests, which check does not read.
func syntaxOf(files []api.File) (findings []check.Finding) {
	for _, f := range files {
		for _, err := range lua.Recover(f.Name, f.Source).Errors {
			findings = append(findings,
				check.Finding{Severity: check.Error, Code: "syntax", File: f.Name, Line: err.Line, Column: err.Column, Message: err.Message})
		}
	}
	return findings
}

// publish replaces a project's findings. One that lies in none of its files, as in the stock Lua, goes to the top of the first.
func (s *server) publish(p *project, findings []check.Finding, files []api.File) {
	byFile, lines := map[string][]check.Finding{}, map[string][]string{}
	for name := range p.findings {
		byFile[name] = nil
	}
	for _, b := range s.buffers {
		if b.project == p {
			byFile[b.path] = nil
		}
	}
	for _, f := range findings {
		i := slices.IndexFunc(files, func(file api.File) bool { return file.Name == f.File })
		if i < 0 {
			i, f.Message = 0, fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Message)
			f.File, f.Line, f.Column, f.Fix = files[0].Name, 1, 0, ""
		}
		if lines[f.File] == nil {
			lines[f.File] = lua.SourceLines(files[i].Source)
		}
		byFile[f.File] = append(byFile[f.File], f)
	}
	p.findings, p.stale = map[string][]marked{}, false
	for name, list := range byFile {
		diagnostics := []protocol.Diagnostic{}
		for _, f := range list {
			diagnostics = append(diagnostics, diagnosticOf(&f, lines[name]))
			p.findings[name] = append(p.findings[name], marked{diagnostics[len(diagnostics)-1], f.Fix})
		}
		s.notify(protocol.ServerTextDocumentPublishDiagnostics, protocol.PublishDiagnosticsParams{URI: s.uriOf(name), Diagnostics: diagnostics})
	}
}

// marked is a finding as the editor shows it, with what may take the place of its text.
type marked struct {
	protocol.Diagnostic
	fix string
}

var firstToken = text.Pattern(`^(\w+|.?)`)

func diagnosticOf(f *check.Finding, lines []string) protocol.Diagnostic {
	line := lines[min(max(f.Line, 1), len(lines))-1]
	runes, from, to := []rune(line), f.Column, f.End
	if from == 0 {
		from, to = 1+len(line)-len(strings.TrimLeft(line, " \t")), 1+len(runes)
	} else if to == 0 {
		to = from + utf8.RuneCountInString(firstToken().FindString(string(runes[min(from-1, len(runes)):])))
	}
	severity, message := protocol.DiagnosticSeverityWarning, f.Message
	if f.Severity == check.Error {
		severity = protocol.DiagnosticSeverityError
	}
	if len(f.Route) > 0 {
		message += "\nafter: " + f.Route.String()
	}
	if f.Seed != nil {
		message += fmt.Sprintf("\nin %s, on seed %d of difficulty %d", f.Level, *f.Seed, f.Difficulty)
	}
	return protocol.Diagnostic{
		Range: within(line, f.Line, from, to), Severity: &severity, Code: &protocol.IntegerOrString{Value: f.Code}, Source: new("drl"), Message: message,
	}
}

func (s *server) fixes(_ *glsp.Context, params *protocol.CodeActionParams) (any, error) {
	actions, b := []protocol.CodeAction{}, s.buffers[pathOf(params.TextDocument.URI)]
	if b == nil || b.project.stale {
		return actions, nil
	}
	for _, m := range b.project.findings[b.path] {
		if line := m.Range.Start.Line; m.fix != "" && params.Range.Start.Line <= line && line <= params.Range.End.Line {
			actions = append(actions, protocol.CodeAction{
				Title: fmt.Sprintf("Change to %q", m.fix), Kind: new(protocol.CodeActionKindQuickFix), IsPreferred: new(true),
				Diagnostics: []protocol.Diagnostic{m.Diagnostic},
				Edit:        &protocol.WorkspaceEdit{Changes: map[string][]protocol.TextEdit{b.uri: {{Range: m.Range, NewText: m.fix}}}},
			})
		}
	}
	return actions, nil
}
