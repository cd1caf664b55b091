package text

import "testing"

func TestDecodeReadsFilesAsEditorsSaveThem(t *testing.T) {
	for _, raw := range []string{
		"é\né", "\ufeff\ufeffé\r\n\xe9", "\xe9\r\xe9\x1a", "\xff\xfe\xe9\x00\n\x00\xe9\x00", "\x00\xe9\x00\n\x00\xe9",
	} {
		if got := Decode([]byte(raw)); got != "é\né" {
			t.Errorf("%q gives %q", raw, got)
		}
	}
}
