//go:build !wasm

package lua

const instructionLeeway, timeLeeway = 1, 1

func (*VM) relieveStack() {}
