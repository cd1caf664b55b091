// Package export writes a game, a recording or the editor as one web page, and builds the engine that such a page runs.
package export

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing/fstest"

	"drl"
	"drl/internal"
	"drl/internal/source"
	"drl/web"
)

const program = "./internal/ui/web/worker"

// The files of an engine, which is a pack.
const (
	engineName  = "engine"
	wasmFile    = "drl.wasm.gz"
	glueFile    = "wasm_exec.js"
	noticesFile = "notices.txt"
)

// Engine returns drl for a browser: the one that a release carries, or else one built from the source that this program carries.
// A build needs Go, and is kept in the user's cache; before one, it calls building.
func Engine(ctx context.Context, building func()) ([]byte, error) {
	if web.Prebuilt || web.Engine != nil { // the constant has the linker leave the source out of a release
		return web.Engine, nil
	}
	files := ownSource()
	version, err := runGo(ctx, "", "env", "GOVERSION")
	if err != nil {
		return nil, err
	}
	digest := sha256.New()
	digest.Write([]byte(version))
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(digest, "%q %d\n%s", name, len(files[name].Data), files[name].Data)
	}
	cache := userCache(fmt.Sprintf("engine-%x.zip", digest.Sum(nil)[:12]))
	if engine := cache.read(); engine != nil {
		return engine, nil
	}
	building()
	engine, err := build(ctx, files)
	if err == nil {
		cache.write(engine)
	}
	return engine, err
}

// ownSource returns the module without its tests.
func ownSource() fstest.MapFS {
	files := fstest.MapFS{}
	for folder, embedded := range map[string]fs.FS{"": drl.OwnSource, "internal/": internal.Source} {
		_ = fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, _ error) error { // embedded files cannot fail
			if entry.Name() == "testdata" {
				return fs.SkipDir
			} else if data, err := fs.ReadFile(embedded, name); err == nil && !strings.HasSuffix(name, "_test.go") {
				files[folder+name] = &fstest.MapFile{Data: data}
			}
			return nil
		})
	}
	return files
}

// runGo runs Go for a browser, whatever the user has set it to build for.
func runGo(ctx context.Context, folder string, args ...string) (string, error) {
	tool, err := exec.LookPath("go")
	if err != nil {
		return "", errors.New("this drl builds a page's engine with Go, and there is no go on the PATH; install Go, or take drl from a release archive")
	}
	command := exec.CommandContext(ctx, tool, args...)
	command.Dir = folder
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=", "CGO_ENABLED=0", "GOWORK=off", "GO111MODULE=on", "GOFLAGS=-buildvcs=false")
	if folder == "" {
		command.Env = append(command.Env, "GOTOOLCHAIN=local") // or the user's working folder could choose one
	}
	output, err := command.Output()
	if failure, ran := errors.AsType[*exec.ExitError](err); ran {
		err = fmt.Errorf("the engine of the page cannot be built; drl itself was built with %s, and go %s says:\n%s", runtime.Version(), args[0], failure.Stderr)
	}
	return strings.TrimSpace(string(output)), cmp.Or(ctx.Err(), err)
}

func build(ctx context.Context, files fs.FS) ([]byte, error) {
	folder, err := os.MkdirTemp("", "drl-engine-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if err := os.CopyFS(folder, files); err != nil {
		return nil, err
	}
	build := []string{"build", "-trimpath", "-ldflags=-s -w", "-o", "drl.wasm"}
	// Inlining outside the rules and Lua would make a page a tenth larger.
	for _, cold := range []string{"drl/api", "drl/internal", "github.com/fxamacker", "github.com/pelletier"} {
		build = append(build, "-gcflags="+cold+"/...=-l")
	}
	if _, err := runGo(ctx, folder, append(build, program)...); err != nil {
		return nil, err
	}
	root, err := runGo(ctx, folder, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	wasm, wasmErr := os.ReadFile(filepath.Join(folder, "drl.wasm"))
	glue, glueErr := os.ReadFile(filepath.Join(root, "lib", "wasm", glueFile))
	licences, err := notices(ctx, folder)
	if err := cmp.Or(wasmErr, glueErr, err); err != nil {
		return nil, err
	}
	return source.Project{Name: engineName, Files: map[string][]byte{wasmFile: compress(wasm), glueFile: glue, noticesFile: licences}}.Pack()
}

// notices returns the licences of the modules that the engine links. That of golang.org/x is Go's own.
func notices(ctx context.Context, folder string) ([]byte, error) {
	listed, err := runGo(ctx, folder, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", program)
	var all []byte
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		name, home, _ := strings.Cut(line, " ")
		if strings.HasPrefix(name, "golang.org/x/") {
			name += ", and Go"
		}
		found, _ := fs.Glob(os.DirFS(home), "[Ll][Ii][Cc][Ee][Nn]*") // the pattern is sound
		for _, file := range found {
			licence, readErr := os.ReadFile(filepath.Join(home, file))
			all, err = fmt.Appendf(all, "==== %s\n\n%s\n", name, licence), cmp.Or(err, readErr)
		}
	}
	return all, err
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, 8) // 9 takes twice as long for nothing
	_, _ = packer.Write(data)                    // a buffer takes everything
	_ = packer.Close()
	return packed.Bytes()
}

// unpackEngine returns the files of an engine, whose checksums it tests.
func unpackEngine(engine []byte) (files map[string][]byte, err error) {
	archive, err := zip.NewReader(bytes.NewReader(engine), int64(len(engine)))
	files = map[string][]byte{}
	for _, name := range []string{wasmFile, glueFile, noticesFile} {
		if err == nil {
			files[name], err = fs.ReadFile(archive, engineName+"/"+name)
		}
	}
	return files, err
}
