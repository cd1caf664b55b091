package syntax

import (
	"strings"
	"testing"

	"github.com/yuin/gopher-lua/ast"
)

// What the slabs are worth: "fresh" pays for the memory of each node, as a parser without them would.
func BenchmarkParse(b *testing.B) {
	source := strings.Repeat(`register_item "kit" { name = "kit", flags = { IF_EXOTIC }, weight = 40,
		OnUse = function ( self, being ) if being.hp < being.hpmax then being:msg( "Better.", nil ) end end }`+"\n", 200)
	for name, parse := range map[string]func() *Error{
		"fresh":  func() *Error { _, err := Parse(source); return err },
		"reused": func() *Error { return Lend(source, func([]ast.Stmt) {}) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := parse(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
