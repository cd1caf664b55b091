// Package lint finds mistakes in scripts without running them, from the API's
// declarations. It also says what a level's scripts could do to its map in play.
// It knows no running game, and reads no file.
package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"drl/api"
	"drl/engine/text"
	"drl/internal/source"
	"drl/lua"
)

// Finding is one mistake.
type Finding struct {
	lua.Position
	Code, Message string
	// Certain is set if the line fails whenever it runs.
	Certain bool
	// From and To are the lines on which a run may report the same mistake.
	From, To int
	// Literal is the string or the key that it is about, if it is about one.
	Literal string
	// Column and End are the characters of the line that it is about, from 1 and without End; 0 if it is about all.
	Column, End int
	// Fix, if set, is what was likely meant in their place.
	Fix string
}

// Program is a set of scripts that have been read and examined.
type Program struct {
	// Findings are in the order of the files.
	Findings []Finding

	runtimes   []*api.Runtime
	files      []*file
	sites      []*site
	byExpr     map[ast.Expr]*site
	locals     map[*ast.IdentExpr]*variable
	stores     map[*ast.TableExpr][]*ast.Field // what is put into each after it is made
	localHints map[string]string
	declared   declarations
	doubtful   []idUse // settled last, when every use of a literal is known
	usedAsID   map[*ast.StringExpr]bool
	effects    []effect
	inPlay     map[*function]bool
	visible    []string // the locals at an editor's cursor
}

// siteOf spares the map a nil key, for which Go's wasm runtime crashes once the map is large.
func (p *Program) siteOf(e ast.Expr) *site {
	if e == nil {
		return nil
	}
	return p.byExpr[e]
}

type file struct {
	api.File
	*lua.Tree
	lines     []string
	dialect   string
	loaded    bool
	ownsNames bool // it sets its own environment
	levels    []levelSpan
	words     map[string]bool // its names and short strings
	exports   []string        // what it registers, declares or defines for other files
	drawings  []string        // its strings of several lines
}

type levelSpan struct {
	id       string
	from, to int
}

var word = text.Pattern(`\w+`)

// Read examines the files. The runtimes have loaded them as far as they load,
// and tell what is registered; there is one for each module, or just one. The
// properties that the stock files add count as known.
func Read(files, stock []api.File, runtimes []*api.Runtime) *Program {
	p := newProgram(files, newDeclarations(stock), runtimes)
	for _, f := range files {
		if read := p.read(f, lua.Recover(f.Name, f.Source), false); source.IsMeta(f) {
			read.ownsNames, read.loaded = true, true
		}
	}
	p.declareAll()
	for _, f := range p.files {
		for _, err := range f.Errors {
			p.Findings = append(p.Findings, Finding{
				Position: err.Position, Code: "syntax", Message: err.Message, Certain: true, From: err.Line, To: err.Line, Column: err.Column,
			})
		}
	}
	for _, s := range p.sites {
		p.examine(s)
	}
	p.checkVaults()
	p.settleIDs()
	for _, s := range p.sites {
		p.noteEffects(s)
	}
	return p
}

func newProgram(files []api.File, declared declarations, runtimes []*api.Runtime) *Program {
	return &Program{
		runtimes: runtimes, localHints: api.LocalHints(files), byExpr: map[ast.Expr]*site{}, locals: map[*ast.IdentExpr]*variable{},
		declared: declared, usedAsID: map[*ast.StringExpr]bool{}, inPlay: map[*function]bool{}, stores: map[*ast.TableExpr][]*ast.Field{},
	}
}

// read lists a file's sites. One with errors may have lost any of its declarations, and counts just as its words, unless regardless is set.
func (p *Program) read(source api.File, tree *lua.Tree, regardless bool) *file {
	f := &file{File: source, Tree: tree, lines: strings.Split(tree.Text, "\n"), words: map[string]bool{}}
	f.loaded = slices.ContainsFunc(p.runtimes, func(r *api.Runtime) bool { return r.HasRun(f.Name) })
	if len(p.runtimes) > 0 {
		f.dialect = p.runtimes[0].DialectOf(source)
	}
	p.files = append(p.files, f)
	if len(tree.Errors) == 0 || regardless {
		(&walker{Program: p, file: f}).block(tree.Block)
		return f
	}
	for _, name := range word().FindAllString(string(f.Source), -1) {
		p.declared.unread[name] = true
	}
	return f
}

func (p *Program) declareAll() {
	p.passArguments()
	p.noteStores()
	for _, s := range p.sites {
		p.declare(s)
	}
	p.followRequires()
}

func (p *Program) examine(s *site) {
	switch e := s.expr.(type) {
	case *ast.IdentExpr:
		p.checkGlobal(s, e)
	case *ast.AttrGetExpr:
		p.checkIndex(s, e)
	case *ast.FuncCallExpr:
		p.checkCall(s, e)
		p.checkBlueprint(s, e)
		p.checkDefinition(e)
		p.checkIteration(s, e)
		p.checkArea(s, e)
	case *ast.RelationalOpExpr:
		p.checkComparison(e.Lhs, e.Rhs)
		p.checkComparison(e.Rhs, e.Lhs)
	case *ast.StringExpr:
		p.checkNextState(s, e)
	case *ast.TableExpr:
		p.checkLikelyTranslation(e)
	}
}

// report adds a finding. Code that may never run has no certain ones.
func (p *Program) report(s *site, at place, code string, certain bool, format string, args ...any) {
	if s.protected {
		return
	}
	line := at.line
	f := Finding{
		Position: lua.Position{File: s.file.Name, Line: line}, Code: code, Message: fmt.Sprintf(format, args...), From: line, To: line,
	}
	var written string
	f.Column, f.End, written = p.columns(at)
	for _, arg := range args {
		if hint, is := arg.(advice); is && hint.word == written {
			f.Fix = hint.fix
		}
	}
	if excuse := p.excuse(s); excuse == "" {
		f.Certain = certain
	} else if certain {
		f.Message += " (" + excuse + ")"
	}
	switch e := s.expr.(type) {
	case *ast.FuncCallExpr:
		f.From, f.To = min(line, e.Line()), max(line, e.LastLine())
	case *ast.StringExpr:
		f.From, f.To = e.Line(), max(line, e.Line()+strings.Count(e.Value, "\n"))
		f.Literal = e.Value
	}
	i := slices.IndexFunc(p.Findings, func(o Finding) bool { return o.Position == f.Position && o.Message == f.Message })
	if i < 0 {
		p.Findings = append(p.Findings, f)
	} else if f.Certain {
		p.Findings[i] = f
	}
}

// excuse says why a site may never run, or returns "".
func (p *Program) excuse(s *site) string {
	if !s.file.loaded {
		return "nothing loads this file"
	} else if s.graphical {
		return "only with graphics"
	}
	for fn := s.in; fn != nil; fn = fn.site.in {
		if uses, named := p.usesOf(fn); named && len(uses) == 0 {
			return "nothing calls this function"
		}
	}
	return ""
}

// fileNamed returns nil for a file that has not been read.
func (p *Program) fileNamed(name string) *file {
	if i := slices.IndexFunc(p.files, func(f *file) bool { return f.Name == name }); i >= 0 {
		return p.files[i]
	}
	return nil
}

// LevelAt returns the id of the level whose definition holds a line, or else of
// the only level in that file, or else "".
func (p *Program) LevelAt(at lua.Position) string {
	f := p.fileNamed(at.File)
	if f == nil {
		return ""
	} else if len(f.levels) == 1 {
		return f.levels[0].id
	}
	return f.levelAt(at.Line)
}

func (f *file) levelAt(line int) string {
	for _, span := range f.levels {
		if span.from <= line && line <= span.to {
			return span.id
		}
	}
	return ""
}

// Levels lists the levels that the files register under literal ids.
func (p *Program) Levels() (ids []string) {
	for _, f := range p.files {
		for _, span := range f.levels {
			if f.loaded && span.id != "" {
				ids = append(ids, span.id)
			}
		}
	}
	return ids
}

// LevelField returns where a level's definition gives a field, if that is written out.
func (p *Program) LevelField(id, name string) lua.Position {
	for _, s := range p.declared.strings[name] {
		if s.role == key && p.blueprintOf(s) == "level" && s.file.levelAt(s.expr.Line()) == id {
			return lua.Position{File: s.file.Name, Line: s.expr.Line()}
		}
	}
	return lua.Position{}
}

// MayLeadTo reports whether a script has a level's id in hand, other than to register it or to compare with it.
func (p *Program) MayLeadTo(id string) bool {
	return slices.ContainsFunc(p.declared.strings[id], func(s *site) bool {
		call, isCall := s.parent.(*ast.FuncCallExpr)
		return !isCompared(s) && (!isCall || !strings.HasPrefix(p.global(call.Func), "register_"))
	})
}

// Line returns the text of a line, or "".
func (p *Program) Line(at lua.Position) string {
	if f := p.fileNamed(at.File); f != nil && at.Line >= 1 && at.Line <= len(f.lines) {
		return f.lines[at.Line-1]
	}
	return ""
}
