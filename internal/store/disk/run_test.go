package disk

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"drl/internal/store"
	"drl/internal/store/save"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func expectError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got error %v, want %v", err, want)
	}
}

func fileOf(f save.Folders, run *save.Run, name string) string {
	return filepath.Join(f.Saves(), run.ID(), name)
}

func TestLocate(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"DRL_HOME", "HOME", "USERPROFILE", "XDG_DATA_HOME", "XDG_CONFIG_HOME"} {
		t.Setenv(name, "")
	}
	if f, err := Locate(); err == nil {
		t.Errorf("located %v without a home", f)
	}
	t.Setenv("HOME", home)
	if f := must(Locate()); !strings.HasPrefix(f.Data, home) || !strings.HasPrefix(f.Config, home) {
		t.Errorf("located %v", f)
	}
	t.Setenv("DRL_HOME", filepath.Join(home, "own"))
	f := must(Locate())
	check(f.NewRun("a", time.Now()).Abandon())
	if f.Config != filepath.Join(home, "own") || len(must(f.List())) != 0 || len(must(os.ReadDir(home))) != 0 {
		t.Errorf("located %v, or created something", f)
	}
}

// savedTwice returns an open run whose saves are at depths 1 and 2.
func savedTwice(t *testing.T) (save.Folders, *save.Run) {
	f := At(t.TempDir())
	run := f.NewRun("../Zoë", time.Now())
	t.Cleanup(func() { check(run.Close()) })
	check(run.Save(save.Header{Depth: 1}, []byte("one")))
	check(run.Save(save.Header{Depth: 2}, []byte("two")))
	return f, run
}

func TestRunsAreListedAndLocked(t *testing.T) {
	f, run := savedTwice(t)
	other := f.NewRun("../Zoë", time.Now())
	check(other.Save(save.Header{Depth: 9, Saved: time.Now().Add(time.Hour)}, nil))
	check(other.Close())
	runs := must(f.List())
	if len(runs) != 2 || runs[0].ID != other.ID() || runs[0].Busy || runs[0].Previous != nil ||
		!runs[1].Busy || runs[1].Header.Depth != 2 {
		t.Errorf("listed %+v", runs)
	}
	_, err := f.OpenRun(run.ID())
	expectError(t, err, store.ErrBusy)
	expectError(t, other.Save(save.Header{}, nil), save.ErrClosed)
	for _, id := range []string{"", ".", "..", "../saves", "absent"} {
		if _, err := f.OpenRun(id); err == nil {
			t.Errorf("opened %q", id)
		}
	}
}

func TestDamagedSavesAreKept(t *testing.T) {
	f, run := savedTwice(t)
	check(os.Truncate(fileOf(f, run, "current.sav"), 40))
	listed := must(f.List())[0]
	expectError(t, listed.Err, save.ErrTruncated)
	if listed.Previous == nil || string(must(run.LoadPrevious()).Payload) != "one" {
		t.Errorf("the previous save is not offered: %+v", listed)
	}
	check(run.Save(save.Header{}, []byte("three")))
	// Falling back from a save that opens keeps that too.
	if got := must(run.LoadPrevious()).Payload; string(got) != "one" {
		t.Errorf("the previous save is %q", got)
	}
	check(run.Save(save.Header{}, []byte("four")))
	check(os.WriteFile(fileOf(f, run, "previous.sav"), []byte("junk"), 0o600))
	must(run.Retire(nil))
	if len(must(os.ReadFile(fileOf(f, run, "current.sav.kept-1")))) != 40 ||
		string(must(save.SavedGame.ReadFile(Files, fileOf(f, run, "current.sav.kept-2"))).Payload) != "three" ||
		string(must(os.ReadFile(fileOf(f, run, "previous.sav.kept-1")))) != "junk" || len(must(f.List())) != 0 {
		t.Error("a damaged save was changed, or the run is still listed")
	}
}

func TestFailedSaveLeavesTheOthers(t *testing.T) {
	f, run := savedTwice(t)
	check(os.Mkdir(fileOf(f, run, "next.tmp"), 0o700))
	if run.Save(save.Header{}, []byte("lost")) == nil || string(must(run.Load()).Payload) != "two" {
		t.Error("the save should fail and change nothing")
	}
	check(os.Remove(fileOf(f, run, "next.tmp")))
	check(run.Save(save.Header{}, []byte("three")))
}

func TestRunRetiresOnlyAfterItsMortem(t *testing.T) {
	f, run := savedTwice(t)
	check(os.WriteFile(f.Mortems(), nil, 0o600))
	if _, err := run.Retire([]byte("died")); err == nil || len(must(f.List())) != 1 {
		t.Error("retired without a mortem")
	}
	check(os.Remove(f.Mortems()))
	path := must(run.Retire([]byte("died")))
	expectError(t, run.Save(save.Header{}, nil), save.ErrClosed)
	if filepath.Dir(path) != f.Mortems() || string(must(os.ReadFile(path))) != "died" || len(must(os.ReadDir(f.Saves()))) != 0 {
		t.Errorf("the mortem at %s is wrong, or saves are left", path)
	}
}

func numberedPayload(n int) []byte { return bytes.Repeat(fmt.Append(nil, n, " "), 5000) }

// TestMain doubles as the process that saves until it is killed. It prints the
// number of each save that is done.
func TestMain(m *testing.M) {
	id := os.Getenv("DRL_TEST_SAVE_RUN")
	if id == "" {
		os.Exit(m.Run())
	}
	run := must(must(Locate()).OpenRun(id))
	for n := must(run.Load()).Header.Depth; ; n++ {
		fmt.Println(n)
		check(run.Save(save.Header{Depth: n + 1}, numberedPayload(n+1)))
	}
}

func TestKillAtAnyMomentLeavesASave(t *testing.T) {
	f, run := savedTwice(t)
	check(run.Save(save.Header{}, numberedPayload(0)))
	check(run.Close())
	delays, done := rand.New(rand.NewPCG(1, 2)), 0
	for kill := range 200 {
		saver := exec.Command(must(os.Executable()))
		saver.Env = append(os.Environ(), "DRL_HOME="+f.Data, "DRL_TEST_SAVE_RUN="+run.ID())
		saver.Stderr = os.Stderr
		lines := bufio.NewScanner(must(saver.StdoutPipe()))
		check(saver.Start())
		// Every other time it gets one save done, however slow the disk is.
		started := lines.Scan() && (kill%2 == 0 || lines.Scan())
		time.Sleep(time.Duration(delays.IntN(6000)) * time.Microsecond)
		check(saver.Process.Kill())
		for more := started; more; more = lines.Scan() {
			must(fmt.Sscan(lines.Text(), &done))
		}
		_ = saver.Wait()
		reopened := must(f.OpenRun(run.ID()))
		file, err := reopened.Load()
		if !started || err != nil || file.Header.Depth < done || !bytes.Equal(file.Payload, numberedPayload(file.Header.Depth)) {
			t.Fatalf("kill %d after save %d: found save %d, %v", kill, done, file.Header.Depth, err)
		}
		check(reopened.Close())
	}
	if left := must(os.ReadDir(fileOf(f, run, ""))); len(left) > 4 {
		t.Errorf("litter: %v", left)
	}
}
