package main

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"drl/internal/source"
	"drl/web"
)

func TestMain(m *testing.M) {
	// An empty engine saves a minute of compiling. The tests of internal/tools/export run the real one.
	web.Engine, _ = source.Project{Name: "engine", Files: map[string][]byte{"drl.wasm.gz": nil, "wasm_exec.js": nil, "notices.txt": nil}}.Pack()
	testscript.Main(m, map[string]func(){"drl": main})
}

// status runs a command, which must end with the exit status that comes first.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err, exited := ts.Exec(args[1], args[2:]...).(interface{ ExitCode() int }); exited {
		got = err.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func scriptParams(dir string) testscript.Params {
	return testscript.Params{
		Dir:  dir,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status},
		Setup: func(env *testscript.Env) error {
			root, err := filepath.Abs("../..")
			env.Setenv("ROOT", root)
			env.Setenv("DRL_HOME", filepath.Join(env.WorkDir, "home"))
			return err
		},
		UpdateScripts: os.Getenv("UPDATE_GOLDEN") != "",
	}
}

func TestCommandLine(t *testing.T) { testscript.Run(t, scriptParams("testdata/scripts")) }
