package library

import (
	"path"
	"slices"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/engine/text"
)

func require(c *host.Call, file string) {
	prefix, name, prefixed := strings.Cut(file, ":")
	if !prefixed {
		c.Fail("unknown-file", `%s needs the mod's name in front, as in "%s:%s"`, raw.Quoted(prefix), c.Mods[len(c.Mods)-1].Name, prefix)
	}
	name = strings.ReplaceAll(name, `\`, "/")
	if strings.HasPrefix(name, "/") || slices.Contains(strings.Split(name, "/"), "..") {
		c.Fail("unknown-file", "%s leads out of the mod's folder", raw.Quoted(file))
	}
	if slices.Contains(host.BasePrefixes, prefix) {
		return // the base game's files, which are loaded already
	}
	name = strings.TrimSuffix(path.Clean(name), ".lua")
	var prefixes, known []string
	for index := len(c.Mods) - 1; index >= 0; index-- {
		mod := &c.Mods[index]
		prefixes = append(prefixes, mod.Name)
		if !strings.EqualFold(mod.Name, prefix) {
			continue
		}
		c.ChargeEach(len(mod.Files), 5)
		if f := host.FindFile(mod, name+".lua"); f != nil {
			result, err := c.RunOnce(index, f)
			if err != nil {
				c.VM.Rethrow(c.L, err)
			}
			if !mod.Module {
				c.Give(result)
			}
			return
		}
		for _, f := range mod.Files {
			known = append(known, strings.TrimSuffix(f.Path, ".lua"))
		}
	}
	if known == nil {
		c.Fail("unknown-file", "no mod is named %s%s", raw.Quoted(prefix), text.DidYouMean(prefix, prefixes))
	}
	hint := text.DidYouMean(name, known)
	if i := slices.IndexFunc(known, func(other string) bool { return strings.EqualFold(path.Base(other), path.Base(name)) }); i >= 0 {
		hint = text.DidYouMean(known[i], known) // it is in another folder
	}
	c.Fail("unknown-file", "%s has no file %s%s", prefix, raw.Quoted(name+".lua"), hint)
}

func declareRequire(d *host.Builder) {
	const doc = `Runs "mod:dir/file" once. Outside modules, it returns what the file returned.`
	host.Bind1(d, "require(name: string) -> any", doc, require)
	host.Bind1(d, "core.require(name: string) -> any", doc, require)
}
