package profile

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"sync"
	"testing"
	"time"

	"drl/internal/store/disk"
)

func TestHallRanksAndKeepsTheBest(t *testing.T) {
	store := In(disk.At(t.TempDir()))
	if _, err := store.hall.Update(func(hall *[]Entry) {
		for i := range hallSize {
			*hall = append(*hall, Entry{Run: strconv.Itoa(i), Score: 1000 - i})
		}
	}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		run          string
		score, place int
	}{{"worst", 1, 0}, {"tied", 1000, 2}, {"best", 2000, 1}, {"best", 1500, 1}} {
		if place, err := store.Enter(Entry{Run: c.run, Score: c.score}); place != c.place || err != nil {
			t.Errorf("%+v: got place %d, %v", c, place, err)
		}
	}
	if hall, _ := store.Hall(); len(hall) != hallSize || hall[0].Score != 1500 || hall[1].Run != "0" {
		t.Errorf("the hall has %d entries, and begins %+v", len(hall), hall[:2])
	}
}

func TestGamesEndingTogetherAreAllCounted(t *testing.T) {
	folder := t.TempDir()
	var games sync.WaitGroup
	for i := range 6 {
		games.Go(func() {
			_, err := In(disk.At(folder)).Enter(Entry{Run: strconv.Itoa(i)})
			if err = errors.Join(err, In(disk.At(folder)).Update(func(p *Profile) { p.Add(map[string]int{"kills": 2}) })); err != nil {
				t.Error(err)
			}
		})
	}
	games.Wait()
	hall, _ := In(disk.At(folder)).Hall()
	if record, _ := In(disk.At(folder)).Profile(); len(hall) != 6 || record.Counters["kills"] != 12 {
		t.Errorf("%d entries, and %v", len(hall), record.Counters)
	}
}

func TestDamagedHallIsSetAside(t *testing.T) {
	store := In(disk.At(t.TempDir()))
	if err := os.WriteFile(store.hall.Path, []byte(`{"version": 1, "da`), 0o600); err != nil {
		t.Fatal(err)
	}
	place, err := store.Enter(Entry{Run: "a"})
	if kept, _ := filepath.Glob(store.hall.Path + ".kept*"); place != 1 || !errors.Is(err, ErrSetAside) || len(kept) != 1 {
		t.Errorf("place %d, %v, kept %v", place, err, kept)
	}
}

func TestStoredFormatsStillOpen(t *testing.T) {
	store := In(disk.At("../../../testdata/formats/v1"))
	hall, err := store.Hall()
	want := Entry{
		Run: "20261225-070000-ada", Name: "Ada", Class: "Caver", Difficulty: "Night Shift", Challenge: "Sidearm", Fate: "stopped the Bell",
		Score: 104210, Level: 12, Depth: 24, Won: true, Seed: 7, Ended: time.Date(2026, 12, 25, 7, 0, 0, 0, time.UTC),
	}
	if err != nil || len(hall) != 1 || hall[0] != want {
		t.Errorf("the hall of fame is %+v, %v", hall, err)
	}
	if days, err := store.Days(); err != nil || len(days) != 1 || days[0].Day != "2030-03-04" || days[0].Score != 9000 {
		t.Errorf("the daily games are %+v, %v", days, err)
	}
	record, err := store.Profile()
	if err != nil || !reflect.DeepEqual(record, Profile{
		Games: 3, Counters: map[string]int{"awards/medal/mortuary": 2}, Tips: []string{"reload"}, Last: Choices{Name: "Ada", Class: "scout", Difficulty: 3},
	}) {
		t.Errorf("the profile is %+v, %v", record, err)
	}
}
