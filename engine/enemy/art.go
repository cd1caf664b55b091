package enemy

import "math"

// Action is one of the things that an enemy is pictured doing.
type Action int

// The actions.
const (
	Idle Action = iota
	Attacking
	Dying
	Dead
	Actions
)

// Animation is a loop of an [Art]'s pictures, by their indices.
type Animation struct {
	Seconds float64 // a frame
	Frames  []int
}

// Frame returns which frame shows after some seconds, and whether the loop has come round once.
func (a Animation) Frame(seconds float64) (frame int, played bool) {
	const leastShown = 0.5 // of a still
	if a.Seconds <= 0 || len(a.Frames) == 0 {
		return 0, seconds >= leastShown
	}
	count := math.Floor(min(max(seconds, 0)/a.Seconds, 1<<50))
	return int(math.Mod(count, float64(len(a.Frames)))), count >= float64(len(a.Frames))
}

// Art is all the pictures of an enemy. Saves store it under these names.
type Art struct {
	Pictures []Picture // an empty one stands for a file that could not be read
	Preview  Picture
	Variants [Actions][]Animation
}

// Animation returns one variant of an action, or else of Idle; pick chooses among n.
func (a *Art) Animation(action Action, pick func(n int) int) Animation {
	for _, variants := range [...][]Animation{a.Variants[action], a.Variants[Idle]} {
		if len(variants) > 0 {
			return variants[pick(len(variants))]
		}
	}
	return Animation{}
}

// At returns an animation's picture after some seconds; for one with no frames, the preview.
func (a *Art) At(animation Animation, seconds float64) Picture {
	if frame, _ := animation.Frame(seconds); len(animation.Frames) == 0 {
		return a.Preview
	} else if i := animation.Frames[frame]; i >= 0 && i < len(a.Pictures) {
		return a.Pictures[i]
	}
	return Picture{}
}
