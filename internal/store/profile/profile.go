// Package profile keeps what outlasts a game: the hall of fame, and the
// player's medals, badges and other counters. It knows no rule, script or screen.
package profile

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"drl/internal/store/save"
)

// The versions of the files' formats.
const (
	HallVersion  = 1
	DailyVersion = 1
	Version      = 1
)

// hallSize is how many games the hall of fame keeps.
const hallSize = 100

// Entry is one finished game in the hall of fame.
type Entry struct {
	Run           string    `json:"run"` // names its mortem and its recording
	Name          string    `json:"name"`
	Class         string    `json:"class"`
	Difficulty    string    `json:"difficulty"`
	ModDifficulty string    `json:"mod_difficulty,omitempty"` // its id
	Challenge     string    `json:"challenge,omitempty"`
	Fate          string    `json:"fate"`
	Score         int       `json:"score"`
	Level         int       `json:"level"`
	Depth         int       `json:"depth"`
	Won           bool      `json:"won,omitempty"`
	Seed          uint64    `json:"seed"`
	Ended         time.Time `json:"ended"`
	Day           string    `json:"day,omitempty"` // whose daily game it was, as 2030-03-04
}

// Choices are the answers that the new-game screen offers again.
type Choices struct {
	Name          string `json:"name"`
	Class         string `json:"class"`
	Difficulty    int    `json:"difficulty"`
	ModDifficulty string `json:"mod_difficulty,omitempty"` // its id
}

// Profile is the player's record over all games.
type Profile struct {
	Games int `json:"games"`
	// Counters are the ones that scripts see, by api.ProfileKey.
	Counters map[string]int `json:"counters"`
	// Tips names the first-time hints that have been shown.
	Tips []string `json:"tips"`
	Last Choices  `json:"last"`
	// Challenges counts the wins with each, by its id.
	Challenges map[string]int `json:"challenges,omitempty"`
	// ModsOff names the installed mods that are switched off.
	ModsOff []string `json:"mods_off,omitempty"`
	// Checkpoints lists the ids that have been unlocked, by level set.
	Checkpoints map[string][]int `json:"checkpoints,omitempty"`
}

// Unlock opens checkpoints of a level set.
func (p *Profile) Unlock(levelSet string, ids []int) {
	if p.Checkpoints == nil {
		p.Checkpoints = map[string][]int{}
	}
	p.Checkpoints[levelSet] = slices.Compact(slices.Sorted(slices.Values(append(p.Checkpoints[levelSet], ids...))))
}

// WinChallenge counts a win, and reports whether it is the first with that challenge.
func (p *Profile) WinChallenge(id string) bool {
	if p.Challenges == nil {
		p.Challenges = map[string]int{}
	}
	p.Challenges[id]++
	return p.Challenges[id] == 1
}

// Add adds a game's gains to the counters.
func (p *Profile) Add(gains map[string]int) {
	if p.Counters == nil {
		p.Counters = map[string]int{}
	}
	for key, n := range gains {
		p.Counters[key] += n
	}
}

// Store is those files in one folder. Any number of games may share it.
type Store struct {
	hall, days save.JSONFile[[]Entry]
	profile    save.JSONFile[Profile]
}

// In returns the store in the folder of data, which need not exist yet.
func In(folders save.Folders) Store {
	return Store{
		save.JSONFile[[]Entry]{Medium: folders.Medium, Path: filepath.Join(folders.Data, "hall-of-fame.json"), Version: HallVersion},
		save.JSONFile[[]Entry]{Medium: folders.Medium, Path: filepath.Join(folders.Data, "daily.json"), Version: DailyVersion},
		save.JSONFile[Profile]{Medium: folders.Medium, Path: filepath.Join(folders.Data, "profile.json"), Version: Version},
	}
}

// Hall returns the best games, best first.
func (s Store) Hall() ([]Entry, error) { return s.hall.Read() }

// Profile returns the player's record; an empty one with an error.
func (s Store) Profile() (Profile, error) { return s.profile.Read() }

// ErrSetAside says that a change was stored, but in a new file, as the old one was damaged.
var ErrSetAside = errors.New("a damaged file was set aside")

func outcome(keptAs string, err error) error {
	if err == nil && keptAs != "" {
		return fmt.Errorf("%w as %s", ErrSetAside, keptAs)
	}
	return err
}

// Update changes the profile that is stored.
func (s Store) Update(change func(*Profile)) error { return outcome(s.profile.Update(change)) }

// Enter puts a game in the hall of fame, in place of any earlier end of the
// same run. It returns the game's place from 1, or 0 if it has none.
func (s Store) Enter(entry Entry) (place int, err error) {
	same := func(e Entry) bool { return e.Run == entry.Run }
	keptAs, err := s.hall.Update(func(hall *[]Entry) {
		all := append(slices.DeleteFunc(*hall, same), entry)
		slices.SortStableFunc(all, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
		*hall = all[:min(len(all), hallSize)]
		place = slices.IndexFunc(*hall, same) + 1
	})
	if err != nil {
		return 0, err
	}
	return place, outcome(keptAs, nil)
}

// Days returns the first try of each daily game, the latest first.
func (s Store) Days() ([]Entry, error) { return s.days.Read() }

// BeginDay notes a run as the try of its day, unless that has one.
func (s Store) BeginDay(entry Entry) error {
	return outcome(s.days.Update(func(days *[]Entry) {
		if !slices.ContainsFunc(*days, func(e Entry) bool { return e.Day == entry.Day }) {
			*days = slices.Insert(*days, 0, entry)
		}
	}))
}

// EndDay gives a daily game its result, and returns its day and its place among the others. Any other run has neither.
func (s Store) EndDay(entry Entry) (day string, place int, err error) {
	same := func(e Entry) bool { return e.Run == entry.Run }
	if days, _ := s.Days(); !slices.ContainsFunc(days, same) { // a damaged table must not trouble other runs
		return "", 0, nil
	}
	err = outcome(s.days.Update(func(days *[]Entry) {
		if i := slices.IndexFunc(*days, same); i >= 0 {
			entry.Day = (*days)[i].Day
			(*days)[i] = entry
			place = 1 + len(slices.DeleteFunc(slices.Clone(*days), func(e Entry) bool { return e.Score <= entry.Score }))
		}
	}))
	return entry.Day, place, err
}
