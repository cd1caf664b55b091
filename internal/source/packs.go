package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// The limits on a pack, besides those of a folder.
const (
	maxPackSize   = 2 * maxModSize // packed or unpacked
	maxNameLength = 1024
	maxNameDepth  = 32
)

var errPackTooLarge = fmt.Errorf("a pack can hold %d files and %d MB at most", maxEntries, maxPackSize>>20)

// IsPack reports whether a path is that of a pack, unless it is a folder's.
func IsPack(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// unpacking is a volume on which each pack is a folder. It opens none that lies in another.
type unpacking struct {
	volume
	opened map[string]fs.FS
}

// withPacks returns the reader for one request, which keeps the packs that it opens.
func (r Reader) withPacks() Reader {
	r.volume = unpacking{r.volume, map[string]fs.FS{}}
	return r
}

// split returns the pack that a path leads into, and the rest of the path; or nil.
func (u unpacking) split(name string) (pack fs.FS, rest string, err error) {
	parts := strings.Split(filepath.ToSlash(name), "/")
	for i, part := range parts {
		if !IsPack(part) {
			continue
		}
		file := filepath.FromSlash(strings.Join(parts[:i+1], "/"))
		if info, err := fs.Stat(u.volume, file); err != nil || !info.Mode().IsRegular() {
			continue
		} else if info.Size() > maxPackSize {
			return nil, "", errPackTooLarge
		}
		if u.opened[file] == nil {
			opened, _, err := openPack(u.volume, file)
			if err != nil {
				return nil, "", err
			}
			u.opened[file] = opened
		}
		return u.opened[file], path.Join(".", path.Join(parts[i+1:]...)), nil
	}
	return nil, "", nil
}

// within asks a path's pack, or else the volume.
func within[T any](u unpacking, name string, ask func(fs.FS, string) (T, error)) (none T, _ error) {
	if pack, rest, err := u.split(name); err != nil {
		return none, err
	} else if pack != nil {
		return ask(pack, rest)
	}
	return ask(u.volume, name)
}

func (u unpacking) Open(name string) (fs.File, error)          { return within(u, name, fs.FS.Open) }
func (u unpacking) Stat(name string) (fs.FileInfo, error)      { return within(u, name, fs.Stat) }
func (u unpacking) ReadDir(name string) ([]fs.DirEntry, error) { return within(u, name, fs.ReadDir) }

func (u unpacking) enter(folder string) (fs.FS, func(), error) {
	if pack, rest, err := u.split(folder); err != nil {
		return nil, nil, err
	} else if pack != nil {
		return mounted{files: pack}.enter(rest)
	}
	return u.volume.enter(folder)
}

// inPack reports whether a path is a pack, or leads into one.
func (r Reader) inPack(name string) (inside, top bool) {
	pack, rest, _ := r.volume.(unpacking).split(name) // reading it meets the error again
	return pack != nil, rest == "."
}

// openPack returns a pack without its hidden files, and their names.
func openPack(files fs.FS, name string) (pack *zip.Reader, hidden []string, err error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, nil, err
	}
	pack, err = zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case err == nil || errors.Is(err, zip.ErrInsecurePath): // tidyEntries says which
		hidden, err = tidyEntries(pack)
		return pack, hidden, err
	case len(data) == 0:
		return nil, nil, errors.New("this file is empty, and so is no zip archive")
	case bytes.HasPrefix(data, []byte("PK")):
		return nil, nil, errors.New("this zip archive is damaged or cut short")
	}
	return nil, nil, errors.New("this is not a zip archive, but " + Kind(data))
}

// tidyEntries makes an archive of any system look like a folder, or says why it cannot be one. It names the hidden files that it drops.
func tidyEntries(pack *zip.Reader) (hidden []string, err error) {
	const encrypted = 1
	var kept []*zip.File
	size, seen := uint64(0), map[string]bool{}
	for _, f := range pack.File {
		name := entryName(f)
		parts := strings.Split(path.Clean(name), "/")
		switch {
		case path.IsAbs(name) || parts[0] == ".." || len(name) > 1 && name[1] == ':':
			return nil, fmt.Errorf("the name %.200q leads out of the pack", name)
		case len(name) > maxNameLength || len(parts) > maxNameDepth:
			return nil, fmt.Errorf("the name %.80q is longer than %d bytes or %d folders", name, maxNameLength, maxNameDepth)
		case strings.HasSuffix(name, "/") || f.Mode().IsDir():
			continue
		case slices.ContainsFunc(parts, isHidden):
			hidden = append(hidden, name)
			continue
		case f.Flags&encrypted != 0:
			return nil, fmt.Errorf("%q needs a password, which a pack cannot have", name)
		case f.Method != zip.Store && f.Method != zip.Deflate:
			return nil, fmt.Errorf("%q is compressed in a way that drl cannot read; pack it again with Deflate", name)
		case seen[path.Clean(name)]:
			return nil, fmt.Errorf("the pack has two files named %q", name)
		}
		f.Name = path.Clean(name)
		seen[f.Name], kept, size = true, append(kept, f), size+min(f.UncompressedSize64, maxPackSize+1)
		if len(kept) > maxEntries || size > maxPackSize {
			return nil, errPackTooLarge
		}
	}
	pack.File = kept
	return hidden, nil
}

// entryName undoes what archivers do to names: Windows has backslashes and its old code page, and macOS splits accents off.
func entryName(f *zip.File) string {
	name := f.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte is a character
	}
	return norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))
}

// withPacked adds the mods of the packs that lie beside a folder's own. A pack of one of those adds nothing.
func (r Reader) withPacked(mods []Mod, folder string, files []File) ([]Mod, error) {
	if inside, _ := r.inPack(folder); inside {
		return mods, nil
	}
	for _, f := range files {
		if !IsPack(f.Path) || strings.Contains(f.Path, "/") {
			continue
		}
		packed, err := r.folderMods(f.Name, f.Path)
		if err != nil && !errors.Is(err, ErrNoContent) {
			return nil, err
		}
		mods = append(mods, slices.DeleteFunc(packed, func(p Mod) bool {
			return slices.ContainsFunc(mods, func(m Mod) bool { return m.Name == p.Name })
		})...)
	}
	return mods, nil
}
