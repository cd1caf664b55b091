package host

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"drl/api/internal/raw"
	"drl/engine/text"
)

// SplitName returns the two parts of "mod:dir/file", or raises.
func (c *Call) SplitName(file string) (prefix, name string) {
	prefix, name, prefixed := strings.Cut(file, ":")
	if len(c.Mods) == 0 && !slices.Contains(BasePrefixes, prefix) {
		c.Fail("unknown-file", "%s cannot be read: a meta.lua runs alone, before any mod is loaded", raw.Quoted(file))
	} else if !prefixed {
		latest := StockName
		for _, mod := range c.Mods {
			latest = cmp.Or(mod.Name, latest) // a test file's has no name
		}
		c.Fail("unknown-file", `%s needs the mod's name in front, as in "%s:%s"`, raw.Quoted(prefix), latest, prefix)
	}
	name = strings.ReplaceAll(name, `\`, "/")
	if strings.HasPrefix(name, "/") || slices.Contains(strings.Split(name, "/"), "..") {
		c.Fail("unknown-file", "%s leads out of the mod's folder", raw.Quoted(file))
	}
	return prefix, path.Clean(name)
}

// FileNamed returns the file "mod:dir/file" from one of each mod's lists, and the mod's index, or raises.
// The name may leave out the extension that is implied.
func (c *Call) FileNamed(file, implied string, among func(*Mod) []File) (int, *File) {
	prefix, name := c.SplitName(file)
	name = strings.TrimSuffix(name, implied)
	var prefixes, known []string
	var named *Mod
	for index := len(c.Mods) - 1; index >= 0; index-- {
		mod := &c.Mods[index]
		prefixes = append(prefixes, mod.Name)
		if !strings.EqualFold(mod.Name, prefix) {
			continue
		}
		named = mod
		c.ChargeEach(len(among(mod)), 5)
		if f := FindFile(&Mod{Files: among(mod)}, name+implied); f != nil {
			return index, f
		}
		for _, f := range among(mod) {
			known = append(known, strings.TrimSuffix(f.Path, implied))
		}
	}
	if named == nil {
		c.Fail("unknown-file", "no mod is named %s%s", raw.Quoted(prefix), text.DidYouMean(prefix, prefixes))
	}
	hint := text.DidYouMean(name, known)
	if i := slices.IndexFunc(known, func(other string) bool { return strings.EqualFold(path.Base(other), path.Base(name)) }); i >= 0 {
		hint = text.DidYouMean(known[i], known) // it is in another folder
	} else if known == nil && len(named.Files) == 1 && strings.TrimSuffix(named.Files[0].Path, ".lua") == named.Name {
		hint = "; a script that is named alone brings no other file, so name its folder"
	}
	c.Fail("unknown-file", "%s has no file %s%s", prefix, raw.Quoted(name+implied), hint)
	return 0, nil
}
