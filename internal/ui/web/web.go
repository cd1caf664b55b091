// Package web is the game in a browser: the driver of its screens, and the services behind its editor.
// It runs in a worker, and talks to the page of web/page in messages of JSON. Only package worker knows JavaScript.
package web

import (
	"encoding/json"
	"fmt"
	"runtime/debug"

	"drl/internal/source"
	"drl/internal/store/settings"
)

// order is a message from the page; web/page/messages.d.ts says which fields go with each kind.
type order struct {
	Kind string

	Key           settings.Key
	X, Y          int
	Width, Height int

	Project source.Project
	Choice  choice
	// Launch is an encoded [Launch]. Without one, the editor's choice is played.
	Launch string
	Stored map[string][]byte
	// Name and Data are those of a file.
	Name  string
	Data  []byte
	Seeds uint64
}

// message is one to the page.
type message[T any] struct {
	Kind  string `json:"kind"`
	Value T      `json:"value"`
}

// worker is one conversation with a page.
type worker struct {
	orders <-chan []byte
	post   func([]byte)
}

func send[T any](w worker, kind string, value T) {
	encoded, err := json.Marshal(message[T]{kind, value})
	if err != nil {
		panic(err) // every value is plain data
	}
	w.post(encoded)
}

// reply makes a service of a function.
func reply[T any](serve func(worker, *order) (T, error)) func(worker, *order) error {
	return func(w worker, o *order) error {
		value, err := serve(w, o)
		if err == nil {
			send(w, "done", value)
		}
		return err
	}
}

var services = map[string]func(worker, *order) error{
	"play": reply(play), "replay": reply(replay),
	"build": reply(build), "check": reply(checkProject), "solve": reply(solveProject), "bot": reply(playByBot), "launch": reply(launch),
	"read": reply(readTexts), "pack": reply(pack), "unpack": reply(unpack), "library": reply(readLibrary),
}

// Serve carries out orders until there are no more. Each that names a service ends in "done" or "failed".
// Any other is meant for a game that has ended.
func Serve(orders <-chan []byte, post func([]byte)) {
	w := worker{orders, post}
	for encoded := range orders {
		if err := w.carryOut(encoded); err != nil {
			send(w, "failed", err.Error())
		}
	}
}

func (w worker) carryOut(encoded []byte) (err error) {
	defer func() {
		if crash := recover(); crash != nil {
			err = fmt.Errorf("drl has crashed, which is its own bug: %v\n\n%s", crash, debug.Stack())
		}
	}()
	var o order
	if err := json.Unmarshal(encoded, &o); err != nil || services[o.Kind] == nil {
		return err
	}
	return services[o.Kind](w, &o)
}
