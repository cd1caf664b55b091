//go:build linux

// Command speed builds drl as a release is built, times it, and prints the table of docs/performance.md.
// It knows drl only by its command line.
// Run it in the repository's root:
//
//	go run ./internal/tools/speed
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// DoomRL's figures, in units of C, the time that calib.lua takes under PUC Lua.
const (
	hordeTicksPerC = 1710
	emptyTicksPerC = 91767
	startUpInC     = 0.096
	referenceC     = 1.16 // the absolute targets are for this C
)

const (
	bench = "testdata/bench"
	level = "testdata/samples/pump_room.lua" // a few monsters, levers and hooks
)

// usage is the least time and the median memory of several runs of a command. Other work on a machine only ever adds time.
type usage struct{ wall, cpu, megabytes float64 }

// measure runs a command that many times; with oneCore, as if there were no other.
func measure(runs int, oneCore bool, command ...string) usage {
	var wall, cpu, memory []float64
	for range runs {
		run, start := exec.Command(command[0], command[1:]...), time.Now()
		if oneCore {
			run.Env = append(os.Environ(), "GOMAXPROCS=1")
		}
		if output, err := run.CombinedOutput(); err != nil {
			log.Fatalf("%s: %v\n%s", strings.Join(command, " "), err, output)
		}
		state := run.ProcessState
		wall, cpu = append(wall, time.Since(start).Seconds()), append(cpu, (state.UserTime()+state.SystemTime()).Seconds())
		memory = append(memory, float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	}
	return usage{slices.Min(wall), slices.Min(cpu), slices.Sorted(slices.Values(memory))[runs/2]}
}

// decode runs a command that prints JSON.
func decode[T any](into *T, command ...string) {
	output, err := exec.Command(command[0], command[1:]...).Output()
	if err = cmp.Or(err, json.Unmarshal(output, into)); err != nil {
		log.Fatalf("%s: %v", strings.Join(command, " "), err)
	}
}

func main() {
	log.SetFlags(0)
	folder, err := os.MkdirTemp("", "drl-speed")
	if err != nil {
		log.Fatal(err)
	}
	drl, plain := filepath.Join(folder, "drl"), filepath.Join(folder, "plain")
	measure(1, false, "go", "build", "-o", plain, "./cmd/drl")
	measure(1, false, "sh", "-c", "go run ./internal/tools/export/prebuild > web/engine.zip")
	measure(1, false, "env", "CGO_ENABLED=0", "go", "build", "-trimpath", "-tags", "prebuilt", "-ldflags=-s -w", "-o", drl, "./cmd/drl")
	held := table(drl, plain)
	if err := os.RemoveAll(folder); err != nil || !held {
		log.Fatal(cmp.Or(err, errors.New("a target is missed")))
	}
}

// table prints the figures of a release and the memory of a plain build too, and reports whether all reach what they must.
func table(drl, plain string) (held bool) {
	c := measure(5, true, "lua5.1", filepath.Join(bench, "calib.lua")).cpu
	fmt.Printf("C = %.2f s\n\n| Work | Measured | Must reach | Aim |\n|---|---|---|---|\n", c)
	held = true
	row := func(work, format string, got, must, aim float64, note string) {
		verdict := ""
		if (got-must)*(aim-must) < 0 {
			verdict, held = " **missed**", false
		}
		fmt.Printf("| %s | "+format+"%s%s | "+format+" | "+format+" |\n", work, got, note, verdict, must, aim)
	}
	sim := func(args ...string) []string { return append([]string{drl, "sim"}, args...) }
	waitOn := func(name string, ticks int) []string {
		return sim(filepath.Join(bench, name+".lua"), "--bot", "wait", "--seeds", "1", "--jobs", "1", "--ticks", strconv.Itoa(ticks))
	}
	waiting := func(name string, ticks int, perC, must, aim float64) {
		rate := float64(ticks) / measure(5, true, waitOn(name, ticks)...).cpu
		row("`"+name+"`, ticks a second, against DoomRL", "%.0f×", rate*c/perC, must, aim, fmt.Sprintf(" (%.0f)", rate))
	}
	waiting("bench_horde", 100000, hordeTicksPerC, 85, 150)
	waiting("bench_empty", 5000000, emptyTicksPerC, 60, 80)

	start, scale := measure(201, true, drl, "show", level).cpu, c/referenceC // for as long as C was measured
	row("Process start to a built level, against DoomRL's start-up", "%.1f×", startUpInC*c/start, 5, 10,
		fmt.Sprintf(" (%.0f ms)", 1000*start))
	games := measure(5, true, sim(level, "--bot", "wait", "--ticks", "1", "--seeds", "1001", "--jobs", "1")...)
	row("One more game in `sim` or `check`", "%.2f ms", games.cpu-start, 0.7*scale, 0.2*scale, "")

	levers := []string{drl, "solve", filepath.Join(bench, "bench_levers.lua"), "--json"}
	var searched struct{ States float64 }
	decode(&searched, levers...)
	row("States a second in a search, on one core", "%.0f", searched.States/(measure(5, true, levers...).cpu-start), 1000/scale, 5000/scale, "")
	var stock struct{ Levels []struct{ ID string } }
	decode(&stock, drl, "check", "--json", "--seeds", "1", "--difficulty", "2")
	var solving, checking usage
	for _, level := range stock.Levels {
		used := measure(1, false, drl, "solve", "--level", level.ID, "--goal", "completed")
		solving = usage{wall: max(solving.wall, used.wall), megabytes: max(solving.megabytes, used.megabytes)}
		checking.wall = max(checking.wall, measure(1, false, drl, "check", "--level", level.ID).wall)
	}
	row("`drl solve` of the slowest stock level", "%.2f s", solving.wall, 3*scale, scale/2, "")
	row("Peak memory of those searches", "%.0f MB", solving.megabytes, 300, 100, "")
	row("`drl check` of the slowest stock level, on two cores", "%.2f s", checking.wall, 3*scale, scale, "")
	row("`drl check` of all the stock content, on two cores", "%.0f s", measure(1, false, drl, "check").wall, 30*scale, 10*scale, "")

	const campaigns = 20
	jobs := func(n string) []string { return sim("--god", "--seeds", strconv.Itoa(campaigns), "--jobs", n) }
	alone := measure(3, true, jobs("1")...)
	row("A whole campaign by the bot, with `--god`", "%.2f s", alone.cpu/campaigns, 0.22*scale, 0.1*scale, "")
	row("`sim --jobs 2` against `--jobs 1`", "%.2f×", measure(3, false, jobs("1")...).wall/measure(3, false, jobs("2")...).wall, 1.7, 1.9,
		"")
	memory := func(program string) (most float64) {
		for _, game := range [][]string{waitOn("bench_horde", 100000), sim("--god", "--seeds", "1", "--jobs", "1")} {
			game[0] = program
			most = max(most, measure(5, true, game...).megabytes)
		}
		return most
	}
	row("Peak memory of one game", "%.1f MB", memory(drl), 30, 20, "")
	row("The same from a plain `go build`", "%.1f MB", memory(plain), 30, 20, "")
	return held
}
