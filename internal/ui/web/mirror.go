package web

import (
	"io/fs"
	"maps"
	"slices"
	"sync"

	"drl/internal/store/memory"
)

// mirror is a medium in memory that has the page store each change. Files that are staged and renamed go in one message, at Sync.
type mirror struct {
	*memory.Files
	worker

	mu      sync.Mutex
	changed map[string]bool
}

func newMirror(w worker, stored map[string][]byte) (*mirror, error) {
	m := &mirror{Files: memory.New(), worker: w, changed: map[string]bool{}}
	for _, name := range slices.Sorted(maps.Keys(stored)) {
		if err := m.Files.Replace(name, stored[name]); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func (m *mirror) note(err error, names ...string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, name := range names {
		m.changed[name] = true
	}
	return err
}

func (m *mirror) Replace(name string, data []byte) error {
	defer m.Sync("")
	return m.note(m.Files.Replace(name, data), name)
}

func (m *mirror) Remove(name string) error {
	defer m.Sync("")
	return m.note(m.Files.Remove(name), name)
}

func (m *mirror) Rename(from, to string) error { return m.note(m.Files.Rename(from, to), from, to) }

func (m *mirror) Sync(string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	files := map[string][]byte{}
	for name := range m.changed {
		files[name], _ = fs.ReadFile(m.Files, name) // nil says that it is gone
	}
	if clear(m.changed); len(files) > 0 {
		send(m.worker, "store", files)
	}
}
