package campaigns

import (
	"fmt"
	"strconv"
	"strings"

	"drl/engine/data"
	"drl/engine/text"
	"drl/internal/mods"
)

var (
	gvfKey    = text.Pattern(`^[A-Za-z_$][\w$]*`)
	gvfString = text.Pattern(`^"[^"\n]*"`)
	gvfWord   = text.Pattern(`^[\w.+-]+`)
	gvfNumber = text.Pattern(`^[-+]?(\d+i64|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)$`)
)

// gvfReader notes its first mistake, and then finds nothing more to read.
type gvfReader struct {
	file   *mods.Document
	rest   string
	line   int
	failed bool
}

// readGVF reads a file of the form { Key = value … } as the object that JSON would give.
func readGVF(file *mods.Document) (data.Value, bool) {
	if !file.Readable(1) {
		return data.Value{}, false
	}
	r := gvfReader{file: file, rest: text.Decode(file.Source), line: 1}
	root := r.block(1)
	if r.skip() != "" {
		r.expected("nothing after the last }")
	}
	return root, !r.failed
}

func (r *gvfReader) expected(what string) {
	switch got, _, _ := strings.Cut(r.rest, "\n"); {
	case r.failed:
	case got == "":
		r.file.Errorf(r.line, "bad-gvf", "expected %s, but the file ends", what)
	case got[0] == ',':
		r.file.Errorf(r.line, "bad-gvf", "a .gvf file has no commas")
	default:
		r.file.Errorf(r.line, "bad-gvf", "expected %s, got %.20q", what, got)
	}
	r.rest, r.failed = "", true
}

// skip passes blanks and comments, and returns what is left.
func (r *gvfReader) skip() string {
	for {
		r.rest = strings.TrimLeft(r.rest, " \t\u00a0")
		if !strings.HasPrefix(r.rest, "\n") && !strings.HasPrefix(r.rest, "//") {
			return r.rest
		}
		_, r.rest, _ = strings.Cut(r.rest, "\n")
		if r.rest != "" {
			r.line++
		}
	}
}

func (r *gvfReader) take(symbol string) (found bool) {
	r.rest, found = strings.CutPrefix(r.skip(), symbol)
	return found
}

func (r *gvfReader) block(depth int) data.Value {
	if depth > mods.MaxNesting {
		r.expected(fmt.Sprintf("blocks that lie %d deep at most", mods.MaxNesting))
	} else if !r.take("{") {
		r.expected("{")
	}
	block := data.Value{Kind: data.Object, Line: r.line}
	for !r.failed && !r.take("}") {
		key := gvfKey().FindString(r.rest)
		r.take(key)
		if key == "" {
			r.expected("a key or }")
		}
		if assigned := r.take("="); strings.HasPrefix(r.skip(), "{") {
			block.Items = append(block.Items, r.block(depth+1).As(key))
		} else if assigned {
			block.Items = append(block.Items, r.value().As(key))
		} else {
			r.expected("= or { after " + key[:min(len(key), 40)])
		}
	}
	r.file.WarnOfRepeats(block)
	return block
}

func (r *gvfReader) value() (v data.Value) {
	word := gvfWord().FindString(r.rest)
	number, err := strconv.ParseFloat(strings.TrimSuffix(word, "i64"), 64)
	switch quoted := gvfString().FindString(r.rest); {
	case quoted != "":
		v, word = data.OfText(quoted[1:len(quoted)-1]), quoted
	case word == "true" || word == "false":
		v = data.OfBool(word == "true")
	case err == nil && gvfNumber().MatchString(word):
		v = data.Of(number)
	default:
		r.expected("a number or a string in double quotes")
	}
	v.Line, r.rest = r.line, strings.TrimPrefix(r.rest, word)
	return v
}
