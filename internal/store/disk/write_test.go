//go:build linux

package disk

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

var writers = map[string]func(string, []byte) error{"WriteFile": WriteFile, "WriteOutput": WriteOutput}

func TestNewFilesHaveTheUmasksModeAndOldOnesTheirOwn(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	for name, write := range writers {
		folder := t.TempDir()
		link, path := filepath.Join(folder, "link"), filepath.Join(folder, "file")
		check(os.Symlink("file", link))
		for _, want := range []fs.FileMode{0o640, 0o606} {
			check(write(link, []byte(want.String())))
			if got := must(os.Lstat(path)).Mode(); got != want || string(must(os.ReadFile(path))) != want.String() {
				t.Errorf("%s: the mode is %v, want %v; or the link was not followed", name, got, want)
			}
			check(os.Chmod(path, 0o606))
		}
	}
}

func TestWriteThatIsCutShortLeavesTheOldFile(t *testing.T) {
	var limit syscall.Rlimit
	check(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	for name, write := range writers {
		path := filepath.Join(t.TempDir(), "file")
		check(write(path, []byte("good")))
		check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
		err := write(path, make([]byte, 2<<20))
		check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
		expectError(t, err, syscall.EFBIG)
		if left := must(os.ReadDir(filepath.Dir(path))); len(left) != 1 || string(must(os.ReadFile(path))) != "good" {
			t.Errorf("%s: the file is changed, or there is litter: %v", name, left)
		}
	}
}

func TestOutputGoesIntoPipesAndOpenFiles(t *testing.T) {
	out, in, err := os.Pipe()
	check(err)
	defer out.Close()
	log := must(os.Create(filepath.Join(t.TempDir(), "log")))
	for _, file := range []*os.File{in, log} {
		must(file.WriteString("one "))
		check(WriteOutput(fmt.Sprint("/dev/fd/", file.Fd()), []byte("two")))
		check(file.Close())
	}
	if piped, logged := string(must(io.ReadAll(out))), string(must(os.ReadFile(log.Name()))); piped != "one two" || logged != piped {
		t.Errorf("the pipe has %q, and the file %q", piped, logged)
	}
}

func TestAFolderIsNotWrittenOver(t *testing.T) {
	if WriteFile(t.TempDir(), nil) == nil {
		t.Error("wrote over a folder")
	}
}
