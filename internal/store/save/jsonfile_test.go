package save

import (
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"drl/internal/store/memory"
)

func increment(n *int) { *n++ }

func counter(t *testing.T, content string) JSONFile[int] {
	f := JSONFile[int]{memory.New(), "count.json", 2}
	check(f.Medium.Replace(f.Path, []byte(content)))
	return f
}

func TestConcurrentUpdatesAllCount(t *testing.T) {
	f := JSONFile[int]{memory.New(), filepath.Join("new", "count.json"), 1}
	var updates sync.WaitGroup
	for range 10 {
		updates.Go(func() { must(f.Update(increment)) })
	}
	updates.Wait()
	if must(f.Read()) != 10 {
		t.Errorf("counted %d", must(f.Read()))
	}
}

func TestOlderAndEditedRecordsAreRead(t *testing.T) {
	if got := must(counter(t, "\ufeff{\r\n\"version\": 1,\r\n\"data\": 7}\r\n").Read()); got != 7 {
		t.Errorf("read %d", got)
	}
}

func TestAnEditorsEncodingKeepsTheLetters(t *testing.T) {
	f := JSONFile[string]{counter(t, "{\"version\": 1, \"data\": \"Zo\xeb\"}").Medium, "count.json", 1}
	if got := must(f.Read()); got != "Zoë" {
		t.Errorf("read %q", got)
	}
}

func TestABadTimeIsReportedOnItsLine(t *testing.T) {
	f := JSONFile[time.Time]{counter(t, "{\"version\": 1,\n\"data\": \"1.2.2030\"}").Medium, "count.json", 1}
	if _, err := f.Read(); err == nil || !strings.HasPrefix(err.Error(), f.Path+":2:") || !strings.Contains(err.Error(), "is not a time") {
		t.Errorf("got %v", err)
	}
}

func TestCorruptRecordIsSetAside(t *testing.T) {
	for content, line := range map[string]string{"": ":1:", "{}": ":1:", "{\n\n!": ":3:", "{\"version\": 1,\n\"data\": \"x\"}": ":2:"} {
		f := counter(t, content)
		if _, err := f.Read(); err == nil || !strings.HasPrefix(err.Error(), f.Path+line) {
			t.Errorf("%q gives %v", content, err)
		}
		if kept := must(f.Update(increment)); string(must(fs.ReadFile(f.Medium, kept))) != content || must(f.Read()) != 1 {
			t.Errorf("%q was lost, or not replaced", content)
		}
	}
}

func TestNewerRecordIsLeftAlone(t *testing.T) {
	const content = `{"version": 3, "data": {"other": "shape"}}`
	f := counter(t, content)
	_, err := f.Update(increment)
	expectError(t, err, ErrNewer)
	if got := string(must(fs.ReadFile(f.Medium, f.Path))); got != content {
		t.Errorf("changed to %s", got)
	}
}
