package view

import (
	"slices"
	"time"

	"drl/engine"
	"drl/engine/grid"
	"drl/engine/text"
	"drl/internal/ui/canvas"
)

// Still is one picture of an animation.
type Still struct {
	Marks []Mark
	For   time.Duration
}

// Animate returns the pictures of an event; none if the player cannot see it.
func (s *Scene) Animate(e engine.Event) []Still {
	var stills []Still
	switch e.Kind {
	case engine.EventShot:
		stills = s.flight(e)
	case engine.EventPellets:
		stills = s.spray(e)
	case engine.EventBlast:
		stills = s.blast(e)
	case engine.EventBlink:
		still := Still{For: millis(e.Delay, 20, 500)}
		for at := range grid.Full.Coords() {
			still.Marks = append(still.Marks, Mark{At: at, Color: ink(e.Color, at, 0), Glow: 45, Solid: true})
		}
		return []Still{still}
	case engine.EventMelee:
		stills = []Still{{[]Mark{{At: e.At, Color: white, Glow: 45, Solid: true}}, 35 * time.Millisecond}}
	}
	for i := range stills {
		stills[i].Marks = slices.DeleteFunc(stills[i].Marks, func(m Mark) bool { return !s.InView(m.At) })
	}
	return slices.DeleteFunc(stills, func(still Still) bool { return len(still.Marks) == 0 })
}

// Wound is the flash on a being that has just been hurt.
func Wound(at grid.Coord) Mark {
	return Mark{At: at, Color: canvas.Basic(engine.Red), Glow: 70, Solid: true}
}

func millis(n, least, most int) time.Duration {
	return time.Duration(min(max(n, least), most)) * time.Millisecond
}

func (s *Scene) flight(e engine.Event) (stills []Still) {
	if len(e.Path) == 0 {
		return nil
	}
	glyph := text.Glyph(e.Glyph)
	if step := e.At.Toward(e.Path[len(e.Path)-1]); glyph == '-' && step.X == 0 {
		glyph = '|'
	} else if glyph == '-' {
		glyph = rune(`/-\`[1+step.X*step.Y])
	}
	var beam []Mark
	for i, at := range e.Path {
		color := ink(e.Color, at, i)
		head := Mark{At: at, Color: color, Rune: glyph, Glow: 22}
		beam = append(beam, head)
		if e.Ray {
			continue
		}
		marks := []Mark{head}
		for _, step := range grid.Around {
			marks = append(marks, Mark{At: at.Add(step), Color: color, Glow: 8})
		}
		if s.InView(at) {
			stills = append(stills, Still{marks, millis(e.Delay, 8, 60)})
		}
	}
	if e.Ray {
		return []Still{{beam, 90 * time.Millisecond}}
	}
	return stills
}

func (s *Scene) spray(e engine.Event) (stills []Still) {
	const stride = 3
	for front := stride; front <= grid.MaxSight; front += stride {
		still := Still{For: 28 * time.Millisecond}
		for _, at := range e.Path {
			if behind := front - e.At.Distance(at); behind >= 0 && behind < stride+1 {
				still.Marks = append(still.Marks,
					Mark{At: at, Color: canvas.Basic(engine.Yellow), Rune: rune(":*'"[grain(at)%3]), Under: true, Glow: 36 - 2*front})
			}
		}
		stills = append(stills, still)
	}
	return stills
}

// blast is a ring of fire that spreads and cools, and lights what lies around it.
func (s *Scene) blast(e engine.Event) (stills []Still) {
	const cooling, halo = 3, 4
	radius, shade := min(e.Amount, grid.Width), engine.Shade(e.Color, e.At, 0)
	dull, bright, core := canvas.Basic(shade&7), canvas.Basic(shade|8), white
	if shade&7 == engine.Red || shade&7 == engine.Brown || shade == engine.Black {
		dull, bright, core = canvas.Basic(engine.Red), canvas.Color{
			R: 255, G: 140, B: 40, Basic: engine.LightRed,
		}, canvas.Basic(engine.Yellow)
	}
	var inside grid.Mask
	for _, at := range e.Path {
		inside[at.Index()] = true
	}
	for front := 0; front < radius+cooling; front += 1 + radius/12 {
		still := Still{For: millis(e.Delay, 25, 60)}
		for at := range grid.Square(e.At, radius+halo).Clip().Coords() {
			switch age := front - e.At.Distance(at); {
			case inside[at.Index()] && age >= 0 && age < cooling:
				still.Marks = append(still.Marks,
					Mark{At: at, Color: [cooling]canvas.Color{core, bright, dull}[age], Rune: '*', Glow: 62 - 14*age + grain(at)/10})
			case age > -halo:
				still.Marks = append(still.Marks, Mark{At: at, Color: bright, Glow: max(min(26+6*age, 22)-4*max(front-radius, 0), 0)})
			}
		}
		stills = append(stills, still)
	}
	return stills
}
