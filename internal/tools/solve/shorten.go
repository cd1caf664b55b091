package solve

import (
	"slices"

	"drl/engine/grid"
)

// shorten drops the laps and errands that a route between kept levels can do without, for up to half the budget again.
// A pursuit takes every way that is new, so its route has many.
func (s *search) shorten(goal *node) *node {
	chain := goal.chain()
	kept := slices.ContainsFunc(chain, func(n *node) bool { return n.site != nil && len(n.site.earlier) > 0 })
	if !kept || s.Probe || s.halted != "" && s.halted != ranOut(s.States) && s.halted != ranOut(s.States+s.Reserve) {
		return goal
	}
	states, halted := s.States, s.halted
	s.States, s.halted = int(s.share()*float64(states))+states/2, ""
	defer func() { s.States, s.halted = states, halted }()
	for from := 1; from < len(chain) && !s.spent(); from++ {
		for to := len(chain) - 1; to > from+1; to-- {
			if chain[to].step.Level != chain[from+1].step.Level {
				continue
			} else if end := s.imitate(chain[from], chain[to:]); end != nil && end.depth < len(chain)-1 {
				chain = end.chain()
				to = len(chain)
			}
		}
	}
	return chain[len(chain)-1]
}

// chain returns the nodes from the root to n.
func (n *node) chain() (nodes []*node) {
	for ; n != nil; n = n.parent {
		nodes = append(nodes, n)
	}
	slices.Reverse(nodes)
	return nodes
}

// imitate makes, from a node, moves like those that led to the models, and returns the goal if they reach it.
// Floors and monsters may differ this time, so a move goes by its words, and a fight that is not there is left out.
func (s *search) imitate(from *node, models []*node) *node {
	gr := &graph{search: s, version: s.k.version, nodes: map[uint64]*node{}}
	defer gr.release()
	s.goTo(from)
	at := &node{parent: from.parent, step: from.step, depth: from.depth, mark: from.mark, site: from.site, zones: from.zones, answers: from.answers}
	for _, model := range models {
		if s.goTo(at); s.spent() || at.over {
			return nil
		}
		step := model.step
		alike := slices.DeleteFunc(s.menu(at, false).moves, func(m move) bool {
			return m.verb != step.Move || m.what != step.What || m.how != step.How || m.scouts
		})
		if len(alike) == 0 && step.Move == Kill {
			continue
		} else if len(alike) == 0 {
			return nil
		}
		there := grid.XY(step.X, step.Y)
		m := slices.MinFunc(alike, func(a, b move) int { return a.at.Distance(there) - b.at.Distance(there) })
		m.answers = model.answers
		if next := gr.try(at, &m); next != nil && next.goal {
			return next
		} else if next != nil {
			at = next
		}
	}
	return nil
}
