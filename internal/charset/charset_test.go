package charset

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestFilesAndStreamsDecodeAlike(t *testing.T) {
	for raw, want := range map[string]string{
		"": "", "a": "a", "aé": "aé", "\ufeffaé": "aé", "a\xe9": "a\xe9", "\ufeffa\xe9": "a\xe9",
		"\xff\xfea\x00\xe9\x00": "aé", "\xfe\xff\x00a\x00\xe9": "aé", "a\x00\xe9\x00": "aé", "\x00a\x00\xe9": "aé", "a\x00b": "a\ufffd",
	} {
		streamed, err := io.ReadAll(NewReader(iotest.OneByteReader(strings.NewReader(raw))))
		if got := Decode(raw); got != want || string(streamed) != want || err != nil {
			t.Errorf("%q gives %q, and as a stream %q, %v", raw, got, streamed, err)
		}
	}
}

func TestALongFileIsDecodedToItsEnd(t *testing.T) {
	if got := Decode(strings.Repeat("a\x00=\xd8\x00\xde", 999)); got != strings.Repeat("a😀", 999) {
		t.Errorf("got %d bytes", len(got))
	}
}

func TestAStreamKeepsItsError(t *testing.T) {
	if _, err := io.ReadAll(NewReader(iotest.ErrReader(io.ErrClosedPipe))); !errors.Is(err, io.ErrClosedPipe) {
		t.Error(err)
	}
}
