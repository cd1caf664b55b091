package view

import (
	"fmt"
	"strings"

	"drl/api"
	"drl/engine/text"
)

// Fault reports a script's error, and the recording that reproduces it, if any.
func Fault(f *api.Fault, recording string) string {
	lines := []string{"@R" + text.Escape(f.Error())}
	if f.Source != "" {
		lines = append(lines, "", fmt.Sprintf("@d%5d | @L%s", f.Line, text.Escape(strings.TrimSpace(f.Source))))
	}
	if len(f.Traceback) > 0 {
		lines = append(lines, "", strings.TrimSuffix("@yTraceback of "+text.Escape(f.Hook), " of "))
	}
	for _, frame := range f.Traceback {
		lines = append(lines, "@l  "+text.Escape(frame.String()))
	}
	if recording != "" {
		lines = append(lines, "", "@yTo reproduce it", "@l  drl replay --verify "+text.Escape(recording))
	}
	return strings.Join(lines, "\n")
}
