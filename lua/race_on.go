//go:build race

package lua

// slowdown allows for the race detector, under which every instruction is slow.
const slowdown = 20
