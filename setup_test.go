package drl_test

import (
	"testing"

	"drl"
	"drl/engine"
	"drl/internal/tools/drltest"
)

func must[T any](value T, err error) func(testing.TB) T { return drltest.Must(value, err) }

var (
	script        = drltest.Script
	startOnly     = drltest.StartOnly
	reloaded      = drltest.Reloaded
	hash          = drltest.Hash
	ticks         = drltest.Ticks
	randomCommand = drltest.RandomCommand
)

var wait = drl.Command{Verb: engine.Wait}
