package save

import (
	"fmt"
	"runtime/debug"
	"sync"
)

// Writer encodes and stores in the background, so that play never waits for
// the disk. It has a goroutine only while there is work, and needs no closing.
type Writer struct {
	store  func(Header, []byte) error
	report func(error)

	mu      sync.Mutex
	idle    sync.Cond
	waiting func() error
	working bool
	lastErr error
}

// NewWriter returns a writer that hands payloads to store, such as [Run.Save].
// Report, unless nil, hears of each failure on the writer's goroutine; it must
// not call Flush, nor wait for whoever does.
func NewWriter(store func(Header, []byte) error, report func(error)) *Writer {
	w := &Writer{store: store, report: report}
	w.idle.L = &w.mu
	return w
}

// Submit returns at once. Encode runs later on another goroutine, so it must
// read nothing that play changes; it never runs if the next Submit comes first.
func (w *Writer) Submit(header Header, encode func() ([]byte, error)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waiting = func() (err error) {
		// A panic here would end the program with the terminal left raw.
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("internal error while saving: %v\n%s", cause, debug.Stack())
			}
		}()
		payload, err := encode()
		if err != nil {
			return err
		}
		return w.store(header, payload)
	}
	if !w.working {
		w.working = true
		go w.work()
	}
}

func (w *Writer) work() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.waiting != nil {
		job := w.waiting
		w.waiting = nil
		w.mu.Unlock()
		err := job()
		if err != nil && w.report != nil {
			w.report(err)
		}
		w.mu.Lock()
		w.lastErr = err
	}
	w.working = false
	w.idle.Broadcast()
}

// Flush waits for the last submission and returns its error.
func (w *Writer) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.working {
		w.idle.Wait()
	}
	return w.lastErr
}
