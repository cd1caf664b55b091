// Package scaffold writes the examples that authors start from. It never
// overwrites a file, and knows no command line.
package scaffold

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/text"
	"drl/lua"
)

// In the templates' names and text, "example" stands for the id and "Example"
// for the title, so that they run as they are.
//
//go:embed templates
var templates embed.FS

// Kinds lists what can be written.
var Kinds = []string{"level", "module", "mod", "vault", "adventure"}

// suffixes end the path of each kind that has one.
var suffixes = map[string]string{"level": ".lua", "vault": ".lua", "module": ".module", "adventure": ".module"}

// ErrUsage marks an unknown kind, or a name that cannot be used.
var ErrUsage = errors.New("cannot write that")

var validName = text.Pattern(`^[A-Za-z][A-Za-z0-9_ -]{0,39}$`)

// Write writes an example under a name, which may have a folder in front. It
// returns the path to give to other commands, and the files written.
func Write(kind, name string) (path string, files []string, err error) {
	folder, base := filepath.Split(strings.TrimSuffix(strings.TrimSuffix(name, ".lua"), ".module"))
	id := strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(base))
	if err := vet(kind, base, id); err != nil {
		return "", nil, err
	}
	path = filepath.Join(folder, base+suffixes[kind])
	if filepath.Ext(path) != ".lua" {
		folder = path
	}
	sources := fill(kind, base, id)
	for _, source := range sources {
		files = append(files, filepath.Join(folder, filepath.FromSlash(source.Path)))
	}
	for _, file := range append([]string{path}, files...) {
		if _, err := os.Lstat(file); err == nil {
			return "", nil, &drl.PathError{Path: file, Err: errors.New("it exists already, and nothing was written")}
		}
	}
	for i, source := range sources {
		if err := create(files[i], string(source.Source)); err != nil {
			if !errors.Is(err, fs.ErrExist) { // none of it was there before, and a part would bar another try
				_, _ = os.RemoveAll(path), os.Remove(files[i])
			}
			return "", nil, &drl.PathError{Path: files[i], Err: err}
		}
	}
	_, err = SetUpEditor(filepath.Join(folder, StubsFolder))
	return path, files, err
}

// Example returns the files that [Write] would write under a name that is also an id.
func Example(kind, id string) []api.File { return fill(kind, id, id) }

// fill returns a kind's templates under a name, which is base in files' names and id in their text.
func fill(kind, base, id string) (files []api.File) {
	words, folder := strings.NewReplacer("example", id, "Example", engine.Capital(strings.ReplaceAll(id, "_", " "))), "templates/"+kind
	_ = fs.WalkDir(templates, folder, func(path string, entry fs.DirEntry, _ error) error { // embedded files cannot fail
		if source, _ := templates.ReadFile(path); !entry.IsDir() {
			files = append(files,
				api.File{Path: strings.ReplaceAll(path[len(folder)+1:], "example", base), Source: []byte(words.Replace(string(source)))})
		}
		return nil
	})
	return files
}

func vet(kind, base, id string) error {
	if !slices.Contains(Kinds, kind) {
		return fmt.Errorf("%w: the kind must be one of %s, not %q", ErrUsage, strings.Join(Kinds, ", "), kind)
	}
	if !validName().MatchString(base) || strings.HasSuffix(id, "_test") {
		return fmt.Errorf("%w: a name is a letter and then up to 39 letters, digits, spaces, _ or -, and does not end in _test; got %q",
			ErrUsage, base)
	}
	content, err := drl.Load()
	if err != nil {
		return err
	}
	stock := content.Scripts()
	_, keyword := lua.Parse("name", []byte("local "+id))
	isGlobal := keyword != nil || id == "test" || stock.VM().Globals().RawGetString(id) != lua.Nil
	switch isModule := suffixes[kind] == ".module"; {
	case isModule && (isGlobal || id == api.StockName || slices.Contains(api.BasePrefixes, id)): // its id names a global, and its files
		return fmt.Errorf("%w: %q means something in Lua or the API already", ErrUsage, id)
	case !isModule && stock.Prototype("levels", id).Text("id") != "":
		return fmt.Errorf("%w: %q is the id of a stock level, which yours would replace", ErrUsage, id)
	}
	return nil
}

func create(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return cmp.Or(err, file.Close())
}
