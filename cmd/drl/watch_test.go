package main

import (
	"bufio"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestWatchRunsAgainAfterEachSave(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it is ended by a signal")
	}
	for name, rounds := range map[string][][3]string{
		"test":  {{"", "", "1 passed"}, {"x_test.lua", `test("no", function (t) t:eq(1, 2) end)`, "1 failed"}, {"x.lua", "(", "x.lua:1: error"}},
		"check": {{"", "", "no findings"}, {"x.lua", "levl.status = 1", `did you mean "level"`}},
	} {
		t.Chdir(t.TempDir())
		drlOutput("new", "level", "x")
		command := exec.Command("drl", name, "x.lua", "--watch")
		output, _ := command.StdoutPipe()
		command.Stderr = command.Stdout
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		defer time.AfterFunc(time.Minute, func() { _ = command.Process.Kill() }).Stop()
		lines := bufio.NewScanner(output)
		for _, round := range rounds {
			if round[0] != "" {
				write(t, round[0], round[1])
			}
			for lines.Scan() && !strings.Contains(lines.Text(), round[2]) {
			}
			if !lines.Scan() {
				t.Errorf("drl %s --watch never said %q", name, round[2])
			}
		}
		if _ = command.Process.Signal(os.Interrupt); command.Wait() != nil {
			t.Errorf("drl %s --watch ended with %v", name, command.ProcessState)
		}
	}
}
