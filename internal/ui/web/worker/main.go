//go:build js

// Command worker is drl as WebAssembly. It joins package web to the messages of the worker that web/worker/worker.js starts it in.
package main

import (
	"runtime/debug"
	"syscall/js"

	"drl/internal/ui/web"
)

func main() {
	debug.SetGCPercent(300) // with one thread, a collection holds up the game
	orders := make(chan []byte, 1<<12)
	js.Global().Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		select {
		case orders <- []byte(args[0].String()):
		default: // waiting here would stop the worker for good; only a flood of keys can fill the queue
		}
		return nil
	}))
	web.Serve(orders, func(message []byte) { js.Global().Call("deliver", string(message)) })
}
