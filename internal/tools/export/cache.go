package export

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// keptEngines is how many builds the cache holds.
const keptEngines = 4

// cached is the path of an engine in the cache, or "" if there is no cache. No failure here matters: the engine is built again.
type cached string

func userCache(name string) cached {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return cached(filepath.Join(folder, "drl", "engines", name))
}

// read returns nil unless the file is whole.
func (c cached) read() []byte {
	engine, _ := os.ReadFile(string(c))
	if _, err := unpackEngine(engine); err != nil {
		return nil
	}
	return engine
}

func (c cached) write(engine []byte) {
	folder := filepath.Dir(string(c))
	if c == "" || os.MkdirAll(folder, 0o777) != nil || os.WriteFile(string(c), engine, 0o666) != nil {
		return
	}
	entries, _ := os.ReadDir(folder)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range files[min(keptEngines, len(files)):] {
		_ = os.Remove(filepath.Join(folder, old.Name()))
	}
}
