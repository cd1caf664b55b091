package main

import (
	"os"
	"os/exec"
	"path/filepath"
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
