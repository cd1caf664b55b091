package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkFirstCollection starts the program with and without [putOffFirstCollection], which yields
// to GOGC. The two take turns, so that a busy machine slows both alike.
func BenchmarkFirstCollection(b *testing.B) {
	program := filepath.Join(b.TempDir(), "drl.exe")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	start := func(pace string) time.Duration {
		run := exec.Command(program, "show", "../../testdata/samples/pump_room.lua")
		run.Env = append(os.Environ(), "GOMAXPROCS=1", "GOGC="+pace)
		if output, err := run.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, output)
		}
		return run.ProcessState.UserTime() + run.ProcessState.SystemTime()
	}
	var putOff, usual time.Duration
	for b.Loop() {
		putOff += start("")
		usual += start("100")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*putOff.Seconds()/float64(b.N), "cpu-ms/put-off")
	b.ReportMetric(1000*usual.Seconds()/float64(b.N), "cpu-ms/usual")
}

// BenchmarkUsualWork is what default.pgo is a profile of; docs/performance.md has the command.
func BenchmarkUsualWork(b *testing.B) {
	b.Chdir("../../testdata")
	for b.Loop() {
		for _, line := range []string{
			"sim bench/bench_horde.lua --bot wait --seeds 1 --ticks 2400000",
			"sim bench/bench_empty.lua --bot wait --seeds 1 --ticks 24000000",
			"sim samples/pump_room.lua --bot wait --ticks 1 --seeds 9000 --jobs 1",
			"sim --god --seeds 50 --jobs 1",
			"solve bench/bench_levers.lua",
			"check --level hellgate",
		} {
			if run(strings.Fields(line), io.Discard, io.Discard) != 0 {
				b.Fatal("failed: drl ", line)
			}
		}
	}
}
