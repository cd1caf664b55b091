package save

import (
	"slices"
	"strings"
	"syscall"
	"testing"
)

func encoding(s string) func() ([]byte, error) {
	return func() ([]byte, error) { return []byte(s), nil }
}

func TestWriterSkipsToTheLatest(t *testing.T) {
	var stored []string
	w := NewWriter(func(h Header, payload []byte) error {
		stored = append(stored, h.Name+string(payload))
		return nil
	}, nil)
	started, release := make(chan bool), make(chan bool)
	w.Submit(Header{Name: "a"}, func() ([]byte, error) {
		close(started)
		<-release
		return []byte("1"), nil
	})
	<-started
	w.Submit(Header{Name: "b"}, encoding("2"))
	w.Submit(Header{Name: "c"}, encoding("3"))
	close(release)
	if err := w.Flush(); err != nil || !slices.Equal(stored, []string{"a1", "c3"}) {
		t.Errorf("stored %q, %v", stored, err)
	}
}

func TestWriterReportsAndGoesOn(t *testing.T) {
	var disk error = syscall.ENOSPC
	var reported []error
	w := NewWriter(func(Header, []byte) error { return disk }, func(err error) { reported = append(reported, err) })
	w.Submit(Header{}, encoding("x"))
	expectError(t, w.Flush(), syscall.ENOSPC)
	w.Submit(Header{}, func() ([]byte, error) { panic("broken encoder") })
	if err := w.Flush(); err == nil || !strings.Contains(err.Error(), "broken encoder") {
		t.Errorf("a panic gives %v", err)
	}
	disk = nil
	w.Submit(Header{}, encoding("x"))
	if err := w.Flush(); err != nil || len(reported) != 2 {
		t.Errorf("flushed with %v, reported %v", err, reported)
	}
}
