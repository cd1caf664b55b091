package export

import (
	"bytes"
	"encoding/ascii85"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/image/font/gofont/gomono"

	"drl/internal/source"
	"drl/web"
)

// The kinds of page.
const (
	Game      = "game"
	Recording = "recording"
	Editor    = "editor"
)

// Page is what a page holds besides the engine. The page reads it as JSON.
type Page struct {
	Kind  string `json:"kind"`
	Title string `json:"title"`
	// Project is the game's scripts, or what the editor opens with; nil for none.
	Project *source.Project `json:"project,omitempty"`
	// Launch says how a game starts, to the engine.
	Launch string `json:"launch,omitempty"`
	// Recording is the file of one.
	Recording []byte `json:"recording,omitempty"`
	// WithEditor puts the editor in the page.
	WithEditor bool `json:"-"`
}

// HTML returns the page, with an [Engine] in it.
func (p Page) HTML(engine []byte) ([]byte, error) {
	built, err := unpackEngine(engine)
	if err != nil {
		return nil, fmt.Errorf("the engine of the page is damaged: %w", err)
	}
	manifest, err := json.Marshal(p) // which escapes "<"
	if err != nil {
		return nil, err
	}
	style, folders, notices := file("page/page.css"), []string{"page"}, built[noticesFile]
	parts := []string{
		packedPart("wasm", built[wasmFile]), packedPart("font", compress(gomono.TTF)),
		packedPart("worker", compress(slices.Concat(built[glueFile], file("worker/worker.js")))),
	}
	if p.WithEditor {
		style, folders = append(style, file("editor/editor.css")...), append(folders, "editor")
		notices = append(notices, file("codemirror/LICENSES.txt")...)
		parts = append(parts, packedPart("codemirror", compress(file("codemirror/codemirror.min.js"))), string(file("editor/editor.html")))
	}
	parts = append(parts, packedPart("notices", compress(append(notices, file("page/FONT-LICENSE.txt")...))))
	modules, err := importMap(folders)
	return []byte(strings.NewReplacer(
		"{{title}}", html.EscapeString(p.Title), "{{manifest}}", string(manifest), "{{style}}", string(style),
		"{{parts}}", strings.Join(parts, "\n"), "{{modules}}", string(modules),
	).Replace(string(file("page/page.html")))), err
}

func file(name string) []byte {
	data, err := web.Files.ReadFile(name)
	if err != nil {
		panic(err) // it is embedded
	}
	return data
}

// packedPart returns an element that carries gzip, for unpack in web/page/parts.js: whole groups of Ascii85, with no "<".
func packedPart(id string, gzip []byte) string {
	padded := append(slices.Clip(gzip), make([]byte, -len(gzip)&3)...)
	text := make([]byte, ascii85.MaxEncodedLen(len(padded)))
	text = bytes.ReplaceAll(text[:ascii85.Encode(text, padded)], []byte("z"), []byte("!!!!!"))
	return fmt.Sprintf(`<script data-part type="application/octet-stream" id="%s" data-size="%d">%s</script>`,
		id, len(gzip), bytes.ReplaceAll(text, []byte("<"), []byte("~")))
}

// importMap lets the modules of some folders import each other as they are, with no server.
func importMap(folders []string) ([]byte, error) {
	imports := map[string]string{}
	for _, folder := range folders {
		names, _ := fs.Glob(web.Files, folder+"/*.js") // the pattern is sound
		for _, name := range names {
			imports["#"+name] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString(append(file(name), "//# sourceURL="+name...))
		}
	}
	return json.Marshal(map[string]map[string]string{"imports": imports})
}
