package arena

// Hands is the number of the best hand, and HomingHand of the first that homes.
const (
	Hands      = 4
	HomingHand = 3
)

// Hand is the player's weapon in an arena. Saves store it under these names.
type Hand struct {
	Level int
	Gems  int64 // collected in all; negative for a debt
	Spent int64 // of the homing stock, on shots and on the last hand
}

// NewHand returns the hand that a file's hand and extra gems start with. Only the
// first hand's gems can bring a better one, and a debt takes the second back to the first.
func (r *Rules) NewHand(level int, extra int64) Hand {
	t := r.Thresholds
	h := [Hands]Hand{{1, 0, 0}, {2, t[0], 0}, {3, t[1], 0}, {4, t[1] + t[2], t[2]}}[min(max(level, 1), Hands)-1]
	switch {
	case h.Level == 1 && extra > t[1]:
		return r.NewHand(Hands, 0)
	case h.Level == 2 && extra < 0:
		h.Level = 1
	case h.Level == 2:
		extra = min(extra, max(t[1]-t[0]-1, 0))
	case h.Level == HomingHand:
		extra = min(extra, max(t[2]-1, 0))
	}
	h.Collect(r, extra)
	return h
}

// Collect adds gems, and takes the hands that they earn.
func (h *Hand) Collect(r *Rules, gems int64) {
	h.Gems += gems
	if h.Gems >= r.Thresholds[1] {
		h.Level = max(h.Level, HomingHand)
	} else if h.Gems >= r.Thresholds[0] {
		h.Level = max(h.Level, 2)
	}
	if h.Level == HomingHand && h.Gems-r.Thresholds[1]-h.Spent >= r.Thresholds[2] {
		h.Level, h.Spent = Hands, h.Spent+r.Thresholds[2]
	}
}

// Stock returns the homing daggers in hand.
func (h *Hand) Stock(r *Rules) int64 {
	if h.Level < HomingHand {
		return 0
	}
	return max(h.Gems-r.Thresholds[1]-h.Spent, 0)
}

// ToNext returns the gems still needed for the next hand; 0 with the best.
func (h *Hand) ToNext(r *Rules) int64 {
	switch {
	case h.Level < HomingHand:
		return min(r.Thresholds[h.Level-1], r.Thresholds[1]) - h.Gems
	case h.Level == HomingHand:
		return r.Thresholds[1] + r.Thresholds[2] + h.Spent - h.Gems
	}
	return 0
}
