package web

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"drl"
	"drl/api"
	"drl/engine"
	"drl/engine/text"
	"drl/internal/load"
	"drl/internal/source"
	"drl/internal/tools/reference"
	"drl/internal/tools/scaffold"
)

// library is what the editor knows of drl.
type library struct {
	Cards   []reference.Card  `json:"cards"`
	Parents map[string]string `json:"parents"`
	// Stock lists each registry.
	Stock     map[string][]option `json:"stock"`
	Templates []example           `json:"templates"`
	Examples  []example           `json:"examples"`
}

type example struct {
	Title   string         `json:"title"`
	About   string         `json:"about"`
	Project source.Project `json:"project"`
}

// opening matches the comment that a special level begins with: its name, and a sentence about it.
var opening = text.Pattern(`^-- ([^:\n]+): ((?s).*?\.)\s`)

func readLibrary(worker, *order) (*library, error) {
	content, err := drl.Load()
	if err != nil {
		return nil, err
	}
	l, scripts := &library{Cards: reference.Cards(), Parents: reference.Parents(), Stock: map[string][]option{}}, content.Scripts()
	for registry := range maps.Values(api.Registries()) {
		for _, entry := range scripts.Prototypes(registry) {
			l.Stock[registry] = append(l.Stock[registry], option{entry.Text("id"), text.Plain(entry.Text("name"))})
		}
	}
	for _, kind := range scaffold.Kinds {
		files := slices.DeleteFunc(scaffold.Example(kind, "my_"+kind), func(f api.File) bool { return source.IsTest(f.Path) })
		l.Templates = append(l.Templates, example{Title: kind, Project: projectOf("my_"+kind, files...)})
	}
	stock, _ := drl.Stock()
	for _, f := range stock.Files {
		if folder, name := path.Split(f.Path); folder == "special/" {
			id := source.Stem(name)
			e := example{Title: text.Plain(scripts.Prototype("levels", id).Text("name")), Project: projectOf(id, api.File{Path: name, Source: f.Source})}
			if words := opening().FindSubmatch(f.Source); words != nil {
				e.About = engine.Capital(strings.ReplaceAll(string(words[2]), "\n--", ""))
			}
			l.Examples = append(l.Examples, e)
		}
	}
	return l, nil
}

func projectOf(name string, files ...api.File) source.Project {
	project := source.Project{Name: name, Files: map[string][]byte{}}
	for _, f := range files {
		project.Files[f.Path] = f.Source
	}
	return project
}

// readTexts decodes those of a project's files that are text. The project may have come from a stranger's link.
func readTexts(_ worker, o *order) (map[string]string, error) {
	if !isName(o.Project.Name) || strings.Contains(o.Project.Name, "/") {
		return nil, fmt.Errorf("%.80q cannot be the name of a mod", o.Project.Name)
	} else if len(o.Project.Files) == 0 {
		return nil, errors.New("there is no file to edit")
	}
	texts := map[string]string{}
	for name, data := range o.Project.Files {
		if !isName(name) {
			return nil, fmt.Errorf("%.80q cannot be the name of a mod's file", name)
		} else if len(data) > source.MaxFileSize {
			return nil, &drl.PathError{Path: name, Err: source.ErrTooLarge}
		} else if kind := source.Kind(data); kind == source.Text || kind == source.Binary && source.IsLua(name) && utf8.Valid(data) {
			// A script's strings may hold any characters, and a draft must open again.
			texts[name] = text.Decode(data)
		} else if source.IsLua(name) {
			return nil, &drl.PathError{Path: name, Err: errors.New("this is " + kind)}
		}
	}
	return texts, nil
}

func isName(name string) bool {
	return fs.ValidPath(name) && name[0] != '.' && !strings.ContainsAny(name, `\:`) && text.Line(name) == name
}

func holding(name string, data []byte) source.Reader {
	return source.In(projectOf("", api.File{Path: name, Source: data}).FS(), "", load.Formats)
}

// pack refuses a project that would not come out of its pack whole.
func pack(_ worker, o *order) ([]byte, error) {
	data, err := o.Project.Pack()
	if err != nil {
		return nil, err
	}
	name := o.Project.Name + ".zip"
	_, left, err := holding(name, data).Unpack(name)
	if len(left) > 0 {
		err = errors.New("a pack would lose " + firstFew(left))
	}
	return data, err
}

// unpack opens a file. Of a pack it keeps all that can be edited and saved again, and tells of the rest.
func unpack(w worker, o *order) (source.Project, error) {
	if !source.IsPack(o.Name) {
		return holding(o.Name, o.Data).Project(o.Name)
	}
	project, left, err := holding(o.Name, o.Data).Unpack(o.Name)
	for _, name := range slices.Sorted(maps.Keys(project.Files)) {
		if !isName(name) && !source.IsLua(name) { // a script's name refuses the project
			delete(project.Files, name)
			left = append(left, name+": a mod's file cannot have this name")
		}
	}
	if len(left) > 0 {
		send(w, "notice", "Opened without "+firstFew(left))
	}
	return project, err
}

func firstFew(files []string) string {
	const few = 3
	if len(files) > few {
		files = append(files[:few:few], "and "+text.Count(len(files)-few, "more file"))
	}
	return text.Line(strings.Join(files, "; "))
}
