package ui

import (
	"errors"
	"io/fs"
	"strconv"
	"strings"
	"time"

	"drl"
	"drl/engine/text"
	"drl/internal/source"
	"drl/internal/store/save"
	"drl/internal/store/settings"
	"drl/internal/ui/canvas"
	"drl/internal/ui/driver"
	"drl/internal/ui/view"
)

const (
	startingSpeed, topSpeed = 8, 512
	// topFrameRate is the most pictures a second; faster playback skips frames.
	topFrameRate = 32
)

const replayHelp = `@LSpace       @lpause, or play
@LLeft Right  @lone command back, or on
@LDown Up     @lten commands back, or on
@LPgUp PgDn   @la hundred commands back, or on
@LHome End    @lthe start, or the end
@L123 Enter   @lgo to that frame
@L+ -         @lfaster, or slower
@Lq Esc       @lquit`

// ReadRecording reads the recording in a file. The error names the file.
func ReadRecording(on fs.FS, path string) (*drl.Recording, error) {
	file, err := save.Recording.ReadFile(on, path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, &drl.PathError{Path: path, Err: err}
	} else if errors.Is(err, save.ErrNotOurs) {
		return nil, &drl.PathError{Path: path, Err: errors.New("this is " + inPlaceOfRecording(on, path))}
	} else if err != nil {
		return nil, err
	}
	recording, err := drl.DecodeRecording(file.Payload)
	if err == nil && recording.Len() == 0 {
		err = errors.New("the recording is empty")
	}
	if err != nil {
		return nil, &drl.PathError{Path: path, Err: err}
	}
	return recording, nil
}

// RecordingFile returns the bytes that [ReadRecording] reads.
func RecordingFile(recording *drl.Recording) ([]byte, error) {
	payload, err := recording.Encode()
	if err != nil {
		return nil, err
	}
	return save.Recording.Encode(recording.Header, payload)
}

func inPlaceOfRecording(on fs.FS, path string) string {
	const forPlay = `, not a recording; "drl play" takes levels, mods and modules`
	if info, err := fs.Stat(on, path); err == nil && info.IsDir() {
		return "a folder" + forPlay
	} else if err == nil && !info.Mode().IsRegular() {
		return "not a regular file"
	}
	kind := source.KindOf(on, path)
	if kind == source.Text || kind == source.Binary {
		kind += forPlay
	}
	return kind
}

// Replay shows a recording. Of the options, only the store, the screen and the clock count.
func Replay(options Options, recording *drl.Recording) error {
	return ReplayFrom(options, recording, 0, "")
}

// ReplayFrom is [Replay] from a step. With a remark, it begins paused and shows that.
func ReplayFrom(options Options, recording *drl.Recording, step int, remark string) error {
	return run(options, func(a *app) error { return a.replay(recording, step, remark) })
}

func (a *app) replay(recording *drl.Recording, from int, remark string) error {
	defer func(backdrop func(*canvas.Canvas)) { a.backdrop = backdrop }(a.backdrop)
	state := view.Playback{At: min(from, recording.Len()-1), Len: recording.Len(), Speed: startingSpeed, Paused: remark != ""}
	tools := &debugger{app: a, recording: recording, state: &state}
	if a.distinct() {
		if playback, err := recording.Play(); err == nil { // scripts that no longer load must not keep it from being watched
			tools.symbols = view.NewSymbols(playback.Game.Scripts())
		}
	}
	for {
		frame, err := recording.Frame(state.At)
		if err != nil {
			return err
		}
		if a.backdrop = tools.drawing(frame); remark != "" {
			a.tell("Replay", text.Escape(remark))
			remark = ""
		}
		wait := time.Second / time.Duration(min(state.Speed, topFrameRate))
		if state.Paused || state.At == state.Len-1 {
			wait = driver.Forever
		}
		switch event := a.await(a.backdrop, wait); {
		case event.Kind == driver.Timeout:
			state.At = min(state.At+max(state.Speed/topFrameRate, 1), state.Len-1)
		case event.Kind == driver.Quit || event.Key == "q" || event.Key == "esc" && state.Seeking == "":
			return nil
		case event.Key == "?":
			a.tell("Replay", replayHelp+tools.help())
		case event.Kind == driver.Press && !tools.press(event.Key):
			steer(&state, event.Key)
		}
	}
}

func steer(state *view.Playback, key settings.Key) {
	jumps := map[settings.Key]int{
		"left": -1, "right": 1, "h": -1, "l": 1, ",": -1, ".": 1, "wheelup": -1, "wheeldown": 1,
		"down": -10, "up": 10, "pgup": -100, "pgdn": 100, "home": -state.Len, "end": state.Len,
	}
	typed := state.Seeking
	state.Seeking = ""
	switch {
	case len(key) == 1 && strings.Contains("0123456789", string(key)):
		state.Seeking, state.Paused = typed[max(len(typed)-8, 0):]+string(key), true
	case key == "backspace":
		state.Seeking = typed[:max(len(typed)-1, 0)]
	case key == "enter" && typed != "":
		frame, _ := strconv.Atoi(typed) // nine digits at most
		state.At = frame - 1
	case key == "space" || key == "p":
		state.Paused = !state.Paused
	case key == "+" || key == "=":
		state.Speed = min(state.Speed*2, topSpeed)
	case key == "-":
		state.Speed = max(state.Speed/2, 1)
	case jumps[key] != 0:
		state.At, state.Paused = state.At+jumps[key], true
	}
	state.At = min(max(state.At, 0), state.Len-1)
}
