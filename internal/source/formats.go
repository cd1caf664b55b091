package source

import (
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Format is one kind of data file that a mod may hold. It is asked about paths within a mod, in lower case.
type Format struct {
	// Claims reports whether a file is of this format. One such file makes a folder a mod.
	Claims func(path string) bool
	// Needs, if set, picks further files to carry with a mod that has a claimed one.
	Needs func(path string) bool
}

// Formats is all the kinds of data file.
type Formats []Format

// Carry reports whether a path may be, or end in, that of a file that a data mod carries.
func (all Formats) Carry(name string) bool { return IsMap(name) || all.mayRead(name) }

// OnlyMap reports whether a file is carried for nothing but generator.read_map.
func (all Formats) OnlyMap(name string) bool {
	return IsMap(name) && !all.mayRead(name) && all.properPath(name) == ""
}

func (all Formats) mayRead(name string) bool {
	for rest, more := strings.ToLower(filepath.ToSlash(name)), true; more && !isLitter(name); _, rest, more = strings.Cut(rest, "/") {
		if slices.ContainsFunc(all, func(f Format) bool { return f.Claims(rest) || f.Needs != nil && f.Needs(rest) }) {
			return true
		}
	}
	return false
}

// isLitter reports whether an editor or a file manager has left the file.
func isLitter(name string) bool {
	base := strings.ToLower(filepath.Base(name))
	return base == "thumbs.db" || base == "desktop.ini" || strings.HasSuffix(base, "~") || IsLua(base)
}

func (all Formats) claim(name string) bool {
	return slices.ContainsFunc(all, func(f Format) bool { return f.Claims(strings.ToLower(name)) })
}

// properPath returns where a file that has just missed being read would be: without
// the .txt that an editor has added, or out of a subfolder. For any other, it returns "".
func (all Formats) properPath(name string) string {
	if all.claim(name) || isLitter(name) {
		return ""
	}
	if strings.EqualFold(path.Ext(name), ".txt") && all.claim(stem(name)) {
		return stem(name)
	}
	for folder := path.Dir(path.Dir(name)); folder != path.Dir(folder); folder = path.Dir(folder) {
		if moved := path.Join(folder, path.Base(name)); all.claim(moved) {
			return moved
		}
	}
	return ""
}

// WhyUnused says why no format reads a data file that a mod carries, or returns "".
func (all Formats) WhyUnused(file File) string {
	if errors.Is(file.Err(), errLinkedFolder) && !all.claim(file.Path) {
		return "nothing in it is read: " + file.Unreadable
	} else if proper := all.properPath(file.Path); proper != "" {
		return "this file is not read; it would be as " + proper
	}
	return ""
}

// among picks the files that the formats read, that loading warns of, or that may be maps, from those of a mod's folder.
func (all Formats) among(files []File) (picked []File) {
	files = slices.Clone(files)
	for i, f := range files { // an archive from Windows can unpack into names such as enemies\rat.json
		files[i].Path = strings.ReplaceAll(f.Path, `\`, "/")
	}
	var present Formats
	for _, f := range all {
		if slices.ContainsFunc(files, f.takes) {
			present = append(present, f)
		}
	}
	isMod := len(present) > 0 || slices.ContainsFunc(files, func(f File) bool { return IsLua(f.Path) && path.Dir(f.Path) == "." })
	for _, file := range files {
		if isMod && (all.properPath(file.Path) != "" || IsMap(file.Path)) ||
			slices.ContainsFunc(present, func(f Format) bool {
				return f.takes(file) || f.Needs != nil && f.Needs(strings.ToLower(file.Path))
			}) {
			picked = append(picked, file)
		}
	}
	return picked
}

func (f Format) takes(file File) bool {
	return !isLitter(file.Path) && f.Claims(strings.ToLower(file.Path))
}

// refuseLinks returns an error if a link stands in place of one of the formats' folders.
func (all Formats) refuseLinks(files []File) error {
	for _, file := range files {
		inside := file.Path + "/level_set.json" // a name that each of those folders takes, config too
		if file.Err() != nil && !IsLua(file.Path) && !all.claim(file.Path) && all.claim(inside) {
			return &PathError{Path: file.Name, Err: file.Err()}
		}
	}
	return nil
}

// carryLinks gives a mod the linked folders that none has, so that loading warns of them.
// Where they are all that there is, it returns an error.
func carryLinks(all []Mod, files []File) error {
	for _, file := range files {
		if !errors.Is(file.Err(), errLinkedFolder) || slices.ContainsFunc(all, func(m Mod) bool {
			return slices.ContainsFunc(m.Data, func(f File) bool { return f.Name == file.Name })
		}) {
			continue
		} else if len(all) == 0 {
			return &PathError{Path: file.Name, Err: errLinkedFolder}
		}
		all[0].Data = append(all[0].Data, file)
	}
	return nil
}
