package lsp

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"drl/internal/tools/drltest"
)

// editor is a client with one file open.
type editor struct {
	testing.TB
	conn      *jsonrpc2.Conn
	uri       string
	published chan protocol.PublishDiagnosticsParams
}

func edit(t testing.TB, files map[string]string, name string) *editor {
	e := &editor{TB: t, published: make(chan protocol.PublishDiagnosticsParams, 10000)}
	e.uri = (&server{}).uriOf(filepath.Join(drltest.Folder(t, files), name))
	ours, theirs := net.Pipe()
	ended := make(chan error)
	go func() { ended <- Serve(context.Background(), theirs, Options{}) }()
	e.conn = jsonrpc2.NewConn(context.Background(), jsonrpc2.NewBufferedStream(ours, jsonrpc2.VSCodeObjectCodec{}),
		jsonrpc2.HandlerWithError(func(_ context.Context, _ *jsonrpc2.Conn, r *jsonrpc2.Request) (any, error) {
			var findings protocol.PublishDiagnosticsParams
			if err := json.Unmarshal(*r.Params, &findings); err != nil || r.Method != protocol.ServerTextDocumentPublishDiagnostics {
				t.Errorf("%s: %s", r.Method, *r.Params)
			} else if findings.URI == e.uri {
				e.published <- findings
			}
			return nil, nil
		}))
	t.Cleanup(func() {
		e.call("shutdown", `null`, nil)
		if e.tell("exit", `null`); <-ended != nil {
			t.Error("the server has not ended in order")
		}
	})
	e.call("initialize", `{"capabilities": {"textDocument": {"completion": {"completionItem": {"snippetSupport": true}}}}}`, nil)
	e.tell("textDocument/didOpen", fmt.Sprintf(`{"textDocument": {"uri": %s, "text": %s}}`, quote(e.uri), quote(files[name])))
	e.findings()
	return e
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text)
	return quoted
}

func (e *editor) call(method, params string, result any) {
	e.Helper()
	if err := e.conn.Call(context.Background(), method, json.RawMessage(params), result); err != nil {
		e.Fatal(err)
	}
}

func (e *editor) tell(method, params string) {
	_ = e.conn.Notify(context.Background(), method, json.RawMessage(params))
}

func (e *editor) findings() []protocol.Diagnostic {
	select {
	case findings := <-e.published:
		return findings.Diagnostics
	case <-time.After(time.Minute):
		e.Fatal("nothing has been published")
		return nil
	}
}

// write replaces the text, and returns the parameters of a request at its ¦.
func (e *editor) write(text string) string {
	before, after, _ := strings.Cut(text, "¦")
	e.tell("textDocument/didChange", fmt.Sprintf(`{"textDocument": {"uri": %s}, "contentChanges": [{"text": %s}]}`, quote(e.uri), quote(before+after)))
	at := fmt.Sprintf(`{"line": %d, "character": %d}`, strings.Count(before, "\n"), width([]rune(before[strings.LastIndex(before, "\n")+1:])))
	return fmt.Sprintf(`{"textDocument": {"uri": %s}, "position": %s, "range": {"start": %[2]s, "end": %[2]s}}`, quote(e.uri), at)
}

func (e *editor) answer(method, text string) string {
	e.Helper()
	var result json.RawMessage
	e.call("textDocument/"+method, e.write(text), &result)
	return string(result)
}

var mod = map[string]string{
	"den/a.lua":         `register_being "rat" { name = "rat", ascii = "r", color = 1, desc = "Small.", ai_type = "melee_seek_ai", danger = 1, weight = 0, min_lev = 1, hp = 3 }`,
	"den/b.lua":         `local tools = require "den:lib/tools"`,
	"den/lib/tools.lua": "return {}",
}

const hook = "register_level \"l\" {\n\tname = \"L\",\n\tCreate = function ()\n\t\t%s\n\tend,\n}\n"

func TestCompletionInHalfTypedCode(t *testing.T) {
	e := edit(t, mod, "den/b.lua")
	in := func(line string) string { return fmt.Sprintf(hook, line) }
	for text, labels := range map[string]string{
		in(`level:su¦`):                                                   "summon !status",
		in(`if level.¦`):                                                  "status !summon",
		in(`local near = 1 print( "😀", ne¦`):                              "near next !level",
		in(`level:summon( "¦`):                                            "imp rat !wall !smed",
		in(`level:summon{ "¦" }`):                                         "imp !wall",
		in(`level:summon{ "imp", ¦` + "c¦"[:1]):                           "count !level",
		in(`level.map[c] = '¦`):                                           "wall !imp",
		in(`local id = "¦" level:drop_item( id, c )`):                     "smed !imp",
		in(`local key = { ["x"] = { "floor", being = "¦`):                 "rat !floor",
		in(`local key = { ["x"] = "¦`):                                    "floor !rat",
		in(`for b in level:beings() do b.¦`):                              "hp !ammo",
		in(`player.eq.weapon.am¦`):                                        "ammo !hp",
		in("if x = 1 then\n\t\t\tf(,)\n\t\t\tgenerator.¦"):                "fill place_tile",
		in(`print( beings.¦`):                                             "rat",
		in(`ui.msg( "hello ¦" )`):                                         "!imp !print",
		in(`-- level:¦`):                                                  "!summon",
		in(`player:add_property( "luck", 1 ) player.¦`):                   "luck",
		in(`level:drop_item( "¦`) + `register_item "key" {}`:              "key",
		"register_item \"k\" {\n\tname = \"k\",\n\tOn¦\n\tweight = 0,\n}": "OnUse OnPickup !name !OnTick",
		`register_being "b" { ai_type = "¦`:                               "melee_seek_ai",
		`require "den:¦`:                                                  "den:lib/tools",
		`test( "x", function ( t ) t:¦`:                                   "start",
	} {
		got := e.answer("completion", text)
		for label := range strings.FieldsSeq(labels) {
			if name, unwanted := strings.CutPrefix(label, "!"); strings.Contains(got, `"label":"`+name+`"`) == unwanted {
				t.Errorf("%s\nwant %s in %.300s", text, label, got)
			}
		}
	}
	if got, want := e.answer("completion", `register_item "k" { OnU¦`), `"newText":"OnUse = function ( item, being )\n\t$0\nend,"`; !strings.Contains(got, want) {
		t.Errorf("want %s in %.300s", want, got)
	}
}

func TestHoverAndDefinition(t *testing.T) {
	e := edit(t, mod, "den/b.lua")
	for _, c := range [][3]string{
		{"hover", `level:sum¦mon( "imp" )`, "level:summon(what"},
		{"hover", `level:summon( "r¦at" )`, `Health      3`},
		{"hover", `local kinds = { "sh¦otgun" }`, "8d3 shrapnel"},
		{"hover", `register_level "l" { OnT¦ick = function () end }`, "OnTick()"},
		{"hover", `print( RE¦D )`, "RED = 4"},
		{"hover", "local M = [[\n\t##\n\t.¦x\n]]\ngenerator.place_tile( { x = { \"floor\", being = \"imp\" } }, M, 10, 5 )", `x = { \"floor\", being = \"imp\" }\n` + "```" + `\n(11,6) on the level; (2,2) of the map`},
		{"hover", "register_vault \"v\" { map = [[\n¦a]], legend = {} }", "no entry"},
		{"hover", `level:get_c¦ell( c )`, "reading level.map"},
		{"hover", `level:fill( "wall" ) level:get_c¦ell( c )`, "The nid of"},
		{"hover", `local x = 1¦`, "null"},
		{"definition", `level:summon( "r¦at" )`, `den/a.lua","range":{"start":{"line":0`},
		{"definition", "level:drop_item( \"k¦ey\", c )\n\nregister_item \"key\" {", `den/b.lua","range":{"start":{"line":2`},
		{"definition", `require "d¦en:lib/tools"`, "den/lib/tools.lua"},
	} {
		if got := e.answer(c[0], c[1]); !strings.Contains(got, c[2]) {
			t.Errorf("%s of %s: want %s in %s", c[0], c[1], c[2], got)
		}
	}
}

func TestFindingsStandAtTheirColumnsAndOfferFixes(t *testing.T) {
	e := edit(t, map[string]string{"x.lua": ""}, "x.lua")
	e.findings() // those of building
	for _, c := range [][3]string{
		{`print( "😀", ¦levl )`, "15-19", "level"}, {`level:¦sumon( "imp" )`, "8-13", "summon"}, {`level:summon( "¦ipm" )`, "17-20", "imp"},
		{`player.¦hpmx = 1`, "9-13", "hpmax"}, {`level:summon( "imp", ¦{} )`, "23-24", ""}, {`local a = ¦= 1`, "12-13", ""},
	} {
		at := e.write(fmt.Sprintf(hook, c[0]))
		found := e.findings()
		if len(found) != 1 || fmt.Sprint(found[0].Range.Start.Character, "-", found[0].Range.End.Character) != c[1] {
			t.Errorf("%s: want one finding at %s, got %+v", c[0], c[1], found)
		}
		var fixes []protocol.CodeAction
		if e.call("textDocument/codeAction", at, &fixes); len(fixes) != min(len(c[2]), 1) ||
			c[2] != "" && fixes[0].Edit.Changes[e.uri][0].NewText != c[2] {
			t.Errorf("%s: want the fix %q, got %+v", c[0], c[2], fixes)
		}
	}
}

func TestAFileIsCheckedWithItsMod(t *testing.T) {
	uses := fmt.Sprintf(hook, `level:summon( "rat" )`)
	for name, c := range map[string]struct {
		files map[string]string
		known bool
	}{
		"den/lib/tools.lua": {mod, true},
		"den/unsaved.lua":   {mod, false},
		"b.lua":             {map[string]string{"a.lua": mod["den/a.lua"], "b.lua": uses}, true},
		"copy.lua":          {map[string]string{"a.lua": mod["den/a.lua"], "level.lua": uses, "copy.lua": uses}, false},
	} {
		e := edit(t, c.files, name)
		e.findings()
		e.write(uses)
		if found := e.findings(); slices.ContainsFunc(found, func(d protocol.Diagnostic) bool { return strings.Contains(d.Message, `"rat"`) }) == c.known {
			t.Errorf("%s: %+v", name, found)
		}
	}
}

func TestBadRequestsAreRefusedAndNoMore(t *testing.T) {
	e := edit(t, mod, "den/b.lua")
	for method, params := range map[string]string{"nothing/known": "{}", "textDocument/hover": `{"position": "here"}`} {
		if err := e.conn.Call(context.Background(), method, json.RawMessage(params), nil); err == nil {
			t.Errorf("%s has no error", method)
		}
	}
	e.call("textDocument/hover", `{"textDocument": {"uri": "untitled:1"}}`, nil)
	e.call("textDocument/completion", fmt.Sprintf(`{"textDocument": {"uri": %s}, "position": {"line": 99, "character": 99}}`, quote(e.uri)), nil)
}

const sample = `local MAP = [[
	#.f
]]
local function greet( who, ... ) for i, w in ipairs { ... } do who:msg( "é" .. w[i].x ) end end
register_level "l" { name = 'L', level = { 1, 2 }, Create = function ()
	if not level.flags[LF_BONUS] then generator.place_tile( { f = { "floor", being = "imp" } }, MAP, 1, 1 ) else greet( player ) end
end }
function generator:own( a ) repeat level:summon{ "imp", count = -a } until ( a ) return require "x:y" end`

// A panic in a request is its error, which fails the call.
func FuzzRequests(f *testing.F) {
	for at := 0; at < len(sample); at += 3 {
		f.Add(sample[:at], sample[at:])
		f.Add(sample[:at], "")
	}
	b := &buffer{project: &project{}}
	b.project.runtimes = b.project.loaded()
	s := &server{buffers: map[string]*buffer{"x": b}}
	f.Fuzz(func(t *testing.T, before, after string) {
		b.text = strings.ToValidUTF8(before+after, "?")
		at := protocol.TextDocumentPositionParams{TextDocument: protocol.TextDocumentIdentifier{URI: "x"}, Position: protocol.Position{
			Line: protocol.UInteger(strings.Count(before, "\n")), Character: width([]rune(before[strings.LastIndex(before, "\n")+1:])),
		}}
		_, completing := s.complete(nil, &protocol.CompletionParams{TextDocumentPositionParams: at})
		_, hovering := s.hover(nil, &protocol.HoverParams{TextDocumentPositionParams: at})
		if _, err := s.define(nil, &protocol.DefinitionParams{TextDocumentPositionParams: at}); err != nil || completing != nil || hovering != nil {
			t.Error(err, completing, hovering)
		}
	})
}

// longFile has 300 lines, and that line in its last hook.
func longFile(line string) string {
	var file strings.Builder
	for i := 0; i < 42; i++ {
		file.WriteString(strings.Replace(fmt.Sprintf(hook, "for b in level:beings() do b.hp = b.hpmax + 1 end\n\t\tlevel:summon( \"imp\", 2 )"), `"l"`, fmt.Sprintf(`"l%d"`, i), 1))
	}
	return file.String() + fmt.Sprintf(hook, line)
}

func BenchmarkFindings(b *testing.B) {
	e := edit(b, map[string]string{"x.lua": ""}, "x.lua")
	e.findings()
	for i := 0; b.Loop(); i++ {
		if e.write(longFile(fmt.Sprintf(`level:summon( "ipm%d" )`, i))); len(e.findings()) != 1 {
			b.Fatal("the mistake has not been found")
		}
	}
}

func BenchmarkCompletion(b *testing.B) {
	for name, line := range map[string]string{"id": `level:summon( "¦`, "member": `level:¦`, "global": `le¦`} {
		b.Run(name, func(b *testing.B) {
			e := edit(b, map[string]string{"x.lua": ""}, "x.lua")
			at := e.write(longFile(line))
			e.findings()
			for b.Loop() {
				e.call("textDocument/completion", at, nil)
			}
		})
	}
}
