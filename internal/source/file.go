// Package source is what authors write, as files and mods, and the faults that are found in it.
// It reads them from any [fs.FS], so that a folder, an archive and an editor's buffers are alike.
// It runs nothing, and knows a data format only by the paths that it claims.
package source

import (
	"errors"
	"path"
	"strings"
)

// Mod is a set of files that load together: one level file, a folder of scripts
// and data, a module, or the stock content. Saves and recordings carry mods.
type Mod struct {
	// Name is the prefix by which require reaches its files.
	Name  string
	Files []File
	// Run holds the paths of the files that loading runs, in order.
	Run []string
	// Module is set for a folder with a module.lua, whose files run when its
	// game starts.
	Module bool
	// Data holds the files that are not Lua: arenas, enemies, maps and the like.
	Data []File
	// Lone is set for a data file that was named without the rest of its mod.
	Lone bool
	// Yields makes it count as stock content: a later mod may take its ids.
	Yields bool `cbor:",omitempty"`
	// Meta is set for a mod of DRL 0.10: one whose meta.lua describes it.
	Meta bool `cbor:",omitempty"`
	// Base is the game that such a mod asks for, once its meta.lua has been read.
	Base string `cbor:",omitempty"`
}

// File is one file of a mod.
type File struct {
	Path   string // within the mod, with forward slashes
	Name   string // as messages show it
	Source []byte
	// Library marks stock code whose errors are blamed on its caller.
	Library bool
	// Unreadable says why there is no Source; running the file is then an error.
	Unreadable string
	// Dialect, if set, is the one that the user has asked for; see [Mod.DialectOf].
	Dialect string `cbor:",omitempty"`

	cause error // of Unreadable; saves keep only the words
}

// Err returns why the file has no Source, or nil.
func (f File) Err() error {
	if f.Unreadable == "" {
		return nil
	} else if f.cause == nil {
		return errors.New(f.Unreadable)
	}
	return f.cause
}

// Failed returns the file with a reason in place of its bytes.
func Failed(f File, cause error) File {
	f.Source, f.Unreadable, f.cause = nil, cause.Error(), cause
	return f
}

// IsLua reports whether a path is that of a script.
func IsLua(name string) bool { return strings.EqualFold(path.Ext(name), ".lua") }

// IsMap reports whether a path is that of a file that generator.read_map may ask for.
func IsMap(name string) bool {
	return strings.EqualFold(path.Ext(name), ".txt") || strings.EqualFold(path.Ext(name), ".xp")
}

// IsTest reports whether a path is that of a Lua test.
func IsTest(name string) bool { return strings.HasSuffix(strings.ToLower(name), "_test.lua") }

// Stem returns the name of a file without its folders and its extension.
func Stem(name string) string {
	base := path.Base(strings.ReplaceAll(name, `\`, "/"))
	return strings.TrimSuffix(base, path.Ext(base))
}
