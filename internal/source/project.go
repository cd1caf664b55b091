package source

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"
	"time"
)

// Project is a folder that stands by itself: what a pack holds, a page carries and the editor edits.
// It has nothing of the machine that it was read on.
type Project struct {
	// Name is the folder's.
	Name string `json:"name"`
	// Files holds each file by its path in the folder.
	Files map[string][]byte `json:"files"`
}

// Mods reads the project.
func (p Project) Mods(formats Formats) ([]Mod, error) { return In(p.FS(), p.Name, formats).Path(".") }

// FS returns the files.
func (p Project) FS() fs.FS {
	files := fstest.MapFS{}
	for name, data := range p.Files {
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

// Pack returns the project as a zip archive with one top folder. The same project gives the same bytes.
func (p Project) Pack() ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(p.Files)) {
		header := &zip.FileHeader{Name: p.Name + "/" + name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = file.Write(p.Files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// Unpack returns a pack as it is, with the files that no mod reads. Left names each that it cannot give, and why.
func (r Reader) Unpack(name string) (p Project, left []string, err error) {
	pack, hidden, err := openPack(r.volume, name)
	if err != nil {
		return Project{}, nil, r.failure(name, err)
	}
	for _, file := range hidden {
		left = append(left, file+": this name is a hidden one")
	}
	var files []File
	for _, entry := range pack.File {
		if f := filled(File{Path: entry.Name}, pack, entry.Name); f.Err() == nil {
			files = append(files, f)
		} else if IsLua(f.Path) {
			return Project{}, nil, r.failure(path.Join(name, f.Path), f.Err())
		} else {
			left = append(left, f.Path+": "+f.Err().Error())
		}
	}
	top := r.topFolder(files)
	p = Project{Name: cmp.Or(strings.TrimSuffix(top, "/"), strings.TrimLeft(Stem(name), "."), "mod"), Files: map[string][]byte{}}
	for _, f := range files {
		p.Files[strings.TrimPrefix(f.Path, top)] = f.Source
	}
	return p, left, nil
}

// topFolder returns the folder that all the files are in, with its slash, unless it is one of a format's, as enemies is; or "".
func (r Reader) topFolder(files []File) string {
	if len(files) == 0 || len(r.formats.among(files)) > 0 {
		return ""
	}
	top, _, _ := strings.Cut(files[0].Path, "/")
	if slices.ContainsFunc(files, func(f File) bool { return !strings.HasPrefix(f.Path, top+"/") }) {
		return ""
	}
	return top + "/"
}

// Project gathers what the paths load, with the tests and the documents. Several mods get a folder each.
func (r Reader) Project(paths ...string) (Project, error) {
	mods, err := r.Paths(paths...)
	if err != nil {
		return Project{}, err
	} else if len(mods) == 0 {
		return Project{}, r.failure(strings.Join(paths, " "), ErrNoContent)
	}
	whole := Project{Name: "mods", Files: map[string][]byte{}}
	for i, mod := range mods {
		one, err := r.withPacks().project(mod, paths)
		if err != nil || len(mods) == 1 {
			return one, err
		}
		for name, data := range one.Files { // folders load in the order of their names
			whole.Files[fmt.Sprintf("%0*d/%s/%s", len(fmt.Sprint(len(mods))), i+1, one.Name, name)] = data
		}
	}
	return whole, nil
}

var isDocument = regexp.MustCompile(`(?i)\.md$|^(read.?me|licen[cs]e|copying|credits|changelog|changes)(\.txt)?$`).MatchString

func (r Reader) project(mod Mod, paths []string) (Project, error) {
	p := Project{Name: strings.TrimLeft(mod.Name, "."), Files: map[string][]byte{}}
	if p.Name == "" {
		p.Name = "mod"
	} else if mod.Module {
		p.Name += ".module"
	}
	files := slices.Concat(mod.Files, mod.Data)
	extras, err := r.beside(files[0], paths)
	if err != nil {
		return Project{}, err
	}
	for _, f := range slices.Concat(files, extras) {
		if f.Err() != nil {
			return Project{}, r.failure(f.Name, f.Err())
		} else if slices.Contains(mod.Run, f.Path) && !IsLua(f.Path) {
			f.Path += ".lua"
		}
		p.Files[strings.ToValidUTF8(strings.TrimLeft(f.Path, "."), "_")] = f.Source
	}
	return p, nil
}

// beside returns the tests and documents of the mod that a file is part of.
func (r Reader) beside(file File, paths []string) (extras []File, err error) {
	folder, below := strings.CutSuffix(file.Name, filepath.FromSlash(file.Path))
	if slices.Contains(paths, file.Name) && !r.holdsModule(filepath.Join(folder, ".")) {
		extras, _, err = r.testsAt(file.Name)
		return extras, err
	} else if !below {
		return nil, nil
	}
	folder = filepath.Join(folder, ".")
	root, leave, err := r.volume.enter(folder)
	if err != nil {
		return nil, r.failure(folder, err)
	}
	defer leave()
	all, err := r.readFolder(folder)
	for _, f := range all {
		if IsTest(f.Path) {
			extras = append(extras, f)
		} else if isDocument(path.Base(f.Path)) {
			extras = append(extras, filled(f, root, f.Path))
		}
	}
	return extras, err
}
