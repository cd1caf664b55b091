package scaffold

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"drl"
	"drl/api"
	"drl/engine/text"
	"drl/internal/tools/reference"
)

// StubsFolder is where [Write] puts the annotations for the Lua language server.
const StubsFolder = ".luals"

var declaration = text.Pattern(`core\.(?:declare|register_storage|register_array_storage)[\s(]*["']([A-Za-z_]\w*)["']`)

// SetUpEditor writes the Lua language server's annotations into a folder, with the globals that the scripts
// beside that declare, and its .luarc.json there unless there is one. It returns the files written.
func SetUpEditor(stubs string) (files []string, err error) {
	workspace := filepath.Join(stubs, "..")
	var globals []string
	mods, _ := drl.ReadPath(workspace) // a folder that is no mod declares nothing
	for _, mod := range mods {
		for _, f := range mod.Files {
			for _, match := range declaration().FindAllSubmatch(f.Source, -1) {
				globals = append(globals, string(match[1]))
			}
			if strings.EqualFold(filepath.Base(f.Path), "module.lua") {
				f.Path = "module.lua"
				module, _ := api.ReadModule(api.Mod{Files: []api.File{f}, Module: true}) // check reports its faults
				globals = append(globals, module.ID)
			}
		}
	}
	slices.Sort(globals)
	path, text := filepath.Join(stubs, "drl.lua"), reference.Stubs(slices.Compact(globals)...)
	if err = os.MkdirAll(stubs, 0o777); err == nil {
		err = os.WriteFile(path, []byte(text), 0o666)
	}
	if err != nil {
		return nil, &drl.PathError{Path: stubs, Err: err}
	}
	library, _ := json.Marshal(filepath.Base(stubs)) // a string cannot fail
	settings := filepath.Join(workspace, ".luarc.json")
	if err := create(settings, strings.Replace(luarc, "LIBRARY", string(library), 1)); errors.Is(err, fs.ErrExist) {
		return []string{path}, nil
	} else if err != nil {
		return nil, &drl.PathError{Path: settings, Err: err}
	}
	return []string{path, settings}, nil
}

// Scripts may replace the API's functions, so that is no mistake.
const luarc = `{
  "runtime.version": "Lua 5.1",
  "runtime.builtin": { "coroutine": "disable", "debug": "disable", "io": "disable", "os": "disable", "package": "disable" },
  "workspace.library": [LIBRARY],
  "diagnostics.disable": ["duplicate-set-field"]
}
`
