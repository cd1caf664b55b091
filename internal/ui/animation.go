package ui

import (
	"slices"
	"time"

	"drl/engine"
	"drl/internal/ui/view"
)

// mostAnimation bounds what one command shows, whatever a script sets off.
const mostAnimation = 4 * time.Second

// animateEvent shows a shot, a blast or the like, unless a key is waiting.
func (p *play) animateEvent(event engine.Event) {
	if p.playing == p && p.onMap() && p.rules.Playing && p.settings.Pace() > 0 && !p.interrupted(0) && p.animated < mostAnimation {
		scene := p.scene()
		p.animate(scene, scene.Animate(event))
	}
}

// animate shows pictures until they run out or a key comes.
func (p *play) animate(scene *view.Scene, stills []view.Still) {
	for _, still := range stills {
		if p.settings.Pace() == 0 || p.interrupted(0) {
			return
		}
		scene.Marks = slices.Concat(p.wounds, still.Marks)
		p.show(p.drawing(scene))
		p.animated += still.For
		p.interrupted(still.For * time.Duration(p.settings.Pace()) / 100)
	}
}
