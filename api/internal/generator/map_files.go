package generator

import (
	"errors"
	"path"
	"strings"

	"drl/api/internal/host"
	"drl/api/internal/raw"
	"drl/api/internal/rexpaint"
	"drl/engine/text"
	"drl/internal/source"
)

func readMapFile(c *host.Call, name string) {
	if !source.IsMap(name) {
		c.Fail("unknown-file", "%s must end in .txt or .xp", raw.Quoted(name))
	}
	_, file := c.FileNamed(name, "", func(m *host.Mod) []host.File { return m.Data })
	c.Charge(len(file.Source))
	drawn, err := decodeMap(file)
	if err != nil {
		c.Fail("bad-map-file", "cannot read %s: %v", file.Name, err)
	}
	c.Charge(10 * len(drawn))
	c.GiveString(drawn)
}

func decodeMap(file *host.File) (string, error) {
	if err := file.Err(); err != nil {
		return "", err
	} else if strings.EqualFold(path.Ext(file.Path), ".xp") {
		return rexpaint.Decode(file.Source)
	} else if source.Kind(file.Source) != source.Text {
		return "", errors.New("it is not text; the name of a REXPaint file must end in .xp")
	}
	return strings.TrimRight(text.Decode(file.Source), "\n"), nil
}

func declareMapFiles(d *host.Builder) {
	host.Bind1(d, "generator.read_map(name: string) -> string", `Gives the map in "mod:dir/file.txt", or in a REXPaint file, ".xp".`, readMapFile)
}
