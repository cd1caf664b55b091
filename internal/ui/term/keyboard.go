package term

import (
	"sync/atomic"
	"time"
	"unicode/utf8"

	"drl/engine/text"

	"github.com/gdamore/tcell/v2"
)

// patience is how long the rest of a sequence may take to follow its start.
const patience = 50 * time.Millisecond

// keyboard hands tcell nothing but whole keys. Left to itself, tcell waits for ever
// for the end of a control string, spins on invalid UTF-8, and loses an Esc after an Esc.
type keyboard struct {
	tcell.Tty
	unfinished []byte
	keys       []byte
	reading    chan chunk // of the read that is under way, or nil
	// muted drops all input until the next Start.
	muted atomic.Bool
}

type chunk struct {
	data []byte
	err  error
}

func (k *keyboard) Start() error {
	k.muted.Store(false)
	return k.Tty.Start()
}

// Stop follows Drain, which has ended any read.
func (k *keyboard) Stop() error {
	if k.reading != nil {
		<-k.reading
	}
	k.unfinished, k.keys, k.reading = nil, nil, nil
	return k.Tty.Stop()
}

func (k *keyboard) Read(p []byte) (int, error) {
	var timeout <-chan time.Time
	for len(k.keys) == 0 || k.muted.Load() {
		if timeout == nil && len(k.unfinished) > 0 {
			timeout = time.After(patience)
		}
		select {
		case got := <-k.next():
			if k.reading = nil; got.err != nil {
				return 0, got.err
			}
			if k.keys, k.unfinished = wholeKeys(append(k.unfinished, got.data...), false); len(k.unfinished) <= len(got.data) {
				timeout = nil // it is another sequence that is unfinished now
			}
		case <-timeout:
			k.keys, k.unfinished = wholeKeys(k.unfinished, true)
			timeout = nil
		}
	}
	n := copy(p, k.keys)
	k.keys = k.keys[n:]
	return n, nil
}

// next reads in the background, as a tcell.Tty has no deadline.
func (k *keyboard) next() <-chan chunk {
	if k.reading == nil {
		k.reading = make(chan chunk, 1)
		go func(result chan<- chunk) {
			data := make([]byte, 4096)
			n, err := k.Tty.Read(data)
			result <- chunk{data[:n], err}
		}(k.reading)
	}
	return k.reading
}

const (
	esc    = 0x1b
	escKey = "\x1b[27u" // Esc, in a form that begins nothing else
	// textOfString is that of a control string, which is how a terminal answers a query.
	textOfString = `[\]PX^_][^\x00-\x1f]*`
)

var (
	// The last two are the Linux console's F1 to F5, and its Shift-Tab.
	keySequence = text.Pattern(`^\x1b(\[[0-?]*[ -/]*[@-Z\\-~]|O[ -~]|\[\[[A-E]|\t)`)
	// The second is a key of Windows with a count of repeats that would take hours to play.
	noise      = text.Pattern(`^\x1b(` + textOfString + `(\a|\x1b\\)|\[([^;\x00-/@-\x7f]*;){5,}\d{3,}[0-?]*_)`)
	unfinished = text.Pattern(`^\x1b(\[[0-?]*[ -/]*|\[\[|O|` + textOfString + `\x1b?)?$`)
	brokenOff  = text.Pattern(`^\x1b(\[\[|\[[0-?]*[ -/]*|[\]PX^_NO\\])`)
)

// wholeKeys returns the keys in some input, and the rest if that may yet become
// one. When it is late, no more is waited for, and there is no rest.
func wholeKeys(input []byte, late bool) (keys, rest []byte) {
	for afterEsc := false; len(input) > 0; {
		if !late && (!utf8.FullRune(input) || unfinished().Match(input)) {
			break
		}
		key, size := firstKey(input, afterEsc)
		keys, input, afterEsc = append(keys, key...), input[size:], key == escKey
	}
	return keys, input
}

// firstKey returns the key that the input begins with, or "" if that is no key, and the bytes that it takes.
func firstKey(input []byte, afterEsc bool) (key string, size int) {
	if r, size := utf8.DecodeRune(input); r == utf8.RuneError {
		return "", size
	} else if r != esc {
		return string(r), size
	}
	if found := noise().Find(input); found != nil {
		return "", len(found)
	}
	if found := keySequence().Find(input); found != nil {
		return string(found), len(found)
	}
	if found := brokenOff().Find(input); found != nil {
		return "", len(found)
	}
	if len(input) == 1 || input[1] == esc || afterEsc {
		return escKey, 1
	}
	return "", 1 // Alt, which means nothing in the game
}
