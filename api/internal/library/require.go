package library

import (
	"slices"

	"drl/api/internal/host"
)

func require(c *host.Call, file string) {
	if prefix, _ := c.SplitName(file); slices.Contains(host.BasePrefixes, prefix) {
		return // the base game's files, which are loaded already
	}
	index, f := c.FileNamed(file, ".lua", func(m *host.Mod) []host.File { return m.Files })
	result, err := c.RunOnce(index, f)
	if err != nil {
		c.VM.Rethrow(c.L, err)
	}
	if !c.Mods[index].Module {
		c.Give(result)
	}
}

func declareRequire(d *host.Builder) {
	const doc = `Runs "mod:dir/file" once. Outside modules, it returns what the file returned.`
	host.Bind1(d, "require(name: string) -> any", doc, require)
	host.Bind1(d, "core.require(name: string) -> any", doc, require)
}
