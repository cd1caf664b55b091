package host

import "drl/internal/source"

// Setup is all that a game depends on besides its content and its commands.
// Saves and recordings store it under these names.
type Setup struct {
	Seed       uint64
	Difficulty int    // a nid in diff; 0 is the default
	Name       string // the player's
	Class      string // an id in klasses; "" is the marine

	// ModDifficulty is the id of a data file's difficulty, whose base then stands for
	// Difficulty. Stage is that of a checkpoint to begin from, or 0.
	ModDifficulty string `json:",omitempty"`
	Stage         int    `json:",omitempty"`

	Challenge, Secondary string // ids in chal, or ""
	Archangel            bool

	// Module is the id of the module to play, or "" for the stock game.
	Module string
	// Level is a registered level to play alone; leaving it ends the game.
	Level string
	// Depth is where Level stands, or else the floor to begin on; 0 is the default.
	Depth int

	// DepthKit gives the player the level, traits and gear that are typical of the
	// first depth, and Kit is a script that equips it.
	DepthKit bool
	Kit      *source.File

	FirstTrait bool // the player picks one at the start
	Intro      bool // the story's opening is shown
	God        bool
	TickLimit  int

	// Profile holds the counters from earlier games; see api.ProfileKey.
	Profile map[string]int
}
