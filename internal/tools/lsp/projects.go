package lsp

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"drl"
	"drl/api"
	"drl/internal/load"
	"drl/internal/source"
	"drl/internal/tools/check"
)

const (
	// pause is how long typing must rest before the scripts are read again.
	pause = 20 * time.Millisecond
	// seeds is how many a check in the background builds.
	seeds = 10
)

// project is the files that are checked together.
type project struct {
	path string
	mods []api.Mod // as they were on the disk at the latest save
	// runtimes are of the latest scripts to have loaded, if any have.
	runtimes []*api.Runtime
	findings map[string][]marked // by file
	stale    bool                // a buffer has changed since those

	cancel context.CancelFunc // of the check under way
	alone  sync.Mutex         // so that a script that is slow to load does not pile checks up
}

// place finds a buffer's project, and reads that from the disk again.
func (s *server) place(b *buffer) {
	path, mods := load.Paths.Around(b.path)
	if len(mods) == 0 { // it has not been saved yet, or is a test
		path, mods = b.path, []api.Mod{{Name: source.Stem(b.path)}}
		if name := filepath.Base(b.path); !source.IsTest(name) {
			mods[0].Files, mods[0].Run = []api.File{{Path: name, Name: b.path}}, []string{name}
		}
	}
	if s.projects[path] == nil {
		s.projects[path] = &project{path: path, cancel: func() {}}
	}
	before := b.project
	b.project, s.projects[path].mods = s.projects[path], mods
	if before != nil {
		s.release(before)
	}
}

// release forgets a project, and takes back its findings, if no buffer has it.
func (s *server) release(p *project) bool {
	if slices.ContainsFunc(slices.Collect(maps.Values(s.buffers)), func(b *buffer) bool { return b.project == p }) {
		return false
	}
	p.cancel()
	s.publish(p, nil, nil)
	delete(s.projects, p.path)
	return true
}

// current returns a project's mods, and its tests that are open, as the editor has them.
func (s *server) current(p *project) (mods []api.Mod, tests []api.File) {
	for _, mod := range p.mods {
		mod.Files, mod.Data = slices.Clone(mod.Files), slices.Clone(mod.Data)
		for _, files := range [][]api.File{mod.Files, mod.Data} {
			for i, f := range files {
				if b := s.buffers[f.Name]; b != nil {
					files[i] = api.File{Path: f.Path, Name: f.Name, Source: []byte(b.text), Dialect: f.Dialect}
				}
			}
		}
		mods = append(mods, mod)
	}
	for _, b := range s.buffers {
		if b.project == p && source.IsTest(b.path) {
			tests = append(tests, api.File{Name: b.path, Source: []byte(b.text)})
		}
	}
	return mods, tests
}

// dialect returns that of a buffer as it stands.
func (b *buffer) dialect() string {
	file := api.File{Name: b.path, Source: []byte(b.text)}
	for _, mod := range b.project.mods {
		if i := slices.IndexFunc(mod.Files, func(f api.File) bool { return f.Name == b.path }); i >= 0 {
			file.Dialect = mod.Files[i].Dialect
			return mod.DialectOf(file)
		}
	}
	return (&api.Mod{}).DialectOf(file)
}

// examine has a buffer's project read in the background, and after a save built and searched too. What is under way is dropped.
func (s *server) examine(b *buffer, saved bool) {
	p := b.project
	p.cancel()
	ctx, cancel := context.WithCancel(s.ctx)
	p.cancel, p.stale = cancel, true
	mods, tests := s.current(p)
	passes := []check.Options{{OnlyRead: true, Difficulty: "2", First: 1, Last: 1}}
	if saved && !source.IsTest(b.path) {
		passes = append(passes, check.Options{First: 1, Last: seeds, File: b.path})
	}
	s.working.Go(func() {
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
		p.alone.Lock()
		defer p.alone.Unlock()
		for _, options := range passes {
			if err := s.runPass(ctx, p, mods, tests, options); err != nil && !errors.Is(err, context.Canceled) {
				s.notify(protocol.ServerWindowShowMessage, protocol.ShowMessageParams{Type: protocol.MessageTypeError, Message: "drl: " + err.Error()})
				return
			}
		}
	})
}

func (s *server) runPass(ctx context.Context, p *project, mods []api.Mod, tests []api.File, options check.Options) (err error) {
	defer survive(&err)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	report, err := check.Run(ctx, mods, options)
	if err != nil {
		return err
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	if ctx.Err() == nil {
		if report.Loads || p.runtimes == nil {
			p.runtimes = report.Program.Runtimes()
		}
		s.publish(p, append(report.Findings, syntaxOf(tests)...), slices.Concat(filesOf(mods), tests))
	}
	return nil
}

func filesOf(mods []api.Mod) (files []api.File) {
	for _, mod := range mods {
		files = slices.Concat(files, mod.Files, mod.Data)
	}
	return files
}

// loaded returns runtimes that know a project's names or, until it has been read, the stock ones.
func (p *project) loaded() []*api.Runtime {
	if p.runtimes != nil {
		return p.runtimes
	}
	stock, _ := drl.LoadRegardless()
	return []*api.Runtime{stock}
}
