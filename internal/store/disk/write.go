package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/natefinch/atomic"
)

// WriteFile replaces the file at path, atomically and synced, and makes its folder if need be. A file
// keeps its mode, and a new one has the umask's. A link is followed; a device or a pipe is refused.
func WriteFile(path string, data []byte) error {
	target, replaceable := resolve(path)
	if !replaceable {
		return fmt.Errorf("%s: not a regular file", path)
	}
	if err := makeFolder(filepath.Dir(target)); err != nil {
		return err
	}
	if err := replace(target, data); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// WriteOutput is [WriteFile] for what a command is asked to write. It makes no folder and spares
// a read-only file. What cannot be replaced, such as a pipe or /dev/stdout, is written in place.
func WriteOutput(path string, data []byte) error {
	target, replaceable := resolve(path)
	if !replaceable {
		return writeInPlace(path, os.O_APPEND, data)
	}
	if err := writeInPlace(target, 0, nil); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	err := replace(target, data)
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EBUSY) { // its folder is another's, or it is mounted
		return os.WriteFile(target, data, 0o666)
	}
	return err
}

// resolve follows links, even to a file that is not there yet, and reports whether a rename can put a file at the end.
func resolve(path string) (target string, replaceable bool) {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(cmp.Or(folder, "."))
		if err != nil {
			return path, true // writing makes the folder, or says what is wrong with it
		}
		if folder == "/dev/fd" || strings.HasPrefix(folder, "/proc/") {
			return path, false // it stands for a file that is open
		}
		link, err := os.Readlink(path)
		if err != nil {
			info, err := os.Stat(path)
			return filepath.Join(folder, name), err != nil || info.Mode().IsRegular()
		}
		if path = link; !filepath.IsAbs(link) {
			path = folder + string(filepath.Separator) + link
		}
	}
	return path, false
}

func writeInPlace(path string, flag int, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flag, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Close())
}

// replace returns only the cause of a failure, as the file that it befell is gone.
func replace(path string, data []byte) error {
	staged := filepath.Join(filepath.Dir(path), ".drl-"+rand.Text()[:8]+".tmp")
	err := writeSynced(staged, path, data)
	if err == nil {
		err = atomic.ReplaceFile(staged, path)
	}
	if err != nil {
		_ = os.Remove(staged)
		return cmp.Or(errors.Unwrap(err), err)
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// writeSynced writes a file with the mode of the one that it is to succeed, and leaves none behind if that fails.
func writeSynced(path, succeeds string, data []byte) error {
	mode := fs.FileMode(0o666)
	old, absent := os.Stat(succeeds)
	if absent == nil {
		mode = old.Mode().Perm()
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	if absent == nil {
		_ = file.Chmod(mode) // past the umask, where the file system has modes
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if err = cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}
